/** The commands by which a device talks to the backend. They work without the backend's classes. */
@NullMarked
package org.sayso.cli.share;

import org.jspecify.annotations.NullMarked;

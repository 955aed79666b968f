/** The commands by which a device talks to the backend. They load none of its classes. */
@NullMarked
package org.sayso.cli.share;

import org.jspecify.annotations.NullMarked;

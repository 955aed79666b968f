/** The commands that a device runs. They load none of the backend's classes. */
@NullMarked
package org.sayso.cli.device;

import org.jspecify.annotations.NullMarked;

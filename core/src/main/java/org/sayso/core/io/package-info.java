/** Bytes, text and JSON from outside, read within limits; files replaced in one step. */
@NullMarked
package org.sayso.core.io;

import org.jspecify.annotations.NullMarked;

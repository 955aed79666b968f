/** The .ava format, and the words that Sayso reads from it rather than from code. */
@NullMarked
package org.sayso.core.ava;

import org.jspecify.annotations.NullMarked;

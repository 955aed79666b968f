/** The linear algebra that word vectors and the intent model share. */
@NullMarked
package org.sayso.core.math;

import org.jspecify.annotations.NullMarked;

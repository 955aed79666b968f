/** The English word vectors, which the build distils from the sentence encoder. */
@NullMarked
package org.sayso.vectors;

import org.jspecify.annotations.NullMarked;

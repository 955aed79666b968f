/** Runs pretrained encoders, and distils word vectors from them. */
@NullMarked
package org.sayso.models;

import org.jspecify.annotations.NullMarked;

/** The optional pretrained models: their catalogue, and the folder that they are installed in. */
@NullMarked
package org.sayso.models.store;

import org.jspecify.annotations.NullMarked;

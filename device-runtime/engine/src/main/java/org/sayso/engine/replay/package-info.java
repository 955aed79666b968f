/** Drivers for saved screens and recorded crawls. */
@NullMarked
package org.sayso.engine.replay;

import org.jspecify.annotations.NullMarked;

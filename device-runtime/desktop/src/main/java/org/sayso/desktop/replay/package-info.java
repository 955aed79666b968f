/** Drivers for saved screens and recorded crawls. */
@NullMarked
package org.sayso.desktop.replay;

import org.jspecify.annotations.NullMarked;

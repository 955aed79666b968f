/** The text that an app itself ships, read from its APKs or its {@code strings.xml}. */
@NullMarked
package org.sayso.engine.shipped;

import org.jspecify.annotations.NullMarked;

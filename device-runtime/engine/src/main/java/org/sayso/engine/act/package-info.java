/** Act and verify: carries out a checked plan, or asks about it, and reads the screen back. */
@NullMarked
package org.sayso.engine.act;

import org.jspecify.annotations.NullMarked;

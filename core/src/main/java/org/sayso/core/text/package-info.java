/** Folds what is written and what is heard into one form, so that the two can be compared. */
@NullMarked
package org.sayso.core.text;

import org.jspecify.annotations.NullMarked;

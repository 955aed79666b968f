/**
 * Tells which intent a sentence has: a kernel classifier, its file format, and how it is fitted.
 */
@NullMarked
package org.sayso.core.intent;

import org.jspecify.annotations.NullMarked;

/** Decides which element some words mean. Nothing here acts or stores. */
@NullMarked
package org.sayso.engine.resolve;

import org.jspecify.annotations.NullMarked;

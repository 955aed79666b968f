/**
 * A screen as a user sees it: what shows, what can be tapped, and what each element may be called.
 */
@NullMarked
package org.sayso.engine.scene;

import org.jspecify.annotations.NullMarked;

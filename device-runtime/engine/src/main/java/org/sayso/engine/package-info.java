/**
 * The device runtime's front door: the user's data in one home folder, and what can be done with
 * it.
 */
@NullMarked
package org.sayso.engine;

import org.jspecify.annotations.NullMarked;

/**
 * One conversation with the user: from words to actions, with the questions and modes in between.
 */
@NullMarked
package org.sayso.engine.session;

import org.jspecify.annotations.NullMarked;

/** The sources of proposals. Each says what it would do about an utterance, and changes nothing. */
@NullMarked
package org.sayso.engine.propose;

import org.jspecify.annotations.NullMarked;

/** What came of an utterance, and the reply that says so. */
@NullMarked
package org.sayso.engine.outcome;

import org.jspecify.annotations.NullMarked;

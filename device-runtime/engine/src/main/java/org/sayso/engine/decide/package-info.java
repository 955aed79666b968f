/**
 * Choose and check: which of the proposals for an utterance wins, and whether to ask first. Nothing
 * here acts.
 */
@NullMarked
package org.sayso.engine.decide;

import org.jspecify.annotations.NullMarked;

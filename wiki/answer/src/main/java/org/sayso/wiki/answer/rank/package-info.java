/** Ranks the sentences that may answer a question, and rejects near misses. */
@NullMarked
package org.sayso.wiki.answer.rank;

import org.jspecify.annotations.NullMarked;

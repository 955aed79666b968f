/** One user's conversation. {@link Session} takes each utterance from words to a reply. */
@NullMarked
package org.sayso.engine.session;

import org.jspecify.annotations.NullMarked;

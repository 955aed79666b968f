/** Words an answer so that it sounds right and is short enough to hear. */
@NullMarked
package org.sayso.wiki.answer.speech;

import org.jspecify.annotations.NullMarked;

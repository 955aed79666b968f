/**
 * An answer, its sources, and the subject that a follow-up question leans on. The packages below
 * pick an answer, the same way on a phone and on a server; start at {@code pick}.
 */
@NullMarked
package org.sayso.wiki.answer;

import org.jspecify.annotations.NullMarked;

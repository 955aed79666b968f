/** Reads a question: its terms, what it asks for, and the names that its spoken words may be. */
@NullMarked
package org.sayso.wiki.answer.question;

import org.jspecify.annotations.NullMarked;

/** Fits a wiki's best pages into the prompt of an assistant that has a language model. */
@NullMarked
package org.sayso.wiki.briefing;

import org.jspecify.annotations.NullMarked;

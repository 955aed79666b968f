package org.sayso.wiki.index;

import org.sayso.wiki.answer.Card;

/**
 * A page that a search found.
 *
 * @param card its identifier, title, front matter and inventory path
 * @param fragment its most telling sentence, whole and free of markup
 */
public record Hit(Card card, String fragment) {}

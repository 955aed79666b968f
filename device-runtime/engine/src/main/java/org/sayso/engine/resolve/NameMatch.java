package org.sayso.engine.resolve;

import java.util.List;

/**
 * What was found of a description's name on one element.
 *
 * @param missing the words that are neither on it nor in a caption of it. A word that is only close
 *     in meaning is missing, and so is a colour.
 * @param whole every word of the name is in its own label, id or icon, and nothing there negates it
 * @param labelShare how much of its label was said, from 0 to 1; 1 for an icon's everyday name
 */
record NameMatch(List<String> missing, boolean whole, double labelShare) {}

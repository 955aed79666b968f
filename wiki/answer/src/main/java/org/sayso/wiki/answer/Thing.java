package org.sayso.wiki.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Something that can be asked after: a page, or an entry in a container's list.
 *
 * @param card its own page if {@code hasPage}, else the page that lists it
 * @param path the containers that it is in, outermost first
 */
record Thing(String name, Card card, boolean hasPage, List<Source> path) {
  /** Front matter that says where something is, on pages that keep no inventory. */
  private static final List<String> PLACE_KEYS = List.of("location", "place", "stored_in", "where");

  static Thing of(Card card) {
    List<Source> path = card.path();
    for (String key : PLACE_KEYS) {
      if (path.isEmpty() && !card.fact(key).isEmpty()) {
        path = List.of(new Source("", Markdown.plain(card.fact(key))));
      }
    }
    return new Thing(card.source().title(), card, true, path);
  }

  static Thing listedIn(Card container, String name) {
    List<Source> path = new ArrayList<>(container.path());
    path.add(container.source());
    return new Thing(name, container, false, path);
  }

  Optional<Source> container() {
    return path.isEmpty() ? Optional.empty() : Optional.of(path.get(path.size() - 1));
  }

  List<String> names() {
    return hasPage ? card.names() : List.of(name);
  }
}

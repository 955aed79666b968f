package org.sayso.wiki.answer.inventory;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.answer.page.Markdown;
import org.sayso.wiki.answer.page.PageSummary;

/**
 * Something that a question can name: a page, or an entry in a container's list.
 *
 * @param summary its own page if {@code hasPage}, else the page that lists it
 * @param path the containers that it is in, outermost first
 */
public record Item(String name, PageSummary summary, boolean hasPage, List<Source> path) {
  /** Front matter that says where something is, on pages that keep no inventory. */
  private static final List<String> PLACE_KEYS = List.of("location", "place", "stored_in", "where");

  public static Item of(PageSummary summary) {
    List<Source> path = summary.path();
    for (String key : PLACE_KEYS) {
      if (path.isEmpty() && !summary.fact(key).isEmpty()) {
        path = List.of(new Source("", Markdown.plain(summary.fact(key))));
      }
    }
    return new Item(summary.source().title(), summary, true, path);
  }

  static Item listedIn(PageSummary container, String name) {
    List<Source> path = new ArrayList<>(container.path());
    path.add(container.source());
    return new Item(name, container, false, path);
  }

  public Optional<Source> container() {
    return path.isEmpty() ? Optional.empty() : Optional.of(path.get(path.size() - 1));
  }

  public Subject asSubject(String frame) {
    List<String> pages = new ArrayList<>(List.of(summary.source().page()));
    container().ifPresent(container -> pages.add(container.page()));
    return new Subject(name, container().map(Source::title).orElse(""), frame, pages);
  }

  /** The pages to cite for these items. */
  static List<Source> sources(List<Item> items) {
    return items.stream()
        .map(item -> item.summary.source())
        .distinct()
        .limit(Answer.MAX_SOURCES)
        .collect(toList());
  }

  List<String> names() {
    return hasPage ? summary.names() : List.of(name);
  }
}

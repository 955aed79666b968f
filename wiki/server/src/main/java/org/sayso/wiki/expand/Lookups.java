package org.sayso.wiki.expand;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.page.FrontMatter;
import org.sayso.wiki.read.Identifiers;
import org.sayso.wiki.read.Page;

/** What one page's expansion may see of the others. It records each lookup as a dependency. */
final class Lookups {
  /** As in simple_wiki. */
  private static final int MAX_PATH = 20;

  private final Catalog catalog;
  private final Set<String> dependencies = new TreeSet<>();

  Lookups(Catalog catalog) {
    this.catalog = catalog;
  }

  Set<String> dependencies() {
    return dependencies;
  }

  private Optional<Page> any(String key) {
    dependencies.add(Catalog.named(key));
    return catalog.find(key);
  }

  Optional<Page> live(String key) {
    return any(key).filter(Page::isLive);
  }

  /** Whether there is such a page, and it must not be mentioned. */
  boolean isHidden(String key) {
    return any(key).filter(page -> !page.isLive()).isPresent();
  }

  /** A page's front matter, without the names of hidden pages. */
  FrontMatter frontMatter(Page page) {
    return page.frontMatter().keepingReferences(name -> !isHidden(Identifiers.munge(name)));
  }

  private Stream<Page> about(String dependency) {
    dependencies.add(dependency);
    return catalog.about(dependency).filter(page -> page.isLive() && catalog.isCurrent(page));
  }

  /** The pages whose front matter passes a test at a key, by identifier. */
  List<Page> having(String dottedKey, Predicate<FrontMatter> test) {
    return about(Catalog.having(dottedKey))
        .filter(page -> test.test(page.frontMatter()))
        .sorted(Comparator.comparing(Page::id))
        .toList();
  }

  boolean isContainer(String key) {
    return live(key).filter(page -> page.frontMatter().flag("inventory.is_container")).isPresent()
        || about(Catalog.within(key)).findAny().isPresent();
  }

  /** What a container lists and what names it as container, by key, in the order of the keys. */
  SortedMap<String, String> contents(Page container) {
    SortedMap<String, String> titles = new TreeMap<>();
    for (String listed : container.frontMatter().strings("inventory.items")) {
      String key = Identifiers.munge(listed);
      if (!key.isEmpty() && !isHidden(key)) {
        titles.put(key, title(listed));
      }
    }
    about(Catalog.within(container.key())).forEach(item -> titles.put(item.key(), Titles.of(item)));
    titles.remove(container.key());
    return titles;
  }

  /** The title of the page that a reference names, or else the reference as words. */
  String title(String reference) {
    return live(Identifiers.munge(reference))
        .map(Titles::of)
        .orElseGet(() -> Titles.ofName(reference));
  }

  /** The containers round a page, outermost first. It ends at a cycle or a hidden container. */
  List<Source> path(Page item) {
    List<Source> path = new ArrayList<>();
    Set<String> seen = new HashSet<>(List.of(item.key(), ""));
    Optional<Page> inner = Optional.of(item);
    while (inner.isPresent() && path.size() < MAX_PATH) {
      String reference = inner.get().frontMatter().text("inventory.container");
      String key = Identifiers.munge(reference);
      if (!seen.add(key) || isHidden(key)) {
        break;
      }
      inner = live(key);
      path.add(0, new Source(inner.map(Page::id).orElse(key), title(reference)));
    }
    return path;
  }
}

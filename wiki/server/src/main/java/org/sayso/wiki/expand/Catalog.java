package org.sayso.wiki.expand;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.wiki.read.Identifiers;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.read.WikiFolder;

/**
 * Every page of a wiki, by the ways that other pages look it up. Each way is a dependency, such as
 * "named drill" or "within garage", and a change reports those that it affects. Reading is safe in
 * parallel.
 */
public final class Catalog {
  /** Of files with one key, simple_wiki reads the one that is named for the munged identifier. */
  private static final Comparator<Page> PRECEDENCE =
      Comparator.comparing(
              (Page page) -> !page.raw().path().equals(Identifiers.fileName(page.key())))
          .thenComparing(page -> WikiFolder.isTrashed(page.raw().path()))
          .thenComparing(page -> page.raw().path());

  private final Map<String, Page> byPath = new HashMap<>();

  /** The paths of the pages that each lookup finds. */
  private final SetMultimap<String, String> byDependency = HashMultimap.create();

  /** Adds or replaces a page, and returns the dependencies that this affects. */
  public Set<String> put(Page page) {
    Set<String> affected = remove(page.raw().path());
    byPath.put(page.raw().path(), page);
    for (String dependency : dependencies(page)) {
      byDependency.put(dependency, page.raw().path());
      affected.add(dependency);
    }
    return withNamesakes(page, affected);
  }

  /** Takes a page out, and returns the dependencies that this affects. */
  public Set<String> remove(String path) {
    Page page = byPath.remove(path);
    if (page == null) {
      return new HashSet<>();
    }
    Set<String> affected = dependencies(page);
    affected.forEach(dependency -> byDependency.remove(dependency, path));
    return withNamesakes(page, affected);
  }

  /** A file can hide another of the same key, or bring it back. */
  private Set<String> withNamesakes(Page page, Set<String> affected) {
    if (page.isTemplated()) {
      about(named(page.key())).forEach(namesake -> affected.addAll(dependencies(namesake)));
    }
    return affected;
  }

  /** Whether other pages see no difference between two versions of a file. */
  public static boolean lookAlike(Page one, Page other) {
    return one.key().equals(other.key())
        && one.visibility() == other.visibility()
        && one.frontMatter().values().equals(other.frontMatter().values())
        && Titles.of(one).equals(Titles.of(other));
  }

  public Stream<Page> pages() {
    return byPath.values().stream();
  }

  public Optional<Page> at(String path) {
    return Optional.ofNullable(byPath.get(path));
  }

  /** False for an older file of simple_wiki's that a newer one of the same key hides. */
  public boolean isCurrent(Page page) {
    return !page.isTemplated() || find(page.key()).filter(page::equals).isPresent();
  }

  Optional<Page> find(String key) {
    return about(named(key)).min(PRECEDENCE);
  }

  Stream<Page> about(String dependency) {
    return byDependency.get(dependency).stream().map(path -> requireNonNull(byPath.get(path)));
  }

  /** What a page may be looked up by: its key, its container, and each front matter key. */
  private static Set<String> dependencies(Page page) {
    Set<String> dependencies = new HashSet<>(Set.of(named(page.key()), within(containerOf(page))));
    dependencies.remove(within(""));
    page.frontMatter().values().keySet().forEach(key -> dependencies.add(having(key)));
    return dependencies;
  }

  public static String named(String key) {
    return "named " + key;
  }

  static String within(String container) {
    return "within " + container;
  }

  static String having(String dottedKey) {
    return "having " + dottedKey.split("\\.", -1)[0];
  }

  static String containerOf(Page page) {
    return Identifiers.munge(page.frontMatter().text("inventory.container"));
  }
}

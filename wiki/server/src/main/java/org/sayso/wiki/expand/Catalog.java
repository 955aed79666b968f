package org.sayso.wiki.expand;

import static java.util.Objects.requireNonNull;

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

/** Every page of a wiki, by the names that other pages use for it. Reading is safe in parallel. */
public final class Catalog {
  /** Of files with one key, simple_wiki reads the one that is named for the munged identifier. */
  private static final Comparator<Page> PRECEDENCE =
      Comparator.comparing(
              (Page page) -> !page.raw().path().equals(Identifiers.fileName(page.key())))
          .thenComparing(page -> WikiFolder.isTrashed(page.raw().path()))
          .thenComparing(page -> page.raw().path());

  private final Map<String, Page> byPath = new HashMap<>();

  /** The paths of the pages that each of {@link #topics} is about. */
  private final Map<String, Set<String>> byTopic = new HashMap<>();

  /** Adds or replaces a page, and returns the topics that this touches. */
  public Set<String> put(Page page) {
    Set<String> touched = remove(page.raw().path());
    byPath.put(page.raw().path(), page);
    for (String topic : topics(page)) {
      byTopic.computeIfAbsent(topic, none -> new HashSet<>()).add(page.raw().path());
      touched.add(topic);
    }
    return withNamesakes(page, touched);
  }

  /** Takes a page out, and returns the topics that this touches. */
  public Set<String> remove(String path) {
    Page page = byPath.remove(path);
    if (page == null) {
      return new HashSet<>();
    }
    Set<String> touched = topics(page);
    for (String topic : touched) {
      byTopic.computeIfPresent(
          topic, (same, paths) -> paths.remove(path) && paths.isEmpty() ? null : paths);
    }
    return withNamesakes(page, touched);
  }

  /** A file can hide another of the same key, or bring it back. */
  private Set<String> withNamesakes(Page page, Set<String> touched) {
    if (page.isTemplated()) {
      about(named(page.key())).forEach(namesake -> touched.addAll(topics(namesake)));
    }
    return touched;
  }

  /** Whether other pages see no difference between two versions of a file. */
  public static boolean lookAlike(Page one, Page other) {
    return one.key().equals(other.key())
        && one.standing() == other.standing()
        && one.frontMatter().values().equals(other.frontMatter().values())
        && Titles.of(one).equals(Titles.of(other));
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

  Stream<Page> about(String topic) {
    return byTopic.getOrDefault(topic, Set.of()).stream()
        .map(path -> requireNonNull(byPath.get(path)));
  }

  /** What a page may be looked up by: its key, its container, and each front matter key. */
  private static Set<String> topics(Page page) {
    Set<String> topics = new HashSet<>(Set.of(named(page.key()), within(containerOf(page))));
    topics.remove(within(""));
    page.frontMatter().values().keySet().forEach(key -> topics.add(having(key)));
    return topics;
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

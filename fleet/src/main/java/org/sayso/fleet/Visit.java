package org.sayso.fleet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.core.io.Bytes;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.Scrape;
import org.sayso.proto.Sighting;

/**
 * A screen as the fleet knows it. Where the words are unknown, a digest stands in as the label.
 * Visits are equal only if they are the same object.
 */
final class Visit {
  private final Scrape scrape;
  private final Screen screen;
  private final String witness;
  private final @Nullable String language;
  private final ScreenPrint print;
  private final List<Anchor> anchorByPosition;

  private final Set<String> hashes;
  private final Set<Anchor> anchors;

  /** Worked out on first use, since few visits are ever matched. */
  private @Nullable List<String> looks;

  private Visit(
      Scrape scrape,
      String witness,
      @Nullable String language,
      Function<String, @Nullable String> wordsOf) {
    this.scrape = scrape;
    this.witness = witness;
    this.language = language;
    anchorByPosition = new ArrayList<>();
    hashes = new HashSet<>();
    anchors = new HashSet<>();
    // What depends on unknown words is found by changing them all and seeing what changes.
    screen = rebuild(scrape, wordsOf, (text, node) -> text);
    Screen varied = rebuild(scrape, wordsOf, (text, node) -> "unknown" + node);
    for (Node node : screen.nodes()) {
      Anchor anchor = Anchor.of(screen, node);
      Anchor other = Anchor.of(varied, varied.nodes().get(node.position()));
      anchorByPosition.add(anchor);

      if (anchor.hash().equals(other.hash())) {
        hashes.add(anchor.hash());
      }
      if (anchor.equals(other)) {
        anchors.add(anchor);
      }
    }
    print = new ScreenPrint(screen);
  }

  /** Another device's visit to a screen with the very same outline. */
  Visit(Visit same, Report report) {
    witness = report.pseudonym();
    language = report.sighting().getLanguage();
    scrape = same.scrape;
    screen = same.screen;
    print = same.print;
    anchorByPosition = same.anchorByPosition;
    hashes = same.hashes;
    anchors = same.anchors;
  }

  /** {@code wordsOf} gives a text's published words, or null. */
  static Visit ofPublisher(Scrape scrape, Function<String, @Nullable String> wordsOf) {
    return new Visit(scrape, Bytes.sha256(scrape.toByteArray()), null, wordsOf);
  }

  static Visit ofDevice(Report report, Function<String, @Nullable String> wordsOf) {
    Sighting sighting = report.sighting();
    return new Visit(sighting.getOutline(), report.pseudonym(), sighting.getLanguage(), wordsOf);
  }

  Scrape scrape() {
    return scrape;
  }

  Screen screen() {
    return screen;
  }

  ScreenPrint print() {
    return print;
  }

  /** A device's pseudonym, or a name of its own for each screen of a publisher. */
  String witness() {
    return witness;
  }

  boolean trusted() {
    return language == null;
  }

  /** A publisher doesn't say, and so may share any. */
  boolean sharesLanguage(Visit other) {
    return language == null || other.language == null || language.equals(other.language);
  }

  Anchor anchorOf(Node node) {
    return anchorByPosition.get(node.position());
  }

  /** The node's id and name, which an update leaves as they are unless it means to change them. */
  String lookOf(Node node) {
    return looks().get(node.position());
  }

  boolean shows(String look) {
    return looks().contains(look);
  }

  private List<String> looks() {
    if (looks == null) {
      looks =
          screen.nodes().stream()
              .map(node -> node.view().idName() + "\n" + Identities.nameOf(node))
              .toList();
    }
    return looks;
  }

  /** The hashes on it that are made of published words alone. */
  Set<String> hashes() {
    return hashes;
  }

  /** The anchors on it that are made of published words alone. */
  Set<Anchor> anchors() {
    return anchors;
  }

  /** Whether every word on it is published. */
  boolean legible() {
    return anchors.containsAll(anchorByPosition);
  }

  private static Screen rebuild(
      Scrape scrape,
      Function<String, @Nullable String> wordsOf,
      BiFunction<String, Integer, String> otherwise) {
    return Scrapes.decode(
        scrape,
        (text, node) -> {
          String words = text.isEmpty() ? text : wordsOf.apply(text);
          return words != null ? words : otherwise.apply(text, node);
        });
  }
}

package org.sayso.lexicon.fleet;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.Scrape;

/**
 * A screen as the fleet knows it. Where the words are unknown, a digest stands in as the label.
 *
 * @param witness a device's pseudonym, or a name of its own for each screen of a publisher
 * @param hashes the hashes on it that are made of published words alone
 * @param anchors likewise
 * @param legible every word on it is published, so an element that isn't found there is gone
 */
record Visit(
    Screen screen,
    String witness,
    boolean trusted,
    Set<String> hashes,
    Set<Anchor> anchors,
    boolean legible) {

  /** {@code wordsOf} gives a text's published words, or null. */
  static Visit of(
      Scrape scrape, String witness, boolean trusted, Function<String, @Nullable String> wordsOf) {
    // What depends on unknown words is found by changing them all and seeing what changes.
    Screen screen = rebuild(scrape, wordsOf, (text, node) -> text);
    Screen varied = rebuild(scrape, wordsOf, (text, node) -> "unknown" + node);
    Set<String> hashes = new HashSet<>();
    Set<Anchor> anchors = new HashSet<>();
    boolean legible = true;
    for (Node node : screen.nodes()) {
      Anchor anchor = Anchor.of(screen, node);
      Anchor other = Anchor.of(varied, varied.nodes().get(node.position()));
      if (anchor.hash().equals(other.hash())) {
        hashes.add(anchor.hash());
      }
      if (anchor.equals(other)) {
        anchors.add(anchor);
      } else {
        legible = false;
      }
    }
    return new Visit(screen, witness, trusted, hashes, anchors, legible);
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

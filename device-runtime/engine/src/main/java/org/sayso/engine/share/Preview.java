package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.secret.ContentPlaces;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.Scrape;
import org.sayso.proto.Sighting;

/**
 * What sharing does with one screen.
 *
 * @param leaves exactly what is queued
 * @param hasCopy whether a copy of the app was at hand
 * @param heldBack without a copy, the digests that would leave if the app ships their words, less
 *     the title's: only a copy tells a page's name from a person's
 */
public record Preview(Sighting leaves, boolean hasCopy, List<HeldBack> heldBack) {
  /** {@code node} is a place in the outline. */
  public record HeldBack(int node, String digest) {}

  static Preview of(Screen screen, Map<Node, String> names, ShippedText shipped) {
    return new Preview(
        Redactor.redact(screen, names, shipped),
        !shipped.isEmpty(),
        shipped.isEmpty() ? labelsOn(screen) : List.of());
  }

  private static List<HeldBack> labelsOn(Screen screen) {
    List<String> everyText =
        Scrapes.encode(screen).getNodesList().stream()
            .flatMap(node -> Sightings.texts(node).stream())
            .collect(toList());
    Scrape outline = Redactor.redact(screen, ShippedText.of(everyText)).getOutline();
    Screen appAlone = Scrapes.decode(Scrapes.encode(screen));
    var places = new ContentPlaces(appAlone);
    return IntStream.range(0, outline.getNodesCount())
        .filter(node -> !places.isTitle(appAlone.nodes().get(node)))
        .boxed()
        .flatMap(
            node ->
                Sightings.texts(outline.getNodes(node)).stream()
                    .filter(Digests::isDigest)
                    .distinct()
                    .map(digest -> new HeldBack(node, digest)))
        .collect(toList());
  }
}

package org.sayso.lexicon.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.proto.Sighting;

/** Structural keys, which hold no text: where a node is, and which kind of screen it is on. */
final class Layout {
  private static final int DIGITS = 16;

  private Layout() {}

  /** The same for all visits to a screen in one version and language, whatever its lists hold. */
  static String keyOf(Sighting sighting) {
    Screen outline = Scrapes.decode(sighting.getOutline());
    List<String> slots = slotsOf(outline);
    String frame =
        outline.nodes().stream()
            .filter(node -> node.row() == null)
            .map(node -> slots.get(node.position()))
            .distinct()
            .sorted()
            .collect(joining());
    return outline.versionCode() + " " + sighting.getLanguage() + " " + digest(frame);
  }

  /** For each node, its ancestry by class and id. All rows of a list share theirs. */
  static List<String> slotsOf(Screen outline) {
    List<String> slots = new ArrayList<>();
    for (Node node : outline.nodes()) {
      Node parent = node.parent();
      String id = node.view().resourceId();
      slots.add(
          digest(
              (parent == null ? "" : slots.get(parent.position()))
                  + node.view().className()
                  + "#"
                  + (Sightings.isCompiledId(id) ? id : "")));
    }
    return slots;
  }

  private static String digest(String text) {
    return Bytes.sha256(text.getBytes(UTF_8)).substring(0, DIGITS);
  }
}

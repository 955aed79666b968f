package org.sayso.fleet.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.proto.Sighting;

/**
 * Keys that hold no text: where in the tree a node is, and which layout a screen has. They are part
 * of the fleet job's saved state.
 */
public final class LayoutKeys {
  private static final int DIGITS = 16;

  /** Some 20 MB of heap. */
  private static final int MOST_REMEMBERED = 100_000;

  /** A frame's key takes a hash for each node, while knowing the frame again takes one in all. */
  private static final Map<String, String> KEYS_BY_FINGERPRINT = new ConcurrentHashMap<>();

  private LayoutKeys() {}

  /** The same for all visits to a screen in one version and language, whatever its lists hold. */
  public static String keyOf(Sighting sighting) {
    return keyOf(Scrapes.decode(sighting.getOutline()), sighting.getLanguage());
  }

  public static String keyOf(Screen outline, String language) {
    List<Node> frame = outline.nodes().stream().filter(node -> node.row() == null).toList();
    if (KEYS_BY_FINGERPRINT.size() >= MOST_REMEMBERED) {
      KEYS_BY_FINGERPRINT.clear();
    }
    String key =
        KEYS_BY_FINGERPRINT.computeIfAbsent(
            fingerprintOf(frame), unused -> keyOf(frame, pathsOf(outline)));
    return outline.versionCode() + " " + language + " " + key;
  }

  private static String keyOf(List<Node> frame, List<String> paths) {
    return digest(
        frame.stream()
            .map(node -> paths.get(node.position()))
            .distinct()
            .sorted()
            .collect(joining()));
  }

  /** Covers all that the frame's paths are made of. */
  private static String fingerprintOf(List<Node> frame) {
    var all = new StringBuilder();
    for (Node node : frame) {
      Node parent = node.parent();
      String className = node.view().className();
      String id = node.view().resourceId();
      all.append(node.position())
          .append(' ')
          .append(parent == null ? -1 : parent.position())
          .append(' ');
      all.append(className.length()).append(' ').append(className);
      all.append(id.length()).append(' ').append(id);
    }
    return Bytes.sha256(all.toString().getBytes(UTF_8));
  }

  /**
   * For each node, a digest of its path from the root, by class and id. All rows of a list share
   * theirs.
   */
  public static List<String> pathsOf(Screen outline) {
    List<String> paths = new ArrayList<>(outline.nodes().size());
    outline.nodes().forEach(node -> paths.add(pathOf(node, paths)));
    return paths;
  }

  private static String pathOf(Node node, List<String> earlierPaths) {
    Node parent = node.parent();
    String id = node.view().resourceId();
    return digest(
        (parent == null ? "" : earlierPaths.get(parent.position()))
            + node.view().className()
            + "#"
            + (Sightings.isCompiledId(id) ? id : ""));
  }

  private static String digest(String text) {
    return Bytes.sha256(text.getBytes(UTF_8), DIGITS);
  }
}

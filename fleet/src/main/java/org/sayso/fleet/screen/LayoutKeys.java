package org.sayso.fleet.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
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

  private LayoutKeys() {}

  /** The same for all visits to a screen in one version and language, whatever its lists hold. */
  public static String keyOf(Sighting sighting) {
    return keyOf(Scrapes.decode(sighting.getOutline()), sighting.getLanguage());
  }

  public static String keyOf(Screen outline, String language) {
    SortedSet<String> paths = new TreeSet<>();
    outline.windows().forEach(window -> addPathsOutsideRows(window, "", paths));
    return outline.versionCode() + " " + language + " " + digest(String.join("", paths));
  }

  private static void addPathsOutsideRows(Node node, String parentPath, Set<String> paths) {
    if (node.row() == null) {
      String path = pathOf(node, parentPath);
      paths.add(path);
      node.children().forEach(child -> addPathsOutsideRows(child, path, paths));
    }
  }

  /**
   * For each node, a digest of its path from the root, by class and id. All rows of a list share
   * theirs.
   */
  public static List<String> pathsOf(Screen outline) {
    List<String> paths = new ArrayList<>(outline.nodes().size());
    for (Node node : outline.nodes()) {
      Node parent = node.parent();
      paths.add(pathOf(node, parent == null ? "" : paths.get(parent.position())));
    }
    return paths;
  }

  private static String pathOf(Node node, String parentPath) {
    String id = node.view().resourceId();
    return digest(
        parentPath + node.view().className() + "#" + (Sightings.isCompiledId(id) ? id : ""));
  }

  private static String digest(String text) {
    return Bytes.sha256(text.getBytes(UTF_8), DIGITS);
  }
}

package org.sayso.engine.voiceos;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;

/** Works out the hashes that versions 1 and 2 did not store, from each element's ancestors. */
final class LegacyHashes {
  private final Map<String, LegacyRow> elementsById = new HashMap<>();
  private final Map<String, String> parentIds = new HashMap<>();

  LegacyHashes(List<LegacyRow> elements, List<LegacyRow> links) {
    elements.forEach(element -> elementsById.put(element.text("id"), element));
    links.forEach(link -> parentIds.put(childId(link), parentId(link)));
  }

  static String childId(LegacyRow link) {
    return link.text("child_element_id", "child_id", "element_id");
  }

  static String parentId(LegacyRow link) {
    return link.text("parent_element_id", "parent_id");
  }

  /** Nothing if the way up to the root is not on record. */
  Optional<String> hash(LegacyRow element, String packageName, long versionCode) {
    Deque<LegacyRow> path = new ArrayDeque<>();
    for (var step = element;
        step != null && path.size() <= Screen.MAX_DEPTH;
        step = elementsById.get(parentIds.getOrDefault(step.text("id"), "none"))) {
      path.push(step);
    }
    if (path.size() > Screen.MAX_DEPTH || path.getFirst().number("depth", 0) != 0) {
      return Optional.empty();
    }
    var builder = new Screen.Builder(versionCode);
    int position = builder.addWindow(packageName, view(path.pop()));
    while (!path.isEmpty()) {
      position = builder.addChild(position, view(path.pop()));
    }
    Screen screen = builder.build();
    return Optional.of(screen.hash(screen.nodes().get(position)));
  }

  private static View view(LegacyRow element) {
    return new View(
        element.text("class_name"),
        element.text("view_id_resource_name"),
        element.text("text"),
        element.text("content_description"),
        "",
        Bounds.NONE,
        (int) element.number("index_in_parent", 0),
        Trait.CLICKABLE.bitIf(element.number("is_clickable", 0) != 0)
            | Trait.DISABLED.bitIf(element.number("is_enabled", 1) == 0));
  }
}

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
  private final Map<String, Map<String, Object>> elementsById = new HashMap<>();
  private final Map<String, String> parentIds = new HashMap<>();

  LegacyHashes(List<Map<String, Object>> elements, List<Map<String, Object>> links) {
    elements.forEach(element -> elementsById.put(LegacyTable.text(element, "id"), element));
    links.forEach(link -> parentIds.put(childId(link), parentId(link)));
  }

  static String childId(Map<String, Object> link) {
    return LegacyTable.text(link, "child_element_id", "child_id", "element_id");
  }

  static String parentId(Map<String, Object> link) {
    return LegacyTable.text(link, "parent_element_id", "parent_id");
  }

  /** Nothing if the way up to the root is not on record. */
  Optional<String> hash(Map<String, Object> element, String packageName, long versionCode) {
    Deque<Map<String, Object>> path = new ArrayDeque<>();
    for (var step = element;
        step != null && path.size() <= Screen.MAX_DEPTH;
        step = elementsById.get(parentIds.getOrDefault(LegacyTable.text(step, "id"), "none"))) {
      path.push(step);
    }
    if (path.size() > Screen.MAX_DEPTH || LegacyTable.number(path.getFirst(), "depth", 0) != 0) {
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

  private static View view(Map<String, Object> element) {
    return new View(
        LegacyTable.text(element, "class_name"),
        LegacyTable.text(element, "view_id_resource_name"),
        LegacyTable.text(element, "text"),
        LegacyTable.text(element, "content_description"),
        "",
        Bounds.NONE,
        (int) LegacyTable.number(element, "index_in_parent", 0),
        Trait.CLICKABLE.bitIf(LegacyTable.number(element, "is_clickable", 0) != 0)
            | Trait.DISABLED.bitIf(LegacyTable.number(element, "is_enabled", 1) == 0));
  }
}

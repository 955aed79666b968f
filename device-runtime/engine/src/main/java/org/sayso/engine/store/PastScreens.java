package org.sayso.engine.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;

/**
 * Puts stored rows together into screens again, so that the rules for a live screen can judge them.
 * A visit added only the rows that were new, so the gaps between those are filled with the rows
 * that stood there last.
 */
final class PastScreens {
  /** A row of {@code scraped_elements}. {@code parent} is a hash, and empty at a window's root. */
  record Element(
      long id, String hash, String parent, String app, long firstSeen, View view, boolean field) {}

  private final Map<String, Element> byHash = new HashMap<>();

  /** For each parent, the row that was last seen at each index. */
  private final Map<String, Map<Integer, Element>> children = new HashMap<>();

  private final Set<Element> onTheWay = new HashSet<>();
  private final List<Element> placed = new ArrayList<>();

  private PastScreens() {}

  /** Gives each screen with its rows, in the order of its nodes. */
  static void forEach(Collection<Element> elements, BiConsumer<Screen, List<Element>> reader) {
    var past = new PastScreens();
    Map<List<Object>, List<Element>> visits = new LinkedHashMap<>();
    elements.stream()
        .sorted(Comparator.comparingLong(Element::firstSeen))
        .forEachOrdered(
            element -> {
              past.byHash.put(element.hash, element);
              visits
                  .computeIfAbsent(
                      List.of(element.app, element.firstSeen), unused -> new ArrayList<>())
                  .add(element);
            });
    visits.values().forEach(visit -> past.replay(visit, reader));
  }

  private void replay(List<Element> visit, BiConsumer<Screen, List<Element>> reader) {
    onTheWay.clear();
    List<Element> roots = new ArrayList<>();
    for (Element element : visit) {
      Element at = element;
      while (at != null && onTheWay.add(at)) {
        Element parent = byHash.get(at.parent);
        if (parent == null) {
          roots.add(at);
        } else {
          children.computeIfAbsent(at.parent, unused -> new TreeMap<>()).put(at.view.index(), at);
        }
        at = parent;
      }
    }
    for (Element root : roots) {
      placed.clear();
      var builder = new Screen.Builder(0);
      placed.add(root);
      addChildren(builder, builder.addWindow(root.app, root.view), root, 1);
      reader.accept(builder.build(), placed);
    }
  }

  private void addChildren(Screen.Builder builder, int position, Element parent, int depth) {
    for (Element child : children.getOrDefault(parent.hash, Map.of()).values()) {
      if (depth < Screen.MAX_DEPTH && placed.size() < Screen.MAX_NODES) {
        placed.add(child);
        int added = builder.addChild(position, child.view);
        if (onTheWay.contains(child)) {
          addChildren(builder, added, child, depth + 1);
        }
      }
    }
  }
}

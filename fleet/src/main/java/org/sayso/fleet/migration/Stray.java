package org.sayso.fleet.migration;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.sayso.core.match.Element;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Region;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.fleet.screen.Ownership;

/**
 * A control that the matching of paired screens left without a partner.
 *
 * @param occurrences the control in each state of its screen
 * @param isOnPairedScreen its screen was found in the other version, without it
 * @param namesakes how many other controls of its version have its label
 */
record Stray(List<Occurrence> occurrences, boolean isOnPairedScreen, int namesakes) {
  record Occurrence(ObservedScreen observed, Element element) {
    Node node() {
      return element.node();
    }
  }

  /** The strays among the controls that show on these screens. */
  static List<Stray> on(
      List<ObservedScreen> screens, Set<ObservedScreen> paired, Set<Node> matched) {
    List<ObservedScreen> distinct = new ArrayList<>();
    Map<List<Object>, List<Occurrence>> controls = new LinkedHashMap<>();
    for (ObservedScreen observed : screens) {
      ObservedScreen first =
          distinct.stream().filter(observed::isSameScreenAs).findFirst().orElse(observed);
      if (first == observed) {
        distinct.add(observed);
      }
      for (Element element : observed.elements().all()) {
        if (element.isControl()
            && element.standsAlone()
            && observed.screen().visibility().shows(element.node())) {
          controls
              .computeIfAbsent(
                  List.of(first, observed.appearanceOf(element.node())),
                  unused -> new ArrayList<>())
              .add(new Occurrence(observed, element));
        }
      }
    }
    Multiset<String> names = HashMultiset.create();
    controls.values().forEach(same -> names.add(same.get(0).element.name()));
    return controls.values().stream()
        .filter(same -> same.stream().noneMatch(seen -> matched.contains(seen.node())))
        .map(
            same ->
                new Stray(
                    same,
                    same.stream().anyMatch(seen -> paired.contains(seen.observed)),
                    same.get(0).element.name().isEmpty()
                        ? 0
                        : names.count(same.get(0).element.name()) - 1))
        .toList();
  }

  ObservedScreen observed() {
    return occurrences.get(0).observed;
  }

  Element element() {
    return occurrences.get(0).element;
  }

  Node node() {
    return element().node();
  }

  /** A menu has no title, where a dialog has. */
  boolean isInMenuOrDrawer() {
    return Region.DRAWER.contains(node())
        || (observed().screen().page().floats() && observed().identity().title().isEmpty());
  }

  /** Whether it may be a contact or a file, which turn up in other lists without any update. */
  boolean mayBeContent() {
    return !isInMenuOrDrawer() && !Ownership.belongsToApp(observed(), node());
  }

  Set<Integer> leadsTo(Navigation navigation) {
    return occurrences.stream()
        .flatMap(seen -> navigation.leadsTo(seen.observed, seen.node()).stream())
        .collect(toCollection(TreeSet::new));
  }
}

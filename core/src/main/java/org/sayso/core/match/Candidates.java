package org.sayso.core.match;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Blocking: picks the few new elements that are worth comparing with an old one. */
final class Candidates {
  /** A key that more elements share tells none apart, and comparing them all is slow. */
  private static final int MAX_SHARING_A_KEY = 24;

  /** So many of the elements that changed are tried on each side of the old one's place. */
  private static final int REACH = 10;

  private final ListMultimap<String, Element> byKey = ArrayListMultimap.create();
  private final Map<Element, Element> unchanged = new HashMap<>();
  private final NavigableMap<Integer, Element> changed = new TreeMap<>();

  /** For each old element, the index that it would have if nothing round it had moved. */
  private final int[] expectedIndex;

  Candidates(ScreenElements old, ScreenElements now) {
    for (Element element : now.all) {
      keysOf(element).forEach(key -> byKey.put(key, element));
      changed.put(element.index, element);
    }
    expectedIndex = new int[old.all.size()];
    int shift = 0;
    for (Element element : old.all) {
      List<Element> namesakes = byKey.get(nameKey(element.name()));
      if (Wording.isOnlyOneSoNamed(element)
          && namesakes.size() == 1
          && isUnchanged(element, namesakes.get(0))) {
        Element same = namesakes.get(0);
        unchanged.put(element, same);
        changed.remove(same.index);
        shift = same.index - element.index;
      }
      expectedIndex[element.index] = element.index + shift;
    }
  }

  private static boolean isUnchanged(Element old, Element now) {
    return old.kind == now.kind
        && (!old.showsValue() || (old.kind != Element.Kind.FIELD && old.names.get(0).hasLetters()))
        && (old.sharesUniqueIdWith(now) || old.uniqueIds.isEmpty() || now.uniqueIds.isEmpty());
  }

  Set<Element> of(Element old) {
    if (unchanged.containsKey(old)) {
      return Set.of(unchanged.get(old));
    }
    Set<Element> found = new LinkedHashSet<>();
    for (String key : keysOf(old)) {
      List<Element> sharing = byKey.get(key);
      if (sharing.size() <= MAX_SHARING_A_KEY) {
        sharing.stream()
            .filter(now -> changed.containsKey(now.index) || old.sharesUniqueIdWith(now))
            .filter(now -> mayBecome(old, now) || old.isNamed())
            .forEach(found::add);
      }
    }
    if (old.screen.hasTwin(old) && found.stream().anyMatch(now -> hasSameCaption(old, now))) {
      return found;
    }
    int at = expectedIndex[old.index];
    Stream.of(changed.headMap(at, false).descendingMap(), changed.tailMap(at, true))
        .flatMap(side -> ImmutableList.copyOf(Iterables.limit(side.values(), REACH)).stream())
        .filter(now -> mayBecome(old, now))
        .forEach(found::add);
    return found;
  }

  private static boolean hasSameCaption(Element old, Element now) {
    return old.screen
        .captionOf(old)
        .map(Element::name)
        .equals(now.screen.captionOf(now).map(Element::name));
  }

  /** Without a word or an id in common, a text stays a text and a control a control. */
  private static boolean mayBecome(Element old, Element now) {
    return old.kind == now.kind
        || old.sharesUniqueIdWith(now)
        || (old.isControl() && now.isControl());
  }

  private static Set<String> keysOf(Element element) {
    Set<String> keys = element.keys();
    element.names.forEach(name -> keys.add(nameKey(name.key)));
    if (!element.isNamed() || element.screen.belongsToCaption(element)) {
      element.screen.captionOf(element).ifPresent(caption -> keys.add("by " + caption.name()));
    }
    return keys;
  }

  private static String nameKey(String name) {
    return "named " + name;
  }
}

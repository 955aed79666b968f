package org.sayso.fleet.migration;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Digests;
import org.sayso.fleet.screen.ElementIdentity;
import org.sayso.fleet.screen.ObservedScreen;

/** Pairs screens that a redesign left too unlike for their likeness to show that they are one. */
final class Redesigns {
  /** So many labels that no other screen has are no coincidence. */
  private static final int RARE_LABELS = 3;

  private final MappedVersion old;
  private final MappedVersion now;
  private final List<ScreenPair> pairs;

  // The screens that have no partner yet.
  private final List<ObservedScreen> olds;
  private final List<ObservedScreen> nows;

  Redesigns(MappedVersion old, MappedVersion now, List<ScreenPair> pairs) {
    this.old = old;
    this.now = now;
    this.pairs = pairs;
    olds = new ArrayList<>(old.screens());
    nows = new ArrayList<>(now.screens());
    olds.removeAll(pairs.stream().map(ScreenPair::old).collect(toSet()));
    nows.removeAll(pairs.stream().map(ScreenPair::now).collect(toSet()));
  }

  /** For each unpaired old screen, the unpaired new ones that are taken to be the same. */
  SetMultimap<ObservedScreen, ObservedScreen> partners() {
    SetMultimap<ObservedScreen, ObservedScreen> partners = LinkedHashMultimap.create();
    if (olds.isEmpty() || nows.isEmpty()) {
      return partners;
    }
    Set<List<Integer>> sameWayIn = placesOpenedByMatchedControls();
    Map<ObservedScreen, Set<String>> before = rareLabels(olds, old.screens());
    Map<ObservedScreen, Set<String>> after = rareLabels(nows, now.screens());
    before.forEach(
        (was, labels) ->
            after.forEach(
                (is, others) -> {
                  List<Integer> places =
                      Stream.of(old.navigation().placeOf(was), now.navigation().placeOf(is))
                          .flatMap(Optional::stream)
                          .toList();
                  int needed = sameWayIn.contains(places) ? 1 : RARE_LABELS;
                  if (was.sharesLanguage(is)
                      && Sets.intersection(labels, others).size() >= needed) {
                    partners.put(was, is);
                  }
                }));
    return partners;
  }

  /** Each an old place and a new one. */
  private Set<List<Integer>> placesOpenedByMatchedControls() {
    Set<List<Integer>> places = new HashSet<>();
    for (ScreenPair pair : pairs) {
      for (Match match : pair.matches()) {
        Node successor = match.successor();
        if (successor != null && successor.takesTaps()) {
          places.addAll(
              Sets.cartesianProduct(
                  old.navigation().leadsTo(pair.old(), match.old()),
                  now.navigation().leadsTo(pair.now(), successor)));
        }
      }
    }
    return places;
  }

  /** The app's own labels that each screen has and no other has, its other states aside. */
  private static Map<ObservedScreen, Set<String>> rareLabels(
      List<ObservedScreen> screens, List<ObservedScreen> all) {
    Map<ObservedScreen, Set<String>> labels = Maps.toMap(all, Redesigns::labelsOf);
    return Maps.toMap(
        screens,
        screen -> {
          Set<String> rare = new HashSet<>(labels.getOrDefault(screen, Set.of()));
          labels.forEach(
              (other, theirs) -> {
                if (other != screen && !other.isSameScreenAs(screen)) {
                  rare.removeAll(theirs);
                }
              });
          return rare;
        });
  }

  private static Set<String> labelsOf(ObservedScreen observed) {
    return observed.screen().nodes().stream()
        .filter(
            node -> node.isMenuText() || (node.view().hasLabel() && !node.view().hasPlatformId()))
        .filter(node -> !Digests.isStandIn(node.title()))
        .map(ElementIdentity::nameOf)
        .filter(name -> name.chars().anyMatch(Character::isLetter))
        .collect(toSet());
  }
}

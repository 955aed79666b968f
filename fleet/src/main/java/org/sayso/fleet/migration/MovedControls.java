package org.sayso.fleet.migration;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.match.Assignment;
import org.sayso.core.match.Choice;
import org.sayso.core.match.Conflicts;
import org.sayso.core.match.Element;
import org.sayso.core.match.Wording;
import org.sayso.core.rank.Features;
import org.sayso.core.rank.Weights;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Folding;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.fleet.screen.Ownership;
import org.sayso.vectors.EnglishVectors;

/**
 * Finds controls that left their screen for another, for a menu or for a drawer, and those that
 * changed past recognition but lead where they did. A fitted ranker weighs their words and ids, the
 * graph, and whether their neighbours went the same way.
 */
public final class MovedControls {
  /** Higher than within a screen, as a wrong move leads to another screen's control. */
  public static final double MIN_CONFIDENCE = 0.75;

  /** A word that more strays have tells none apart. */
  private static final int MAX_SHARING_A_KEY = 24;

  private static final RiskyWords RISKY_WORDS = RiskyWords.builtIn();
  private static final Weights WEIGHTS = Weights.load(MovedControls.class, "moves.properties");

  private final MappedVersion old;
  private final MappedVersion now;
  private final Wording wording = new Wording(EnglishVectors.get());
  private final Conflicts conflicts = new Conflicts(RISKY_WORDS);
  private final Map<Element, Stray> strays = new HashMap<>();
  private final List<Stray> leavers;
  private final ListMultimap<Object, Stray> arrivals = ArrayListMultimap.create();

  /** Each screen's selves in the other version. */
  private final SetMultimap<ObservedScreen, ObservedScreen> partners = LinkedHashMultimap.create();

  /** What each old place is in the new version. */
  private final SetMultimap<Integer, Integer> newPlaces = LinkedHashMultimap.create();

  MovedControls(MappedVersion old, MappedVersion now, List<ScreenPair> pairs) {
    this.old = old;
    this.now = now;
    Set<Node> matched = new HashSet<>();
    for (ScreenPair pair : pairs) {
      partners.put(pair.old(), pair.now());
      partners.put(pair.now(), pair.old());
      old.navigation()
          .placeOf(pair.old())
          .ifPresent(
              was -> now.navigation().placeOf(pair.now()).ifPresent(is -> newPlaces.put(was, is)));
      pair.matches().stream()
          .filter(match -> match.successor() != null)
          .forEach(match -> Collections.addAll(matched, match.old(), match.successor()));
    }
    leavers = Stray.on(old.screens(), partners.keySet(), matched);
    leavers.forEach(leaver -> strays.put(leaver.element(), leaver));
    for (Stray arrival : Stray.on(now.screens(), partners.keySet(), matched)) {
      strays.put(arrival.element(), arrival);
      Sets.union(arrival.element().keys(), arrival.leadsTo(now.navigation()))
          .forEach(key -> arrivals.put(key, arrival));
    }
  }

  /** What the ranker has to decide between two versions, for the program that fits it. */
  public static List<Choice> choices(MappedVersion old, MappedVersion now) {
    return new MovedControls(old, now, ScreenPairing.between(old, now)).choices();
  }

  /** Pairs of screens, each with the controls that went from one to the other. */
  List<ScreenPair> find() {
    Map<List<ObservedScreen>, ScreenPair> moves = new LinkedHashMap<>();
    for (Assignment.Pick pick : new Assignment(choices(), WEIGHTS).picks(MIN_CONFIDENCE).values()) {
      for (Stray.Occurrence from : onePerAnchor(pick.old())) {
        for (Stray.Occurrence to : onePerAnchor(pick.now())) {
          moves
              .computeIfAbsent(
                  List.of(from.observed(), to.observed()),
                  unused -> new ScreenPair(from.observed(), to.observed(), 1, new ArrayList<>()))
              .matches()
              .addAll(
                  new Assignment.Pick(from.element(), to.element(), pick.probability()).parts());
        }
      }
    }
    return List.copyOf(moves.values());
  }

  private Collection<Stray.Occurrence> onePerAnchor(Element element) {
    Map<Anchor, Stray.Occurrence> distinct = new TreeMap<>();
    requireNonNull(strays.get(element))
        .occurrences()
        .forEach(seen -> distinct.putIfAbsent(seen.observed().anchorOf(seen.node()), seen));
    return distinct.values();
  }

  private List<Choice> choices() {
    ListMultimap<Stray, Stray> candidates =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    Multiset<List<ObservedScreen>> sameLabels = HashMultiset.create();
    for (Stray from : leavers) {
      for (Stray to : candidatesFor(from)) {
        candidates.put(from, to);
        sameLabels.add(screensOf(from, to), hasSameLabel(from, to) ? 1 : 0);
      }
    }
    List<Choice> choices = new ArrayList<>();
    for (Stray from : candidates.keySet()) {
      List<Features> features = new ArrayList<>();
      for (Stray to : candidates.get(from)) {
        int companions = sameLabels.count(screensOf(from, to)) - (hasSameLabel(from, to) ? 1 : 0);
        features.add(describe(from, to).put("move.companions", companions / (companions + 1.0)));
      }
      features.add(new Features().put("none", true));
      choices.add(
          new Choice(
              from.element(),
              candidates.get(from).stream().map(Stray::element).toList(),
              features));
    }
    return choices;
  }

  private List<Stray> candidatesFor(Stray from) {
    return Sets.union(from.element().keys(), destinationsOf(from)).stream()
        .map(arrivals::get)
        .filter(sharing -> sharing.size() <= MAX_SHARING_A_KEY)
        .flatMap(List::stream)
        .distinct()
        .filter(to -> from.observed().sharesLanguage(to.observed()) && mayBeSame(from, to))
        .toList();
  }

  private boolean mayBeSame(Stray from, Stray to) {
    // On its own screen the matcher has had its say, and only the graph knows more.
    return (!partners.containsEntry(from.observed(), to.observed()) || leadToSamePlace(from, to))
        && !(from.mayBeContent() && to.mayBeContent())
        && !conflicts.inWords(from.element(), to.element())
        && isSafe(from, to);
  }

  /** Any screen may have a "Delete", with that id too, that acts on something else. */
  private boolean isSafe(Stray from, Stray to) {
    Set<String> risks = RISKY_WORDS.risksOf(to.node());
    String id = Ownership.ownId(from.node());
    boolean named = hasSeveralWords(from) && !id.isEmpty() && id.equals(Ownership.ownId(to.node()));
    boolean inItsOwnMenu = to.isInMenuOrDrawer() && isOneTapAway(from, to, now);
    return risks.isEmpty()
        || (RISKY_WORDS.risksOf(from.node()).containsAll(risks)
            && hasSameLabel(from, to)
            && (named || inItsOwnMenu));
  }

  private Features describe(Stray from, Stray to) {
    boolean near =
        partners.containsEntry(from.observed(), to.observed())
            || isOneTapAway(from, to, now)
            || isOneTapAway(to, from, old);
    boolean bothLead = !destinationsOf(from).isEmpty() && !to.leadsTo(now.navigation()).isEmpty();
    boolean mapped =
        partners.get(from.observed()).stream()
            .anyMatch(self -> !now.navigation().oneTapFrom(self).isEmpty());
    return wording
        .of(from.element(), to.element())
        .put("move.several_words", hasSameLabel(from, to) && hasSeveralWords(from))
        .put("move.another_has_the_label", from.namesakes() + to.namesakes() > 0)
        .put("move.same_kind", from.node().toggle().isPresent() == to.node().toggle().isPresent())
        .put("move.into_a_menu", to.isInMenuOrDrawer())
        .put("move.from_a_menu", from.isInMenuOrDrawer())
        .put("move.only_one_is_content", from.mayBeContent() || to.mayBeContent())
        .put("move.left_its_screen", from.isOnPairedScreen())
        .put("move.is_new_on_its_screen", to.isOnPairedScreen())
        .put("graph.one_tap_away", near)
        .put("graph.in_another_part", mapped && !near)
        .put("graph.same_destination", leadToSamePlace(from, to))
        .put("graph.another_destination", bothLead && !leadToSamePlace(from, to));
  }

  /** Whether, in the version of {@code to}, the screen of {@code from} opens its screen. */
  private boolean isOneTapAway(Stray from, Stray to, MappedVersion version) {
    Navigation navigation = version.navigation();
    return navigation.placeOf(to.observed()).stream()
        .anyMatch(
            place ->
                partners.get(from.observed()).stream()
                    .anyMatch(self -> navigation.oneTapFrom(self).contains(place)));
  }

  /** The places that it led to, by their numbers in the new version. */
  private Set<Integer> destinationsOf(Stray from) {
    return from.leadsTo(old.navigation()).stream()
        .flatMap(place -> newPlaces.get(place).stream())
        .collect(toCollection(TreeSet::new));
  }

  private boolean leadToSamePlace(Stray from, Stray to) {
    return !Collections.disjoint(destinationsOf(from), to.leadsTo(now.navigation()));
  }

  private static List<ObservedScreen> screensOf(Stray from, Stray to) {
    return List.of(from.observed(), to.observed());
  }

  private static boolean hasSameLabel(Stray from, Stray to) {
    return from.element().sharesNameWith(to.element());
  }

  private static boolean hasSeveralWords(Stray stray) {
    return Folding.words(stray.node().title()).size() > 1;
  }
}

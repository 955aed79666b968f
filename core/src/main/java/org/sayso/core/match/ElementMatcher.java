package org.sayso.core.match;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.rank.Features;
import org.sayso.core.rank.Weights;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.WordVectors;

/**
 * Maps the elements of a screen, one to one, onto the same screen of another version. This is
 * collective classification: a first round judges each pair alone, and later rounds also weigh what
 * the round before made of its neighbours.
 */
public final class ElementMatcher {
  /** A wrong migration is worse than a missing one, so less likely pairs map to nothing. */
  public static final double MIN_CONFIDENCE = 0.6;

  /** To take a control for one with unlike words does more harm, if wrong, than for its variant. */
  private static final double MIN_IF_UNLIKE = 0.75;

  /**
   * Two screens can't tell a rename from another state or another person's name on one control.
   * This keeps such a match below what a device acts on; the fleet sees every state, and can.
   */
  private static final double MAX_IF_REWORDED = 0.8;

  /**
   * In real apps' histories, unlike words in the same place are as often a replacement as a rename.
   * A device takes a migration of this confidence for a guess, and asks unless a tap is harmless.
   */
  private static final double MAX_IF_UNLIKE = 0.7;

  private static final Weights ALONE = Weights.load(ElementMatcher.class, "alone.properties");
  private static final Weights JOINTLY = Weights.load(ElementMatcher.class, "jointly.properties");

  private final RiskyWords riskyWords;
  private final WordVectors vectors;
  private final List<Weights> rounds;

  public ElementMatcher(RiskyWords riskyWords, WordVectors vectors) {
    this(riskyWords, vectors, List.of(ALONE, JOINTLY, JOINTLY));
  }

  /** With the weights of each round, for the program that fits them. */
  public ElementMatcher(RiskyWords riskyWords, WordVectors vectors, List<Weights> rounds) {
    this.riskyWords = riskyWords;
    this.vectors = vectors;
    this.rounds = rounds;
  }

  /** One match for each node of {@code old}, in its order. */
  public List<Match> match(Screen old, Screen now) {
    return match(new ScreenElements(old), new ScreenElements(now));
  }

  public List<Match> match(ScreenElements old, ScreenElements now) {
    return NodePairs.ofScreen(old, now, picks(old, now, MIN_CONFIDENCE));
  }

  /** The pairs of elements that are at least this likely. */
  public List<Assignment.Pick> picks(ScreenElements old, ScreenElements now, double threshold) {
    int last = rounds.size() - 1;
    Map<Element, Assignment.Pick> picks =
        new Assignment(choices(old, now, last), rounds.get(last)).picks(threshold);
    BiPredicate<Element, Element> matched =
        (a, b) ->
            picks.containsKey(a)
                && picks.get(a).now() == b
                // A setting may be renamed, but a row with another name is somebody else's.
                && (!isReworded(a, b) || a.title.isMenuText() || a.sharesUniqueIdWith(b));
    return picks.values().stream()
        .filter(pick -> !Conflicts.inOwner(pick.old(), pick.now(), matched))
        .filter(
            pick ->
                pick.probability() >= MIN_IF_UNLIKE
                    || Kinship.of(pick.old(), pick.now()) != Kinship.UNLIKE)
        .map(ElementMatcher::capped)
        .collect(toList());
  }

  /** What the round with this number, from 0, has to decide. */
  public List<Choice> choices(ScreenElements old, ScreenElements now, int round) {
    List<Choice> alone = firstChoices(old, now);
    List<Choice> choices = alone;
    for (Weights weights : rounds.subList(0, round)) {
      var neighbours = new Neighbours(new Assignment(choices, weights), old, now);
      choices = alone.stream().map(neighbours::inform).collect(toList());
    }
    return choices;
  }

  private List<Choice> firstChoices(ScreenElements before, ScreenElements after) {
    var candidates = new Candidates(before, after);
    var conflicts = new Conflicts(riskyWords);
    var wording = new Wording(vectors);
    double idsKept = idsKept(before, after);
    List<Choice> choices = new ArrayList<>();
    for (Element old : before.all) {
      List<Element> possible = new ArrayList<>(candidates.of(old));
      possible.removeIf(now -> conflicts.inWords(old, now));
      List<Features> all = new ArrayList<>();
      for (Element now : possible) {
        Features features = wording.of(old, now);
        Placement.add(old, now, features);
        addIdsInContext(old, now, idsKept, features);
        all.add(features);
      }
      all.add(new Features().put("none", true).put("none.named", old.isNamed()));
      choices.add(new Choice(old, possible, all));
    }
    return choices;
  }

  /** Losing an id means little in a release that lost them all, and much in one that kept them. */
  private static void addIdsInContext(Element old, Element now, double idsKept, Features features) {
    if (!old.sharesUniqueIdWith(now)) {

      features
          .put(Kinship.of(old, now).feature("id_lost"), old.uniqueIds.isEmpty() ? 0 : idsKept)
          .put(
              "id.is_anothers",
              old.uniqueIds.stream().anyMatch(now.screen.ids::contains)
                  || now.uniqueIds.stream().anyMatch(old.screen.ids::contains));
    }
  }

  private static double idsKept(ScreenElements old, ScreenElements now) {
    return old.all.stream()
        .flatMap(element -> element.uniqueIds.stream())
        .mapToInt(id -> now.ids.contains(id) ? 1 : 0)
        .average()
        .orElse(0);
  }

  private static Assignment.Pick capped(Assignment.Pick pick) {
    Element old = pick.old();
    Element now = pick.now();
    double most =
        mayBeAReplacement(old, now) ? MAX_IF_UNLIKE : isReworded(old, now) ? MAX_IF_REWORDED : 1;
    return new Assignment.Pick(old, now, Math.min(most, pick.probability()));
  }

  /** Whether only place ties them together, and their words or ids speak of two things. */
  private static boolean mayBeAReplacement(Element old, Element now) {
    Kinship kinship = Kinship.of(old, now);
    boolean otherId = !old.uniqueIds.isEmpty() && !now.uniqueIds.isEmpty();
    return kinship == Kinship.UNLIKE
        || (kinship == Kinship.BARE
            && old.kind != Element.Kind.FIELD
            && (otherId || old.isNamed() != now.isNamed()));
  }

  /** Whether words were swapped for others, and not just added or dropped. */
  private static boolean isReworded(Element old, Element now) {
    return old.isNamed()
        && now.isNamed()
        && old.kind != Element.Kind.FIELD
        && !old.sharesNameWith(now)
        && !old.names.get(0).extendsOrShortens(now.names.get(0));
  }
}

package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.language.Icons;
import org.sayso.engine.language.Term;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/**
 * Ranks elements by how well they fit a description: by name and kind, then by position, then by
 * ordinal.
 */
final class DescriptionRanker {
  /** A picture may well show what was said ("the moon"), but the tree can't tell. */
  private static final double UNKNOWN_PICTURE = 0.3;

  /** It is less likely to if it is known for something else. */
  private static final double OTHER_PICTURE = 0.2;

  private static final double WRONG_WORDS = 0.06;

  /** An icon goes by the text that stands under or beside it. */
  private static final double BY_CAPTION = 0.85;

  /** What is left of a partial match when another element has the whole name as its label. */
  private static final double BESIDE_A_WHOLE_LABEL = 0.5;

  private static final double WORD_DROPPED = 0.6;
  private static final double CAPTION_REACH = 0.05;

  /** A landmark that fits this share as well as the best one is followed up too. */
  private static final double RIVAL_LANDMARK = 0.7;

  private static final int MAX_LANDMARKS = 6;

  /**
   * What remains when the landmark can't be found, so that only the rest of the description counts.
   */
  private static final double NO_LANDMARK = 0.5;

  private final Scene scene;
  private final PositionScorer positions;

  DescriptionRanker(Scene scene) {
    this.scene = scene;
    positions = new PositionScorer(scene.bounds());
  }

  /** Best first. */
  List<Candidate> rank(Description description, Predicate<UiElement> eligible) {
    List<Candidate> candidates = byNameAndKind(description, eligible);
    Description landmark = description.landmark();
    Term.Relation relation = description.relation();
    boolean counted = description.place() != 0 || description.row() != 0;
    Set<Term.Side> sides = description.sides();
    if (landmark != null && relation != null) {
      List<Candidate> landmarks = landmarks(landmark);
      if (landmarks.isEmpty()) {
        boolean foundByName =
            !description.name().isEmpty() && candidates.stream().anyMatch(Candidate::nameMatched);
        candidates =
            candidates.stream()
                .map(
                    candidate ->
                        new Candidate(candidate.element(), candidate.score() * NO_LANDMARK, false))
                .collect(toList());
        if (sides.isEmpty()) {
          sides =
              foundByName || !landmark.sides().isEmpty() ? landmark.sides() : likelySides(relation);
        }
      } else {
        candidates = positions.nearLandmarks(candidates, relation, landmarks, counted);
      }
    }
    if (!sides.isEmpty()) {
      candidates = positions.atSides(candidates, sides, counted);
    }
    if (!description.isLocated() && candidates.stream().noneMatch(Candidate::nameMatched)) {
      candidates = byUsualPlace(candidates, description);
    }
    if (counted) {
      candidates = OrdinalPicker.pick(candidates, description);
    }
    return candidates.stream()
        .filter(candidate -> candidate.score() > 0)
        .sorted(Candidate.BEST_FIRST)
        .collect(toList());
  }

  /** What is right of something is more often on the right of the screen. */
  private static Set<Term.Side> likelySides(Term.Relation relation) {
    return switch (relation) {
      case LEFT, BEFORE -> Set.of(Term.Side.LEFT);
      case RIGHT, AFTER -> Set.of(Term.Side.RIGHT);
      case ABOVE, BELOW, BESIDE -> Set.of();
    };
  }

  /** With nothing known about the icons, one at the top left is the likeliest back arrow. */
  private List<Candidate> byUsualPlace(List<Candidate> candidates, Description description) {
    Set<Term.Side> usual =
        scene.language().icons().called(description.name()).stream()
            .findFirst()
            .map(Icons.Icon::usualSides)
            .orElse(Set.of());
    return usual.isEmpty() ? candidates : positions.atSides(candidates, usual, false);
  }

  private List<Candidate> landmarks(Description landmark) {
    List<Candidate> ranked =
        rank(
            landmark, element -> element.shape() != Shape.ITEM || element.node().view().hasLabel());
    double best = ranked.isEmpty() ? 0 : ranked.get(0).score();
    if (best < OTHER_PICTURE) {
      return List.of();
    }
    // Finding the landmark by part of its label leaves no doubt about its neighbour.
    double trust = Math.min(1, best / NameScorer.ALL_WORDS) / best;
    return ranked.stream()
        .filter(candidate -> candidate.score() >= RIVAL_LANDMARK * best)
        .limit(MAX_LANDMARKS)
        .map(candidate -> candidate.times(trust))
        .collect(toList());
  }

  private List<Candidate> byNameAndKind(Description description, Predicate<UiElement> eligible) {
    Map<UiElement, Double> byName = byName(description);
    Term.Kind kind = description.kind();
    boolean described = kind != null || description.isLocated();
    boolean mayBeCaptioned = kind != null && kind != Term.Kind.TEXT && kind != Term.Kind.FIELD;
    List<Candidate> candidates = new ArrayList<>();
    for (UiElement element : scene.elements()) {
      if (!eligible.test(element)) {
        continue;
      }
      double name = byName.getOrDefault(element, 0.0);
      if (mayBeCaptioned && element.shape().isPicture()) {
        boolean toggle = kind == Term.Kind.SWITCH || kind == Term.Kind.CHECKBOX;
        name = Math.max(name, BY_CAPTION * captionFit(element, byName, toggle));
      }
      double byKind = KindScorer.fit(kind, element);
      if (description.name().isEmpty()) {
        candidates.add(new Candidate(element, byKind, true));
      } else {
        boolean matched = name >= NameScorer.ALL_WORDS;
        name = described ? Math.max(name, scoreWithoutName(element)) : name;
        // When the name matches, a wrong word for the kind costs less.
        candidates.add(
            new Candidate(element, name * (matched ? Math.sqrt(byKind) : byKind), matched));
      }
    }
    return candidates;
  }

  private static double scoreWithoutName(UiElement element) {
    if (!element.shape().isPicture()) {
      return WRONG_WORDS;
    }
    return element.icons().isEmpty() ? UNKNOWN_PICTURE : OTHER_PICTURE;
  }

  private Map<UiElement, Double> byName(Description description) {
    Map<UiElement, Double> scores = new HashMap<>();
    for (List<String> words :
        new LinkedHashSet<>(List.of(description.name(), description.fullName()))) {
      if (!words.isEmpty()) {
        var scorer = new NameScorer(scene.language(), words);
        for (UiElement element : scene.elements()) {
          double fit = scorer.fit(element);
          // "The red theme" is not "Dark theme", although the tree can't show that it is not red.
          boolean dropsAWord =
              !words.equals(description.fullName())
                  && description.kind() == null
                  && fit < NameScorer.WHOLE_LABEL
                  && !element.shape().isPicture();
          scores.merge(element, dropsAWord ? fit * WORD_DROPPED : fit, Math::max);
        }
      }
    }
    scores.values().removeIf(fit -> fit == 0);
    if (!description.isLocated()
        && scores.values().stream().anyMatch(fit -> fit >= NameScorer.WHOLE_LABEL)) {
      scores.replaceAll(
          (element, fit) -> fit >= NameScorer.WHOLE_LABEL ? fit : fit * BESIDE_A_WHOLE_LABEL);
    }
    return scores;
  }

  private double captionFit(UiElement picture, Map<UiElement, Double> byName, boolean toggle) {
    double reach = CAPTION_REACH * Math.min(scene.bounds().width(), scene.bounds().height());
    Bounds area = picture.area();
    double best = 0;
    for (Map.Entry<UiElement, Double> caption : byName.entrySet()) {
      Bounds text = caption.getKey().area();
      boolean under =
          area.gapAcross(text) == 0
              && text.centerY() > area.centerY()
              && area.gapDown(text) <= reach;
      boolean after =
          area.isLevelWith(text)
              && text.centerX() > area.centerX()
              && area.gapAcross(text) <= 2 * reach;
      if (caption.getKey().shape() == Shape.TEXT
          && (under || after || (toggle && area.isLevelWith(text)))) {
        best = Math.max(best, caption.getValue());
      }
    }
    return best;
  }
}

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
import org.sayso.engine.scene.Layout;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** Ranks things by how well they fit a description: its name and kind, and then its whereabouts. */
final class Describing {
  /** A picture may well show what was said ("the moon"), but the tree can't tell. */
  private static final double UNSEEN_PICTURE = 0.3;

  /** It is less likely to if it is known for something else. */
  private static final double OTHER_PICTURE = 0.2;

  private static final double WRONG_WORDS = 0.06;

  /** An icon goes by the text that stands under or beside it. */
  private static final double BY_CAPTION = 0.85;

  /** What is left of a partial match when another thing has the whole name as its label. */
  private static final double BESIDE_A_WHOLE_LABEL = 0.5;

  private static final double WORD_DROPPED = 0.6;
  private static final double CAPTION_REACH = 0.05;

  /** A landmark that fits this share as well as the best one is followed up too. */
  private static final double RIVAL_LANDMARK = 0.7;

  private static final int MAX_LANDMARKS = 6;

  /** What remains when the landmark can't be found, and the rest of the description must do. */
  private static final double NO_LANDMARK = 0.5;

  private final Scene scene;
  private final Whereabouts whereabouts;

  Describing(Scene scene) {
    this.scene = scene;
    whereabouts = new Whereabouts(scene.bounds());
  }

  /** Best first. */
  List<Fit> rank(Description description, Predicate<UiElement> eligible) {
    List<Fit> fits = byNameAndKind(description, eligible);
    Description landmark = description.landmark();
    Term.Relation relation = description.relation();
    boolean counted = description.place() != 0 || description.row() != 0;
    Set<Term.Side> sides = description.sides();
    if (landmark != null && relation != null) {
      List<Fit> landmarks = landmarks(landmark);
      if (landmarks.isEmpty()) {
        boolean foundByName = !description.name().isEmpty() && fits.stream().anyMatch(Fit::named);
        fits =
            fits.stream()
                .map(fit -> new Fit(fit.thing(), fit.score() * NO_LANDMARK, false))
                .collect(toList());
        sides =
            !sides.isEmpty()
                ? sides
                : !landmark.sides().isEmpty()
                    ? landmark.sides()
                    : foundByName ? sides : likelySides(relation);
      } else {
        fits = whereabouts.related(fits, relation, landmarks, counted);
      }
    }
    if (!sides.isEmpty()) {
      fits = whereabouts.atSides(fits, sides, counted);
    }
    if (!description.isLocated() && fits.stream().noneMatch(Fit::named)) {
      fits = byUsualPlace(fits, description);
    }
    if (counted) {
      fits = Counting.pick(fits, description);
    }
    return fits.stream().filter(fit -> fit.score() > 0).sorted(Fit.BEST_FIRST).collect(toList());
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
  private List<Fit> byUsualPlace(List<Fit> fits, Description description) {
    Set<Term.Side> usual =
        scene.language().icons().called(description.name()).stream()
            .findFirst()
            .map(Icons.Icon::usualSides)
            .orElse(Set.of());
    return usual.isEmpty() ? fits : whereabouts.atSides(fits, usual, false);
  }

  private List<Fit> landmarks(Description landmark) {
    List<Fit> ranked =
        rank(landmark, thing -> thing.shape() != Shape.ITEM || thing.node().view().hasLabel());
    double best = ranked.isEmpty() ? 0 : ranked.get(0).score();
    if (best < OTHER_PICTURE) {
      return List.of();
    }
    // Finding the landmark by part of its label leaves no doubt about its neighbour.
    double trust = Math.min(1, best / Naming.ALL_WORDS) / best;
    return ranked.stream()
        .filter(fit -> fit.score() >= RIVAL_LANDMARK * best)
        .limit(MAX_LANDMARKS)
        .map(fit -> fit.times(trust))
        .collect(toList());
  }

  private List<Fit> byNameAndKind(Description description, Predicate<UiElement> eligible) {
    Map<UiElement, Double> byName = byName(description);
    Term.Kind kind = description.kind();
    boolean described = kind != null || description.isLocated();
    boolean mayBeCaptioned = kind != null && kind != Term.Kind.TEXT && kind != Term.Kind.FIELD;
    List<Fit> fits = new ArrayList<>();
    for (UiElement thing : scene.things()) {
      if (!eligible.test(thing)) {
        continue;
      }
      double name = byName.getOrDefault(thing, 0.0);
      if (mayBeCaptioned && thing.shape().isPicture()) {
        name =
            Math.max(
                name,
                BY_CAPTION
                    * captionFit(
                        thing, byName, kind == Term.Kind.SWITCH || kind == Term.Kind.CHECKBOX));
      }
      double floor =
          !described
              ? 0
              : !thing.shape().isPicture()
                  ? WRONG_WORDS
                  : thing.icons().isEmpty() ? UNSEEN_PICTURE : OTHER_PICTURE;
      double byKind = Kinds.fit(kind, thing);
      if (description.name().isEmpty()) {
        fits.add(new Fit(thing, byKind, true));
      } else {
        // A name that fits outweighs a loose word of kind.
        double forgiven = name >= Naming.ALL_WORDS ? Math.sqrt(byKind) : byKind;
        fits.add(new Fit(thing, Math.max(floor, name) * forgiven, name >= Naming.ALL_WORDS));
      }
    }
    return fits;
  }

  private Map<UiElement, Double> byName(Description description) {
    Map<UiElement, Double> fits = new HashMap<>();
    for (List<String> words :
        new LinkedHashSet<>(List.of(description.name(), description.fullName()))) {
      if (!words.isEmpty()) {
        var naming = new Naming(scene.language(), words);
        for (UiElement thing : scene.things()) {
          double fit = naming.fit(thing);
          // "The red theme" is not "Dark theme", although the tree can't show that it is not red.
          boolean dropsAWord =
              !words.equals(description.fullName())
                  && description.kind() == null
                  && fit < Naming.WHOLE_LABEL
                  && !thing.shape().isPicture();
          fits.merge(thing, dropsAWord ? fit * WORD_DROPPED : fit, Math::max);
        }
      }
    }
    fits.values().removeIf(fit -> fit == 0);
    if (!description.isLocated()
        && fits.values().stream().anyMatch(fit -> fit >= Naming.WHOLE_LABEL)) {
      fits.replaceAll((thing, fit) -> fit >= Naming.WHOLE_LABEL ? fit : fit * BESIDE_A_WHOLE_LABEL);
    }
    return fits;
  }

  private double captionFit(UiElement picture, Map<UiElement, Double> byName, boolean toggle) {
    double reach = CAPTION_REACH * Math.min(scene.bounds().width(), scene.bounds().height());
    Bounds area = picture.area();
    double best = 0;
    for (Map.Entry<UiElement, Double> named : byName.entrySet()) {
      Bounds text = named.getKey().area();
      boolean under =
          Layout.gapAcross(area, text) == 0
              && text.centerY() > area.centerY()
              && Layout.gapDown(area, text) <= reach;
      boolean after =
          Layout.level(area, text)
              && text.centerX() > area.centerX()
              && Layout.gapAcross(area, text) <= 2 * reach;
      if (named.getKey().shape() == Shape.TEXT
          && (under || after || (toggle && Layout.level(area, text)))) {
        best = Math.max(best, named.getValue());
      }
    }
    return best;
  }
}

package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.language.Term;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** How well elements lie towards one landmark: "left of Share". */
final class LandmarkFeatures {
  /** A gap this small, as a share of the screen's shorter side, is as good as none. */
  private static final double SMALL_GAP = 0.04;

  private final Scene scene;
  private final Term.Relation relation;
  private final UiElement landmark;
  private final double unit;

  LandmarkFeatures(Scene scene, Term.Relation relation, UiElement landmark) {
    this.scene = scene;
    this.relation = relation;
    this.landmark = landmark;
    unit = Placement.unit(scene);
  }

  /** Mirror images share their weights. */
  private String family() {
    return switch (relation) {
      case LEFT, RIGHT -> "sideways";
      case ABOVE, BELOW -> "upright";
      case BEFORE, AFTER -> "order";
      case BESIDE -> "beside";
      case WITHIN -> "within";
    };
  }

  /** The placement, turned so that 1 is the way that was said, or else the way of reading. */
  private Placement turned(UiElement element) {
    Placement at = Placement.of(element.area(), landmark.area());
    int onward = at.across() * scene.readingOrder().forward();
    return switch (relation) {
      case LEFT -> new Placement(-at.across(), Math.abs(at.down()), at.overlaps());
      case RIGHT -> new Placement(at.across(), Math.abs(at.down()), at.overlaps());
      case ABOVE -> new Placement(Math.abs(at.across()), -at.down(), at.overlaps());
      case BELOW -> new Placement(Math.abs(at.across()), at.down(), at.overlaps());
      case BEFORE -> new Placement(-onward, -at.down(), at.overlaps());
      case AFTER, BESIDE, WITHIN -> new Placement(onward, at.down(), at.overlaps());
    };
  }

  /** Whether the element is on the side of the landmark that was said, however far. */
  boolean holds(UiElement element) {
    Placement at = turned(element);
    return !isTheLandmark(element)
        && switch (relation) {
          case LEFT, RIGHT -> at.across() > 0 && at.down() == 0;
          case ABOVE, BELOW -> at.down() > 0;
          case BEFORE, AFTER -> at.down() > 0 || (at.down() == 0 && at.across() > 0);
          case BESIDE, WITHIN ->
              at.down() == 0
                  || Placement.shareARow(element, landmark)
                  || gapTo(element.area()) <= 2 * SMALL_GAP;
        };
  }

  private boolean isTheLandmark(UiElement element) {
    return landmark.node().isWithin(element.node());
  }

  private double gapTo(Bounds area) {
    return (area.gapAcross(landmark.area()) + area.gapDown(landmark.area())) / unit;
  }

  /**
   * @param counted an ordinal was said too, so that the nearest is not the one
   * @param rivals those readings that fit by name and kind
   */
  void add(List<Reading> readings, List<Reading> rivals, boolean counted) {
    String family = family();
    String reach = counted ? "counted_near" : family;
    String order = counted ? "counted_near" : "near";
    NearerCount nearerRivals = inTheWay(rivals);
    NearerCount nearerOfAll = inTheWay(readings);
    Map<List<Object>, Double> nearestTwin = new HashMap<>();
    readings.forEach(
        reading -> nearestTwin.merge(twinKey(reading), gapTo(reading.area()), Math::min));
    Bounds from = landmark.area();
    for (Reading reading : readings) {
      UiElement element = reading.element();
      if (isTheLandmark(element)) {
        reading.place().put("landmark.itself", true);
        continue;
      }
      Bounds area = reading.area();
      Placement at = turned(element);

      reading
          .place()
          .put(family + ".at." + at.across() + "." + at.down(), true)
          .put(family + ".overlaps", at.overlaps())
          .put(family + ".same_row", Placement.shareARow(element, landmark))
          .put(reach + ".gap_across", logOf(area.gapAcross(from)))
          .put(reach + ".gap_down", logOf(area.gapDown(from)))
          .put(
              reach + ".offset_across",
              logOf(
                  Math.min(
                      Math.abs(area.centerX() - from.centerX()),
                      Math.abs(area.left() - from.left()))))
          .put(reach + ".offset_down", logOf(Math.abs(area.centerY() - from.centerY())));
      if (holds(element)) {
        double nearer = gapTo(area) - SMALL_GAP / 2;
        reading
            .place()
            .put(order + ".holds", true)
            .put(order + ".behind_a_twin", nearestTwin.getOrDefault(twinKey(reading), 0.0) < nearer)
            .put(
                order + ".nearest_rival",
                nearerRivals.than(nearer) == 0 && nearerRivals.counts(reading))
            .put(order + ".rivals_nearer", Math.log1p(nearerRivals.than(nearer)))
            .put(order + ".others_nearer", Math.log1p(nearerOfAll.than(nearer)));
      }
    }
  }

  /** Twins are of one shape, and lie in one direction from the landmark. */
  private List<Object> twinKey(Reading reading) {
    return List.of(reading.element().shape(), Placement.of(reading.area(), landmark.area()));
  }

  private NearerCount inTheWay(List<Reading> readings) {
    return new NearerCount(
        readings.stream().filter(reading -> holds(reading.element())).collect(toList()),
        reading -> gapTo(reading.area()));
  }

  private double logOf(int pixels) {
    return Math.log1p(pixels / unit / SMALL_GAP);
  }

  /**
   * For a landmark that is not in the tree, such as words in a picture. What is left of something
   * is still more often on the left of the screen.
   */
  static void addWithoutLandmark(Scene scene, Term.Relation relation, Reading reading) {
    Set<Term.Side> likely =
        switch (relation) {
          case LEFT -> Set.of(Term.Side.LEFT);
          case RIGHT -> Set.of(Term.Side.RIGHT);
          case BEFORE -> Set.of(scene.readingOrder().start());
          default -> Set.of();
        };
    reading.place().put("unseen_landmark", true);
    if (!likely.isEmpty()) {
      reading
          .place()
          .put("unseen_landmark.side", 0.5 - SideFeatures.distance(scene, reading.area(), likely));
    }
  }
}

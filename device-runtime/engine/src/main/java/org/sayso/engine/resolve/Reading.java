package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.rank.Features;
import org.sayso.core.rank.Weights;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.scene.UiElement;

/**
 * One way to understand a description: an element, and perhaps a landmark by which it was found.
 * One element may have several readings, whose probabilities add up.
 */
final class Reading {
  private final UiElement element;
  private final @Nullable UiElement landmark;
  private final NameMatch name;

  /** What its name and kind say for it, which is the same in all its readings. */
  private final Features own;

  private final double ownScore;
  private final Features place = new Features();
  private final List<String> unmet = new ArrayList<>();

  Reading(UiElement element, NameMatch name, Features own, double ownScore) {
    this(element, null, name, own, ownScore);
  }

  private Reading(
      UiElement element,
      @Nullable UiElement landmark,
      NameMatch name,
      Features own,
      double ownScore) {
    this.element = element;
    this.landmark = landmark;
    this.name = name;
    this.own = own;
    this.ownScore = ownScore;
  }

  /** A copy, to which the landmark's features can be added. */
  Reading by(UiElement landmark) {
    var copy = new Reading(element, landmark, name, own, ownScore);
    place.values().forEach(copy.place::put);
    return copy;
  }

  UiElement element() {
    return element;
  }

  @Nullable UiElement landmark() {
    return landmark;
  }

  Bounds area() {
    return element.area();
  }

  NameMatch name() {
    return name;
  }

  boolean isOfAnotherKind() {
    return own.get(KindFeatures.CONTRADICTS) != 0;
  }

  double ownScore() {
    return ownScore;
  }

  /** What its position and order say for it. */
  Features place() {
    return place;
  }

  /** Notes words about its place that are not true of it. */
  void failsToMeet(List<String> words) {
    unmet.addAll(words);
  }

  boolean isWhereItWasSaidToBe() {
    return unmet.isEmpty();
  }

  /** The words that nothing about this reading explains. */
  List<String> unaccounted() {
    return Stream.concat(name.missing().stream(), unmet.stream()).distinct().collect(toList());
  }

  double score(Weights weights) {
    return ownScore + weights.score(place);
  }

  Features allFeatures() {
    var all = new Features();
    own.values().forEach(all::put);
    place.values().forEach(all::put);
    return all;
  }

  /** Those whose own score is within {@code margin} of the best. */
  static List<Reading> fitting(List<Reading> readings, double margin) {
    double best = readings.stream().mapToDouble(Reading::ownScore).max().orElse(0);
    return readings.stream().filter(reading -> reading.ownScore >= best - margin).collect(toList());
  }
}

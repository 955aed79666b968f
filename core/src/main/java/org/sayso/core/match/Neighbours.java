package org.sayso.core.match;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.rank.Features;

/** The features that come from what an earlier round made of the other elements on the screen. */
final class Neighbours {
  /** A pair this likely is a landmark, by which others are placed. */
  private static final double LANDMARK = 0.8;

  /** Even a redesign keeps about this share of a screen's labels. */
  private static final double SAME_SCREEN = 0.4;

  private final Assignment earlier;

  // Landmarks by their index on the old screen, and on the new.
  private final NavigableMap<Integer, Assignment.Pick> before = new TreeMap<>();
  private final NavigableMap<Integer, Assignment.Pick> after = new TreeMap<>();

  // The kinds of the elements that are no landmarks.
  private final Multiset<Element.Kind> leftBefore = HashMultiset.create();
  private final Multiset<Element.Kind> leftAfter = HashMultiset.create();

  /** From 0, for two different screens, to 1, once enough of their named elements are landmarks. */
  private final double agreement;

  /** How far the landmarks moved, from 0 to 1. After a redesign, place says little. */
  private final double upheaval;

  /** The share of the landmarks that still follow the same one. Where few do, order says little. */
  private final double orderKept;

  Neighbours(Assignment earlier, ScreenElements old, ScreenElements now) {
    this.earlier = earlier;
    old.all.forEach(element -> leftBefore.add(element.kind));
    now.all.forEach(element -> leftAfter.add(element.kind));
    for (Assignment.Pick pick : earlier.picks(LANDMARK).values()) {
      before.put(pick.old().index, pick);
      after.put(pick.now().index, pick);
      leftBefore.remove(pick.old().kind);
      leftAfter.remove(pick.now().kind);
    }
    double shared =
        Stream.concat(
                old.all.stream().filter(Element::isNamed).map(it -> before.containsKey(it.index)),
                now.all.stream().filter(Element::isNamed).map(it -> after.containsKey(it.index)))
            .mapToInt(isLandmark -> isLandmark ? 1 : 0)
            .average()
            .orElse(1);
    orderKept =
        before.values().stream()
            .mapToInt(pick -> follows(pick.old(), pick.now()) ? 1 : 0)
            .average()
            .orElse(0);
    agreement = Math.min(1, shared / SAME_SCREEN);
    upheaval =
        before.values().stream()
            .mapToDouble(
                pick -> 1 - Placement.nearness(pick.old().place.distanceTo(pick.now().place)))
            .average()
            .orElse(1);
  }

  Choice inform(Choice choice) {
    List<Features> features = new ArrayList<>();
    for (int i = 0; i < choice.candidates().size(); i++) {
      features.add(add(choice.old(), choice.candidates().get(i), choice.features().get(i).copy()));
    }
    features.add(Iterables.getLast(choice.features()));
    return new Choice(choice.old(), choice.candidates(), features);
  }

  private Features add(Element old, Element now, Features features) {
    Kinship kinship = Kinship.of(old, now);
    Assignment.Pick previous = pickOf(before.lowerEntry(old.index));
    Assignment.Pick next = pickOf(before.higherEntry(old.index));
    boolean follows = follows(old, now);
    boolean precedes = Objects.equals(next, pickOf(after.higherEntry(now.index)));
    int shift = now.index - old.index;
    int growth = now.screen.all.size() - old.screen.all.size();
    boolean stepsFromPrevious = follows && shift == (previous == null ? 0 : shiftOf(previous));
    boolean stepsToNext = precedes && shift == (next == null ? growth : shiftOf(next));
    int others =
        Math.max(
            leftBefore.count(old.kind) - (before.containsKey(old.index) ? 0 : 1),
            leftAfter.count(now.kind) - (after.containsKey(now.index) ? 0 : 1));
    features
        .put("joint.claimed", earlier.claimedByOthers(old, now))
        .put(kinship.feature("agreement"), agreement)
        .put(kinship.feature("upheaval"), upheaval)
        .put(kinship.feature("beside_a_landmark"), (follows || precedes) ? orderKept : 0)
        .put(kinship.feature("between_landmarks"), (follows && precedes) ? orderKept : 0)
        .put(kinship.feature("in_step"), (stepsFromPrevious || stepsToNext) ? orderKept : 0)
        .put(
            kinship.feature("in_step_both_ways"),
            (stepsFromPrevious && stepsToNext) ? orderKept : 0)
        .put(
            kinship.feature("near_in_a_still_layout"),
            features.get(kinship.feature("near")) * (1 - upheaval))
        .put(
            kinship.feature("moved_along"),
            Math.max(along(previous, old, now), along(next, old, now)))
        .put(kinship.feature("last_of_its_kind"), old.kind == now.kind ? 1.0 / (1 + others) : 0);
    addCaptions(old, now, kinship, features);
    return features;
  }

  /** Whether the nearest landmark before each is the same. */
  private boolean follows(Element old, Element now) {
    return Objects.equals(
        pickOf(before.lowerEntry(old.index)), pickOf(after.lowerEntry(now.index)));
  }

  private void addCaptions(Element old, Element now, Kinship kinship, Features features) {
    Element was = old.screen.captionOf(old).orElse(null);
    Element is = now.screen.captionOf(now).orElse(null);
    if (was != null && is != null) {
      double same = earlier.probability(was, is);
      boolean close = isCaptionedBy(old, was) && isCaptionedBy(now, is);
      features
          .put(kinship.feature(close ? "same_caption" : "same_words_before"), same)
          .put(kinship.feature("anothers_caption"), close ? earlier.claimedByOthers(was, is) : 0);
    }
    // A caption may move into its field or switch, or out of it.
    features.put(
        "joint.caption_is_the_label",
        (was != null && isCaptionedBy(old, was) && was.sharesNameWith(now))
            || (is != null && isCaptionedBy(now, is) && is.sharesNameWith(old)));
  }

  private static boolean isCaptionedBy(Element element, Element caption) {
    return element.screen.belongsToCaption(element)
        || (caption.kind == Element.Kind.TEXT
            && Math.abs(element.index - caption.index) == 1
            && (!element.isNamed()
                || element.showsValue()
                || (element.isControl()
                    && caption.node.bounds().isLevelWith(element.node.bounds()))));
  }

  private static Assignment.@Nullable Pick pickOf(
      Map.@Nullable Entry<Integer, Assignment.Pick> entry) {
    return entry == null ? null : entry.getValue();
  }

  private static int shiftOf(Assignment.Pick landmark) {
    return landmark.now().index - landmark.old().index;
  }

  /** How near the candidate is to where the old element would be, had it moved with a landmark. */
  private static double along(Assignment.@Nullable Pick landmark, Element old, Element now) {
    if (landmark == null) {
      return 0;
    }
    double drop = landmark.old().place.drop(landmark.now().place);
    return Placement.nearness(
        old.place.across(now.place) + Math.abs(old.place.drop(now.place) - drop));
  }
}

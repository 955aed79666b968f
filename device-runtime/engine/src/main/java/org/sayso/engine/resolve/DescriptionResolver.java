package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.DescriptionRanker.Ranked;
import org.sayso.engine.resolve.Resolution.Basis;
import org.sayso.engine.scene.ReadingOrder;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Turns the ranker's probabilities into one guess, a numbered few, or no match. */
final class DescriptionResolver {
  /** People are less orderly than the simulated speaker, and a numbered few cost one word too. */
  private static final double MIN_PROBABILITY_OF_A_GUESS = 0.83;

  /** If all elements together are less likely than this, the words are about something else. */
  private static final double MIN_PROBABILITY_TO_OFFER = 0.25;

  /** A candidate with less than this share of the best one's probability gets no number. */
  private static final double MIN_OFFERED_SHARE = 0.005;

  /** Single digits are the easiest numbers to say and to hear. */
  private static final int MAX_OFFERED = 9;

  /** Each element is compared with each target so far, so the hopeless rest are left out. */
  private static final int MAX_CONSIDERED = 60;

  /** A lone word may have been overheard, so it has to be this much of a label. */
  private static final double MIN_LABEL_SHARE_OF_LONE_WORD = 0.5;

  /** What would be acted on, and the likeliest reading that leads to it. */
  private record Target(UiElement element, Reading reading, double probability) {}

  private final Scene scene;
  private final Function<UiElement, @Nullable UiElement> targetOf;
  private final Description description;

  DescriptionResolver(Scene scene, Function<UiElement, @Nullable UiElement> targetOf, Words words) {
    this.scene = scene;
    this.targetOf = targetOf;
    description = new DescriptionParser(scene).parse(words.folded());
  }

  Resolution resolve() {
    if (description.isEmpty()) {
      return Resolution.NONE;
    }
    List<Target> targets = targets();
    if (targets.stream().mapToDouble(Target::probability).sum() < MIN_PROBABILITY_TO_OFFER) {
      return Resolution.NONE;
    }
    Target best = targets.get(0);
    if (namesWhatIsNoTarget(best)) {
      return Resolution.NONE;
    }
    List<String> unaccounted = new ArrayList<>(best.reading.unaccounted());
    if (best.reading.isOfAnotherKind() && !best.element.shape().isInput()) {
      unaccounted.addAll(description.wordsOf(Description.Part.KIND));
    }
    boolean clear =
        best.probability >= MIN_PROBABILITY_OF_A_GUESS
            && isGrounded(best.reading)
            && !mayBeCountedFromTheOtherEnd(targets);
    return new Resolution(
        targets.stream()
            .filter(target -> target.probability >= MIN_OFFERED_SHARE * best.probability)
            .limit(MAX_OFFERED)
            .map(Target::element)
            .collect(toList()),
        clear,
        clear ? basisOf(best) : Basis.DESCRIPTION,
        unaccounted,
        !description.standsAlone()
            || !(description.impliesACommand() || fitsEveryWord(best.reading)));
  }

  /** Likeliest first. */
  private List<Target> targets() {
    List<Target> targets = new ArrayList<>();
    List<Ranked> ranking =
        new DescriptionRanker(scene).rank(description, element -> targetOf.apply(element) != null);
    for (Ranked ranked : ranking.subList(0, Math.min(ranking.size(), MAX_CONSIDERED))) {
      UiElement element = targetOf.apply(ranked.reading().element());
      if (element == null) {
        continue;
      }
      int known = Iterables.indexOf(targets, target -> isSameTarget(target.element, element));
      if (known < 0) {
        targets.add(new Target(element, ranked.reading(), ranked.probability()));
      } else {
        Target same = targets.get(known);
        targets.set(
            known, new Target(same.element, same.reading, same.probability + ranked.probability()));
      }
    }
    targets.sort(Comparator.comparingDouble(target -> -target.probability));
    return targets;
  }

  /** A picture and the ripple over it are one target, unless their labels differ. */
  private static boolean isSameTarget(UiElement a, UiElement b) {
    return a == b
        || (a.area().coincidesWith(b.area())
            && (a.node().label().equals(b.node().label())
                || !a.node().view().hasLabel()
                || !b.node().view().hasLabel()));
  }

  /** "Turn off lights" is about the button "Lights", and not about whichever switch is nearest. */
  private boolean namesWhatIsNoTarget(Target best) {
    return description.kind() == null
        && !description.isLocated()
        && !best.reading.name().whole()
        && withTheWholeName()
            .anyMatch(element -> element.control() != null && targetOf.apply(element) == null);
  }

  private Stream<UiElement> withTheWholeName() {
    Set<String> keys = description.keys();
    return scene.elements().stream()
        .filter(element -> element.labels().stream().anyMatch(label -> keys.contains(label.key())));
  }

  /** Whoever speaks English to an app in Arabic may count along a line from either side. */
  private boolean mayBeCountedFromTheOtherEnd(List<Target> targets) {
    return description.count().isGiven()
        && description.count().from().isEmpty()
        && scene.readingOrder() == ReadingOrder.RIGHT_TO_LEFT
        && ReadingOrder.of(scene.language()) == ReadingOrder.LEFT_TO_RIGHT
        && targets.size() > 1
        && targets.get(1).element.area().isLevelWith(targets.get(0).element.area());
  }

  private boolean fitsEveryWord(Reading reading) {
    boolean loneWord = description.name().size() == 1 && description.kind() == null;
    return reading.name().whole()
        && reading.isWhereItWasSaidToBe()
        && (!loneWord || reading.name().labelShare() >= MIN_LABEL_SHARE_OF_LONE_WORD);
  }

  /**
   * Closeness in meaning finds candidates and never picks one, since opposites, numbers and names
   * are all close. "The cloud left of Overcast" is clear from its place, though the tree shows no
   * cloud.
   */
  private boolean isGrounded(Reading reading) {
    return reading.isWhereItWasSaidToBe()
        && (Collections.disjoint(reading.name().missing(), description.name())
            || (description.isLocated() && reading.element().shape().isPicture()));
  }

  private Basis basisOf(Target target) {
    if (description.name().isEmpty()
        && description.fullName().equals(description.wordsOf(Description.Part.COUNT))) {
      return Basis.DESCRIPTION;
    }
    Set<UiElement> labelled =
        withTheWholeName().map(targetOf).filter(Objects::nonNull).collect(toSet());
    if (labelled.contains(target.element)) {
      // Words about its place were needed to pick it, and those may have been misunderstood.
      return labelled.size() == 1 && !description.isLocated() ? Basis.LABEL : Basis.PART_OF_LABEL;
    }
    // "Show labels" offers an unlabelled control's id as its name.
    if (target.element.labels().isEmpty()
        && description.keys().contains(target.element.idName().key())) {
      return Basis.POINTED;
    }
    return target.reading.name().whole() && !description.name().isEmpty()
        ? Basis.PART_OF_LABEL
        : Basis.DESCRIPTION;
  }
}

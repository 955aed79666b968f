package org.sayso.engine.resolve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.rank.Features;
import org.sayso.core.rank.Weights;
import org.sayso.engine.language.Term;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Description.Part;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/**
 * Gives each element the probability that a description means it, by a conditional logit model. The
 * landmark of "the icon below Reviews" is ranked in the same way, and each element then has one
 * {@link Reading} for each likely landmark, and one for a landmark that is not in the tree.
 */
public final class DescriptionRanker {
  private static final Weights FITTED =
      Weights.load(DescriptionRanker.class, "descriptions.properties");

  /** Each landmark that is followed up costs another pass over the screen. */
  private static final int MAX_LANDMARKS = 4;

  private static final double MIN_LANDMARK_PROBABILITY = 0.02;

  /** Nobody finds an element by a landmark with more than this many others nearer to it. */
  private static final int MAX_NEIGHBOURS = 100;

  /** Keeps the logarithm of a probability finite. */
  private static final double MIN_PROBABILITY = 1e-4;

  /** An element is a rival if its name and kind make it at least a fifth as likely as the best. */
  private static final double RIVAL_MARGIN = Math.log(5);

  /** One that is less than a thirtieth as likely is not what was counted. */
  private static final double COUNTED_MARGIN = Math.log(30);

  /** One candidate, for fitting. The element is null for "none of these". */
  public record Option(
      @Nullable UiElement element, @Nullable UiElement landmark, Features features) {}

  /** An element's likeliest reading, and the probability of all its readings together. */
  record Ranked(Reading reading, double probability) {}

  private record Choice(List<Reading> readings, Features none) {}

  private final Scene scene;
  private final Weights weights;

  DescriptionRanker(Scene scene) {
    this(scene, FITTED);
  }

  /** Some features depend on the weights, such as which elements are rivals. */
  public DescriptionRanker(Scene scene, Weights weights) {
    this.scene = scene;
    this.weights = weights;
  }

  /** The candidates for a tap on what the words describe. The last is "none of these". */
  public List<Option> options(Words words) {
    Choice choice = choice(new DescriptionParser(scene).parse(words.folded()), UiElement::isUsable);
    return Stream.concat(
            choice.readings.stream()
                .map(
                    reading ->
                        new Option(reading.element(), reading.landmark(), reading.allFeatures())),
            Stream.of(new Option(null, null, choice.none)))
        .collect(toList());
  }

  /** Best first. What the probabilities lack of 1 is that of "none of these". */
  List<Ranked> rank(Description description, Predicate<UiElement> usable) {
    Choice choice = choice(description, usable);
    double[] likely =
        Weights.softmax(
            DoubleStream.concat(
                    choice.readings.stream().mapToDouble(reading -> reading.score(weights)),
                    DoubleStream.of(weights.score(choice.none)))
                .toArray());
    Map<UiElement, Ranked> byElement = new LinkedHashMap<>();
    IntStream.range(0, choice.readings.size())
        .mapToObj(at -> new Ranked(choice.readings.get(at), likely[at]))
        .sorted(Comparator.comparingDouble(ranked -> -ranked.probability))
        .forEachOrdered(
            ranked ->
                byElement.merge(
                    ranked.reading.element(),
                    ranked,
                    (best, other) ->
                        new Ranked(best.reading, best.probability + other.probability)));
    return byElement.values().stream()
        .sorted(Comparator.comparingDouble(ranked -> -ranked.probability))
        .collect(toList());
  }

  private Choice choice(Description description, Predicate<UiElement> usable) {
    List<Reading> elements = byNameAndKind(description, usable);
    Features none = noneOfThese(description, elements);
    Description landmark = description.landmark();
    Term.Relation relation = description.relation();
    if (landmark == null || relation == null) {
      boolean counted = addSidesAndCount(description, elements, element -> true);
      return new Choice(elements, none.put("none.too_few_to_count", !counted));
    }
    List<Ranked> landmarks = rank(landmark, element -> true);
    List<Reading> readings = new ArrayList<>();
    double unseen = 1;
    for (Ranked found : landmarks.subList(0, Math.min(landmarks.size(), MAX_LANDMARKS))) {
      if (found.probability >= MIN_LANDMARK_PROBABILITY) {
        readings.addAll(byLandmark(description, relation, found, elements));
        unseen -= found.probability;
      }
    }
    double logUnseen = Math.log(Math.max(MIN_PROBABILITY, unseen));
    for (Reading reading : elements) {
      LandmarkFeatures.addWithoutLandmark(scene, relation, reading);
      reading.place().put("unseen_landmark.log_probability", logUnseen);
      reading.failsToMeet(landmark.allWords());
    }
    SideFeatures.add(scene, "unseen_landmark.sides", landmark.sides(), elements, List.of());
    addSidesAndCount(description, elements, element -> true);
    readings.addAll(elements);
    return new Choice(readings, none.put("none.unseen_landmark", unseen));
  }

  private List<Reading> byNameAndKind(Description description, Predicate<UiElement> usable) {
    var names = new NameFeatures(scene, description);
    var kinds = new KindFeatures(scene, description.kind());
    List<Reading> readings = new ArrayList<>();
    for (UiElement element : scene.elements()) {
      var features = new Features();
      NameMatch match = names.add(element, features);
      kinds.add(element, features);
      var reading = new Reading(element, match, features, weights.score(features));
      // This is no part of its own score, since people also count what they can't tap.
      reading.place().put("unusable", !usable.test(element));
      readings.add(reading);
    }
    markIfAlone("only_rival", Reading.fitting(readings, RIVAL_MARGIN), description);
    if (!description.name().isEmpty()) {
      List<Reading> whole =
          readings.stream().filter(reading -> reading.name().whole()).collect(toList());
      markIfAlone("only_one_with_all_words", whole, description);
    }
    return readings;
  }

  /** Marks the readings if they all lead to one control. */
  private static void markIfAlone(String feature, List<Reading> readings, Description description) {
    if (readings.stream()
            .map(
                reading ->
                    requireNonNullElse(reading.element().control(), reading.element().node()))
            .distinct()
            .count()
        == 1) {
      readings.forEach(
          reading ->
              reading.place().put(feature + (description.isLocated() ? ".located" : ""), true));
    }
  }

  private List<Reading> byLandmark(
      Description description, Term.Relation relation, Ranked landmark, List<Reading> elements) {
    UiElement anchor = landmark.reading.element();
    var towards = new LandmarkFeatures(scene, relation, anchor);
    List<Reading> readings =
        neighbours(anchor, elements).map(reading -> reading.by(anchor)).collect(toList());
    List<Reading> inRegion =
        readings.stream().filter(reading -> towards.holds(reading.element())).collect(toList());
    towards.add(readings, Reading.fitting(inRegion, RIVAL_MARGIN), description.count().isGiven());
    List<String> unaccounted = landmark.reading.unaccounted();
    List<String> allWords = requireNonNull(description.landmark()).allWords();
    for (Reading reading : readings) {
      reading
          .place()
          .put("landmark.log_probability", Math.log(landmark.probability))
          .put(
              "landmark.is_an_input",
              anchor.shape().isInput() && requireNonNull(description.landmark()).kind() == null)
          .put("landmark.is_unexplained", !unaccounted.isEmpty())
          .put(
              "landmark.label_share",
              landmark.reading.name().whole() ? landmark.reading.name().labelShare() : 0);
      reading.failsToMeet(towards.holds(reading.element()) ? unaccounted : allWords);
    }
    addSidesAndCount(description, readings, towards::holds);
    return readings;
  }

  /** In document order. */
  private static Stream<Reading> neighbours(UiElement landmark, List<Reading> elements) {
    ToIntFunction<Reading> gap =
        reading ->
            reading.area().gapAcross(landmark.area()) + reading.area().gapDown(landmark.area());
    int farthest =
        elements.stream()
            .mapToInt(gap)
            .sorted()
            .skip(MAX_NEIGHBOURS)
            .findFirst()
            .orElse(Integer.MAX_VALUE);
    return elements.stream().filter(reading -> gap.applyAsInt(reading) <= farthest);
  }

  /** Returns false if an ordinal was said, and no way of counting reaches it. */
  private boolean addSidesAndCount(
      Description description, List<Reading> readings, Predicate<UiElement> inRegion) {
    Set<Term.Side> sides = description.sides();
    boolean counted = description.count().isGiven();
    String group =
        counted ? "counted_side" : description.landmark() != null ? "landmark_side" : "side";
    SideFeatures.add(scene, group, sides, readings, Reading.fitting(readings, RIVAL_MARGIN));
    List<Reading> there = new ArrayList<>();
    for (Reading reading : readings) {
      if (!SideFeatures.holds(scene, reading.area(), sides)) {
        reading.failsToMeet(description.wordsOf(Part.SIDES));
      } else if (inRegion.test(reading.element())) {
        there.add(reading);
      }
    }
    if (!counted) {
      return true;
    }
    if (!there.stream().allMatch(Reading::isOfAnotherKind)) {
      there.removeIf(Reading::isOfAnotherKind);
    }
    Set<Reading> hits =
        new CountFeatures(scene, description)
            .add(Reading.fitting(there, COUNTED_MARGIN), Reading.fitting(there, RIVAL_MARGIN));
    readings.stream()
        .filter(reading -> !hits.contains(reading))
        .forEach(reading -> reading.failsToMeet(description.wordsOf(Part.COUNT)));
    return !hits.isEmpty();
  }

  private static Features noneOfThese(Description description, List<Reading> elements) {
    int words = description.name().size();
    boolean noWordFound =
        words > 0
            && elements.stream().allMatch(reading -> reading.name().missing().size() >= words);
    boolean bare = description.kind() == null && !description.isLocated();
    Term.Kind kind = description.kind();
    return new Features()
        .put("none." + (kind == null ? "NONE" : kind.name()), true)
        .put("none.elements", Math.log1p(elements.size()))
        .put(bare ? "none.no_word_found.bare" : "none.no_word_found", noWordFound)
        .put("none.named", !description.name().isEmpty())
        .put("none.name_length", Math.log1p(description.name().size()))
        .put("none.sides", description.sides().size())
        .put("none.counted", description.count().isGiven())
        .put("none.landmark", description.landmark() != null);
  }
}

package org.sayso.engine.route;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import org.sayso.core.rank.Features;

/** What the ranker knows of a goal, and of the chance that the command means none in this app. */
final class GoalFeatures {
  /** Counts of words are cut off here, and scaled to 1. */
  private static final double MANY_WORDS = 3;

  private static final double MANY_STEPS = 8;

  private final RouteQuery query;
  private final List<Goal> rivals;

  private final List<String> moods = new ArrayList<>();

  GoalFeatures(RouteQuery query, List<Goal> rivals) {
    this.rivals = rivals;

    this.query = query;
    Polarity polarity = query.polarity();
    addMood("off", !polarity.negations().isEmpty());
    addMood("on", polarity.on() != 0);
    addMood("look", query.wordsOf(RouteWords.LOOK) != 0);
    addMood("set", query.wordsOf(RouteWords.SET) != 0);
    addMood("number", query.words().stream().anyMatch(Word::isNumber));
  }

  private void addMood(String mood, boolean holds) {
    if (holds) {
      moods.add(mood);
    }
  }

  Features of(Goal goal) {
    var features = new Features();
    addWords(features, goal);
    addName(features, goal);
    addValue(features, goal);
    String kind = goal.kind().name().toLowerCase(Locale.ROOT);
    features.put("kind." + kind, true);
    moods.forEach(mood -> features.put("kind." + kind + "." + mood, true));
    return features
        .put("meaning.name", query.likeness(List.of(goal.name())))
        .put("meaning.opener_and_name", query.likeness(List.of(goal.opener(), goal.name())))
        .put("path.steps", goal.path().length() / MANY_STEPS);
  }

  /** Where each of the command's words is found. A word counts for the first place that has it. */
  private void addWords(Features features, Goal goal) {
    long unsaid = goal.unsaid() & ~goal.implied();
    double nearName = sum(unsaid, at -> query.matcher().nearness(at, goal.name()));
    double near = sum(unsaid, goal::nearness);
    double all = Math.max(1, query.weight(-1));
    long opener = goal.opener().saying() & ~goal.onTargets();
    long first = query.first();
    features
        .put("words.in_name", query.share(goal.onTargets()))
        .put("words.in_opener", query.share(opener))
        .put("words.on_path", query.share(goal.named() & ~goal.onTargets() & ~opener))
        .put("words.in_context", query.share(goal.said() & ~goal.named() & ~opener))
        .put("words.imply_name", query.share(goal.implied() & goal.name().implying()))
        .put("words.imply_context", query.share(goal.implied() & ~goal.name().implying()))
        .put("words.near_name", nearName / all)
        .put("words.near_context", (near - nearName) / all)
        .put("words.rare_in_name", count(sum(goal.onTargets() & query.mattering(), query::rarity)))
        .put("words.left_over", count(Long.bitCount(unsaid) - near))
        .put("words.left_for_other_labels", count(sum(unsaid, at -> query.isInTheApp(at) ? 1 : 0)))
        .put("words.foreign", count(Long.bitCount(goal.foreign() & unsaid)))
        .put("words.left_without_a_verb", query.verbs() == 0 ? count(Long.bitCount(unsaid)) : 0)
        .put(
            "words.just_the_name",
            goal.name().isWhole() && Masks.isWithin(query.mattering(), goal.onTargets()))
        .put(
            "words.times_name",
            query.share(goal.said() | goal.implied())
                * goal.name().share(goal.name().said() | goal.name().implied()))
        .put(
            "words.fewer_than_a_rival",
            rivals.stream().anyMatch(rival -> explainsMore(rival, goal)))
        .put("words.first_in_name", (goal.onTargets() & first) != 0)
        .put("words.number_left", (unsaid & Masks.of(query.words(), Word::isNumber)) != 0);
  }

  private boolean explainsMore(Goal rival, Goal goal) {
    long theirs = rival.named() & query.mattering();
    long ours = (goal.said() | goal.implied()) & query.mattering();
    return theirs != ours && Masks.isWithin(ours, theirs);
  }

  /** How much of the goal's own label the command has. */
  private void addName(Features features, Goal goal) {
    LabelMatch name = goal.name();
    features
        .put("name.spelled", name.share(name.spelled()))
        .put("name.by_synonym", name.share(name.said() & ~name.spelled()))
        .put("name.implied", name.share(name.implied()))
        .put("name.near", name.nearness())
        .put("name.whole", name.isWhole())
        .put("name.core", name.coreIsSaid(name.said() | name.implied()))
        .put("name.unsaid", count(name.weight(~name.said() & ~name.implied())))
        .put("name.in_order", count(pairsInOrder(name)))
        .put("name.only_padding", (goal.onTargets() & query.mattering()) == 0)
        .put(
            "name.only_as_the_way",
            name.saying() != 0 && Masks.isWithin(name.saying(), goal.path().named()))
        .put("name.lacks_a_number", name.lacksANumber())
        .put("name.opposed", name.opposed());
  }

  /** Value and direction, apart from the topic. */
  private void addValue(Features features, Goal goal) {
    boolean negated = moods.contains("off");
    LabelMatch opener = goal.opener();
    if (goal.kind() == Goal.Kind.OPTION) {
      double value = goal.name().share(goal.valueSaid());
      double topic = opener.share(opener.said() | opener.implied()) + opener.nearness();
      features
          .put("option.value", value)
          .put("option.no_value", value == 0 && goal.name().implied() == 0)
          .put("option.number_without_topic", !goal.topicIsSaid() && goal.isANumber())
          .put("option.topic", topic)
          .put("option.value_and_topic", value * topic)
          .put("option.singled_out", goal.isSingledOut())
          .put("option.rejected", goal.isRejected())
          .put("option.negative", goal.isNegative() && negated)
          .put("option.opposite_of_rejected", goal.name().opposed() && goal.rejected() != 0)
          .put(
              "option.another_said",
              goal.options().stream()
                  .anyMatch(
                      other -> other.isWhole() && !Masks.isWithin(other.saying(), goal.said())));
    } else if (goal.kind() == Goal.Kind.CHOOSER) {
      features.put("chooser.value_said", goal.options().stream().anyMatch(LabelMatch::isWhole));
    } else if (goal.kind() != Goal.Kind.SWITCH) {
      features
          .put("button.rejected", goal.isRejected() && !query.isAToggle(goal.name()))
          .put(
              "button.toggles_as_asked",
              query.isAToggle(goal.name()) && (negated || moods.contains("on")))
          .put(
              "button.negative_unasked",
              goal.isNegative()
                  && goal.valueSaid() == goal.name().said()
                  && !negated
                  && !goal.name().isWhole());
    }
  }

  /** Tells "low to high" from "high to low". */
  private int pairsInOrder(LabelMatch name) {
    int pairs = 0;
    long previous = 0;
    for (Word part : name.label()) {
      if (part.weight() > 0) {
        long here = query.matcher().saying(part);
        pairs += previous != 0 && (here & ~Masks.before(previous << 1)) != 0 ? 1 : 0;
        previous = here;
      }
    }
    return pairs;
  }

  Features ofNone() {

    return new Features()
        .put("none", true)
        .put("none.opens_with_a_verb", query.opensWithAVerb())
        .put("none.opens_with_a_stop_word", query.first() != 1)
        .put("none.talk", count(Long.bitCount(query.wordsOf(RouteWords.TALK))))
        .put("none.words", count(Long.bitCount(query.mattering()) / 2.0));
  }

  private static double sum(long words, IntToDoubleFunction value) {
    return Masks.positions(words).mapToDouble(value).sum();
  }

  private static double count(double words) {
    return Math.min(words, MANY_WORDS) / MANY_WORDS;
  }
}

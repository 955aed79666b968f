package org.sayso.benchmarks.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sayso.core.rank.Features;

class FitterTest {
  private static Example choice(String app, String feature, int right) {
    return new Example(
        app,
        List.of(new Features().put(feature, true), new Features().put("none", true)),
        Set.of(right));
  }

  @Test
  void givesACandidateTheProbabilityWithWhichItWasRight() {
    List<Example> examples = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      examples.add(choice("mail", "sameLabel", i < 80 ? 0 : 1));
    }
    double[] likely = Fitter.fit(examples, 0.001).probabilities(examples.get(0).candidates());
    assertThat(likely[0]).isCloseTo(0.8, within(0.01));
  }

  @Test
  void learnsNothingFromTheAppThatItJudges() {
    List<Example> ownFeatures = new ArrayList<>();
    List<Example> sharedFeatures = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String app = "app" + i % 3;
      String feature = i % 2 == 0 ? "good" : "bad";
      ownFeatures.add(choice(app, app + feature, i % 2));
      sharedFeatures.add(choice(app, feature, i % 2));
    }
    assertThat(new Validation(ownFeatures, 0.1).right(0.9)).isZero();
    assertThat(new Validation(sharedFeatures, 0.1).right(0.9)).isOne();
  }
}

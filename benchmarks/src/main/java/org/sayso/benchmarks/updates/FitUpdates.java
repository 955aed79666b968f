package org.sayso.benchmarks.updates;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sayso.benchmarks.fit.Dice;
import org.sayso.benchmarks.fit.Example;
import org.sayso.benchmarks.fit.Fitter;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.match.ElementMatcher;
import org.sayso.core.rank.Weights;
import org.sayso.core.screen.Screen;
import org.sayso.vectors.EnglishVectors;

/** Fits the element matcher's weights. Run it from the project's root; see docs/fitting.md. */
public final class FitUpdates {
  private static final Path WEIGHTS = Path.of("core/src/main/resources/org/sayso/core/match");
  private static final int UPDATES_OF_AN_APP = 28;
  private static final int UPDATES_OF_A_WEB_SCREEN = 3;
  private static final double PENALTY = 0.5;

  /** How often a screen is compared with any of the new version's, as a caller may by mistake. */
  private static final double OTHER_SCREEN = 0.08;

  /** One app in so many is left out of a first fit, to measure it. */
  private static final int LEFT_OUT = 4;

  private FitUpdates() {}

  public static void main(String[] args) throws IOException {
    List<ScreenUpdate> all = generate();
    List<String> apps = all.stream().map(ScreenUpdate::app).distinct().toList();
    Map<Boolean, List<ScreenUpdate>> leftOut =
        all.stream().collect(partitioningBy(update -> apps.indexOf(update.app()) % LEFT_OUT == 0));
    report(requireNonNull(leftOut.get(true)), fit(requireNonNull(leftOut.get(false))));
    List<Weights> rounds = fit(all);

    Files.writeString(WEIGHTS.resolve("alone.properties"), rounds.get(0).toProperties());
    Files.writeString(WEIGHTS.resolve("jointly.properties"), rounds.get(1).toProperties());
  }

  private static List<ScreenUpdate> generate() {
    List<ScreenUpdate> updates = new ArrayList<>();
    for (Blueprint app : Blueprint.ALL) {
      var dice = new Dice(app.name());
      for (int i = 0; i < UPDATES_OF_AN_APP; i++) {
        Release first = Release.first(app, dice);
        Map<String, Widget.Drawn> olds = DrawnApp.of(first, dice).screens();
        Map<String, Widget.Drawn> nows = DrawnApp.of(first.next(dice), dice).screens();
        for (String name : Sets.intersection(olds.keySet(), nows.keySet())) {
          String other = dice.chance(OTHER_SCREEN) ? dice.oneOf(List.copyOf(nows.keySet())) : name;
          updates.add(
              new ScreenUpdate(
                  app.name(), requireNonNull(olds.get(name)), requireNonNull(nows.get(other))));
        }
      }
    }
    var dice = new Dice(WebScreens.APP);
    for (Screen screen : WebScreens.all()) {
      for (int i = 0; i < UPDATES_OF_A_WEB_SCREEN; i++) {
        updates.add(
            new ScreenUpdate(
                WebScreens.APP, WebScreens.asItIs(screen), WebScreens.changed(screen, dice)));
      }
    }
    return updates;
  }

  /** The second round is fitted on what the first makes of the neighbours, mistakes included. */
  private static List<Weights> fit(List<ScreenUpdate> updates) {
    Weights alone = Fitter.fit(examples(updates, List.of()), PENALTY, FitUpdates::signOf);
    Weights jointly = Fitter.fit(examples(updates, List.of(alone)), PENALTY, FitUpdates::signOf);
    return List.of(alone, jointly, jointly);
  }

  /** What two elements have in common never speaks against a match, nor a difference for one. */
  static int signOf(String feature) {
    if (feature.matches("none.*|.*\\.(pair|upheaval)")) {
      return 0;
    }
    return feature.matches(
            ".*(other_[il]|another|lost|gained|claimed|only_one|out_of|_and_control).*")
        ? -1
        : 1;
  }

  private static List<Example> examples(List<ScreenUpdate> updates, List<Weights> earlier) {
    ElementMatcher matcher = matcher(earlier);
    return updates.stream()
        .flatMap(
            update ->
                matcher.choices(update.old(), update.now(), earlier.size()).stream()
                    .filter(choice -> !choice.candidates().isEmpty())
                    .filter(choice -> update.isKnown(choice.old()))
                    .map(update::example))
        .toList();
  }

  private static ElementMatcher matcher(List<Weights> rounds) {
    return new ElementMatcher(RiskyWords.builtIn(), EnglishVectors.get(), rounds);
  }

  /** Judges the whole matcher, with its assignment and its conflicts. */
  private static void report(List<ScreenUpdate> updates, List<Weights> rounds) {
    var calibration = new Calibration();
    for (ScreenUpdate update : updates) {
      update.old().all().stream()
          .filter(update::isKnown)
          .forEach(element -> calibration.addElement(update.survives(element)));
      matcher(rounds).picks(update.old(), update.now(), Calibration.LOWEST).stream()
          .filter(pick -> update.isKnown(pick.old()))
          .forEach(
              pick ->
                  calibration.addPick(pick.probability(), update.isRight(pick.old(), pick.now())));
    }
    System.out.println("Elements, on apps left out\n" + calibration);
  }
}

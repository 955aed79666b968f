package org.sayso.benchmarks.updates;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.sayso.benchmarks.fit.Dice;
import org.sayso.benchmarks.fit.Example;
import org.sayso.benchmarks.fit.Fitter;
import org.sayso.benchmarks.fit.Validation;
import org.sayso.core.screen.Node;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.AppAnalysis;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.fleet.migration.MappedVersion;
import org.sayso.fleet.migration.MovedControls;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.proto.Scrape;

/** Fits the ranker of moved controls. It builds on the element matcher, so fit that first. */
public final class FitMoves {
  private static final Path WEIGHTS =
      Path.of("fleet/src/main/resources/org/sayso/fleet/migration/moves.properties");

  private static final int UPDATES_OF_AN_APP = 45;
  private static final double PENALTY = 0.15;

  /** The shares of an app's screens that somebody visited. */
  private static final List<Double> COVERAGE = List.of(0.5, 0.8, 1.0);

  /** How often the taps between screens were reported too. */
  private static final double WITH_TAPS = 0.7;

  private FitMoves() {}

  public static void main(String[] args) throws IOException {
    List<Example> examples = new ArrayList<>();
    for (Blueprint app : Blueprint.ALL) {
      var dice = new Dice("moves of " + app.name());
      for (int i = 0; i < UPDATES_OF_AN_APP; i++) {
        Release first = Release.first(app, dice);
        examples.addAll(
            examples(app, DrawnApp.of(first, dice), DrawnApp.of(first.next(dice), dice), dice));
      }
    }
    System.out.println(new Validation(examples, PENALTY, FitUpdates::signOf));
    Files.writeString(WEIGHTS, Fitter.fit(examples, PENALTY, FitUpdates::signOf).toProperties());
  }

  private static List<Example> examples(Blueprint app, DrawnApp old, DrawnApp now, Dice dice) {
    double coverage = dice.oneOf(COVERAGE);
    boolean withTaps = dice.chance(WITH_TAPS);
    Map<Node, String> keys = new HashMap<>();
    Optional<MappedVersion> before = upload(old, coverage, withTaps, dice, keys);
    Optional<MappedVersion> after = upload(now, coverage, withTaps, dice, keys);
    if (before.isEmpty() || after.isEmpty()) {
      return List.of();
    }
    return MovedControls.choices(before.get(), after.get()).stream()
        .map(
            choice ->
                Example.of(
                    app.name(),
                    choice.features(),
                    Iterables.indexOf(
                        choice.candidates(),
                        is -> Objects.equals(keys.get(is.node()), keys.get(choice.old().node())))))
        .toList();
  }

  /** What the fleet makes of a publisher's visit. Adds the key of each of its nodes. */
  private static Optional<MappedVersion> upload(
      DrawnApp app, double coverage, boolean withTaps, Dice dice, Map<Node, String> keys) {
    Map<Scrape, Widget.Drawn> visited = new LinkedHashMap<>();
    app.screens().values().stream()
        .filter(drawn -> dice.chance(coverage))
        .forEach(drawn -> visited.put(Scrapes.encode(drawn.screen()), drawn));
    List<Scrape> scrapes = new ArrayList<>(visited.keySet());
    app.steps().stream()
        .map(Scrapes::encode)
        .filter(step -> withTaps && visited.containsKey(Scrapes.withoutStep(step)))
        .filter(step -> visited.containsKey(Scrapes.after(step)))
        .forEach(scrapes::add);
    if (scrapes.isEmpty()) {
      return Optional.empty();
    }
    var evidence = new Evidence(scrapes.get(0).getPackageName(), scrapes, List.of(), Set.of());
    MappedVersion version = AppAnalysis.of(evidence, AppSnapshot.DEFAULT_K).mapped().get(0);
    for (ObservedScreen observed : version.version().screens()) {
      Widget.Drawn drawn = requireNonNull(visited.get(observed.scrape()));
      observed.screen().nodes().forEach(node -> keys.put(node, drawn.keyOf(node)));
    }
    return Optional.of(version);
  }
}

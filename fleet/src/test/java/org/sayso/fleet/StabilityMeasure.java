package org.sayso.fleet;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sayso.core.io.Json;
import org.sayso.core.io.TextFiles;
import org.sayso.core.read.Crawl;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PriorStability;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.fleet.stability.Stability;

/**
 * Measures how well stability predicts an element's return, on a folder of DroidBot crawls.
 * docs/stability-and-migrations.md gives the method.
 */
public final class StabilityMeasure {
  /** A visit, and the screen that it was to by DroidBot's own account. */
  private record Seen(Screen screen, String truth) {}

  /** One element of an earlier visit, and one later visit to its screen. */
  private record Trial(double measured, double prior, boolean sayable, boolean returned) {}

  private final List<Trial> trials = new ArrayList<>();
  private int elements;

  private StabilityMeasure() {}

  public static void main(String[] args) throws IOException {
    List<List<Seen>> crawls = new ArrayList<>();
    try (Stream<Path> folders = Files.list(Path.of(args[0]))) {
      folders.sorted().filter(Crawl::isAt).forEach(folder -> crawls.add(visitsIn(folder)));
    }
    for (int percent : List.of(33, 50, 67)) {
      var measure = new StabilityMeasure();
      for (List<Seen> visits : crawls) {
        int cut = visits.size() * percent / 100;
        measure.add(visits.subList(0, cut), visits.subList(cut, visits.size()));
      }
      System.out.printf("First %d%% as evidence, %d elements%n", percent, measure.elements);
      print("all nodes", measure.trials);
      print("labels and controls", measure.trials.stream().filter(Trial::sayable).toList());
    }
  }

  /** The app's own screens in the order in which the crawler arrived at them. */
  private static List<Seen> visitsIn(Path folder) {
    Crawl crawl = Crawl.read(folder, 1);
    Map<String, String> truths = new HashMap<>();
    for (Path file : ScreenFiles.list(folder.resolve("states"))) {
      Json state = TextFiles.parse(file, Json::parse);
      truths.putIfAbsent(
          state.string("state_str"),
          state.string("foreground_activity", "") + state.string("state_str_content_free"));
    }
    List<Seen> visits = new ArrayList<>();
    String app = crawl.packageName();
    String last = "";
    for (Path file : ScreenFiles.list(folder.resolve("events"))) {
      Json event = TextFiles.parse(file, Json::parse);
      for (String id : List.of(event.string("start_state", ""), event.string("stop_state", ""))) {
        Screen screen = crawl.states().get(id);
        if (!id.equals(last) && screen != null && screen.packageName().equals(app)) {
          visits.add(new Seen(screen, truths.get(id)));
        }
        last = id;
      }
    }
    return visits;
  }

  private void add(List<Seen> earlier, List<Seen> later) {
    // As after an upload: a screen that was seen twice, to the letter, is evidence once.
    Map<String, Stability.Score> scores =
        Stability.measure(
            earlier.stream()
                .map(seen -> Scrapes.encode(seen.screen))
                .distinct()
                .map(scrape -> ObservedScreen.ofPublisher(scrape, text -> text))
                .sorted(Comparator.comparing(observed -> observed.reporter().id()))
                .toList());
    Set<String> tried = new HashSet<>();
    for (Seen seen : earlier) {
      List<Set<String>> returns =
          later.stream()
              .filter(visit -> visit.truth.equals(seen.truth))
              .<Set<String>>map(
                  visit ->
                      visit.screen.nodes().stream().map(StabilityMeasure::looks).collect(toSet()))
              .toList();
      for (Node node : seen.screen.nodes()) {
        String hash = seen.screen.hash(node);
        if (!returns.isEmpty() && scores.containsKey(hash) && tried.add(seen.truth + hash)) {
          elements++;
          for (Set<String> present : returns) {
            trials.add(
                new Trial(
                    scores.get(hash).stability(),
                    PriorStability.of(node),
                    node.view().hasLabel() || node.is(Trait.CLICKABLE),
                    present.contains(looks(node))));
          }
        }
      }
    }
  }

  private static String looks(Node node) {
    View view = node.view();
    return String.join("\n", view.className(), view.resourceId(), view.text(), view.description());
  }

  private static void print(String name, List<Trial> trials) {
    System.out.printf(
        Locale.ROOT,
        "  %s: %d trials, %.1f%% return; AUC measured %.3f, prior %.3f%n",
        name,
        trials.size(),
        100.0 * trials.stream().filter(Trial::returned).count() / trials.size(),
        auc(trials, Trial::measured),
        auc(trials, Trial::prior));
  }

  /** The chance that what returned scores above what did not. A tie counts half. */
  private static double auc(List<Trial> trials, ToDoubleFunction<Trial> score) {
    SortedMap<Double, List<Trial>> byScore =
        trials.stream()
            .collect(Collectors.groupingBy(score::applyAsDouble, TreeMap::new, toList()));
    double wins = 0;
    double missing = 0;
    for (List<Trial> tied : byScore.values()) {
      long returned = tied.stream().filter(Trial::returned).count();
      wins += returned * (missing + (tied.size() - returned) / 2.0);
      missing += tied.size() - returned;
    }
    return wins / (missing * (trials.size() - missing));
  }
}

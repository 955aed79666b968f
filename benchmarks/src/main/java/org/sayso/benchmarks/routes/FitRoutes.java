package org.sayso.benchmarks.routes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sayso.benchmarks.fit.Example;
import org.sayso.benchmarks.fit.Fitter;
import org.sayso.benchmarks.fit.Validation;
import org.sayso.benchmarks.routes.WrittenApp.Task;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.route.Control;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.core.text.Folding;
import org.sayso.core.text.WordVectors;
import org.sayso.engine.language.Language;
import org.sayso.engine.route.AppMap;
import org.sayso.engine.route.Goal;
import org.sayso.engine.route.Planner;
import org.sayso.engine.route.Shortlist;

/**
 * Writes the weights that rank a route's goals, with word vectors and without. Run it from the
 * project's root.
 */
public final class FitRoutes {
  private static final Path WEIGHTS =
      Path.of("device-runtime/engine/src/main/resources/org/sayso/engine/route");
  private static final double PENALTY = 1;

  /** One task in so many is also said to an app that lacks its goal, or has a gap in its graph. */
  private static final int ONE_IN = 5;

  /** Of overheard talk and of requests for the assistant, each app hears this many. */
  private static final int STRAY_SENTENCES = 6;

  private static final int MIN_TELLING_LENGTH = 4;

  private static final List<String> WAYS_TO_NAME =
      List.of("", "open ", "go to ", "change the ", "show me the ");

  private final Planner planner;
  private final Random random = new Random(1);
  final List<Example> examples = new ArrayList<>();
  private int notShortlisted;

  FitRoutes(WordVectors vectors) {
    planner = new Planner(Language.builtIn(), () -> vectors);
    List<String> talk = WrittenApp.lines("talk");
    List<String> requests =
        AvaFile.builtIn("intents").intents().stream()
            .flatMap(intent -> intent.phrases().stream())
            .toList();
    for (WrittenApp app : WrittenApp.all()) {
      var whole = new Mapped(app, control -> false);
      app.tasks.forEach(task -> addVariants(whole, task));
      addStray(whole, talk);
      addStray(whole, requests);
    }
  }

  record Mapped(WrittenApp app, Outline start, AppMap map) {
    Mapped(WrittenApp app, Predicate<Control> gone) {
      this(app, app.without(gone));
    }

    private Mapped(WrittenApp app, Graph graph) {
      this(app, requireNonNull(graph.places().get(0)), new AppMap(List.of(graph)));
    }

    Shortlist shortlist(Planner planner, String words) {
      return planner.shortlist(words, app.name, start, List.of(), map, Set.of());
    }
  }

  private void addVariants(Mapped whole, Task task) {
    Control goal = task.goal();
    add(whole, task.words(), goal);
    List<Control> taps = task.taps();
    boolean isValue = goal.kind() == Control.Kind.OPTION;
    Control setting = isValue ? taps.get(taps.size() - 2) : goal;
    if (sometimes()) {
      add(new Mapped(whole.app, setting::equals), task.words(), null);
    }
    if (isValue && sometimes()) {
      // Nobody has opened the dialog yet, so the row that opens it is as far as the graph goes.
      add(
          new Mapped(whole.app, control -> control.kind() == Control.Kind.OPTION),
          task.words(),
          setting);
    }
    if (taps.size() > 2 && sometimes()) {
      String page = taps.get(1 + random.nextInt(taps.size() - 2)).name();
      add(
          whole,
          random.nextBoolean()
              ? "go to " + page + " and " + task.words()
              : task.words() + " in " + page,
          goal);
    }
    if (sometimes()) {
      add(whole, isValue ? setting.name() + " " + goal.name() : goal.name(), goal);
    }
    Control opener = taps.get(Math.max(0, taps.size() - 2));
    if (!opener.equals(goal) && sometimes()) {
      add(whole, WAYS_TO_NAME.get(random.nextInt(WAYS_TO_NAME.size())) + opener.name(), opener);
    }
  }

  /** Only a sentence that shares a word with the app has anything to teach. */
  private void addStray(Mapped whole, List<String> sentences) {
    Set<String> known =
        whole.app.tasks.stream()
            .flatMap(task -> task.taps().stream())
            .flatMap(tap -> Folding.words(tap.name()).stream())
            .filter(word -> word.length() >= MIN_TELLING_LENGTH)
            .collect(toSet());
    List<String> shuffled = new ArrayList<>(sentences);
    Collections.shuffle(shuffled, random);
    shuffled.stream()
        .filter(sentence -> !Collections.disjoint(known, Folding.words(sentence)))
        .limit(STRAY_SENTENCES)
        .forEach(sentence -> add(whole, sentence, null));
  }

  private boolean sometimes() {
    return random.nextInt(ONE_IN) == 0;
  }

  /** {@code meant} is null for words that mean nothing in the app. */
  private void add(Mapped mapped, String words, @Nullable Control meant) {
    Shortlist shortlist = mapped.shortlist(planner, words);
    List<Goal> goals = shortlist.goals();
    Set<Integer> right =
        meant == null
            ? Set.of(goals.size())
            : IntStream.range(0, goals.size())
                .filter(at -> goals.get(at).targets().contains(meant))
                .boxed()
                .collect(toSet());
    if (right.isEmpty()) {
      notShortlisted++;
    } else {
      examples.add(new Example(mapped.app.name, shortlist.features(), right));
    }
  }

  public static void main(String[] args) throws IOException {
    for (WordVectors vectors : List.of(Language.builtIn().vectors(), WordVectors.NONE)) {
      var fit = new FitRoutes(vectors);
      String file = Planner.weightsFile(vectors);
      System.out.printf(
          "%s: %d goals were not shortlisted%n%s",
          file, fit.notShortlisted, new Validation(fit.examples, PENALTY));
      Files.writeString(WEIGHTS.resolve(file), Fitter.fit(fit.examples, PENALTY).toProperties());
    }
  }
}

package org.sayso.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.sayso.core.route.Control;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.core.route.OutlineReader;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.route.AppMap;
import org.sayso.engine.route.Planner;
import org.sayso.engine.route.Route;

/** Planning in an app of 2,000 controls: 100 screens of 20, three levels below the first. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields in.
public class PlanBenchmark {
  private static final int PLACES = 100;
  private static final int CONTROLS = 20;
  private static final int BRANCHES = 5;

  /** Few enough that each word of a command is on dozens of controls. */
  private static final List<String> WORDS =
      List.of(
          ("font size theme colour sound volume alarm snooze backup folder sync account privacy network data storage cache language keyboard"
                  + " battery widget badge preview quality speed layout grid history filter label contact calendar reminder weekly daily night photo"
                  + " video audio camera flash timer zoom border shadow margin spacing cursor gesture")
              .split(" ", -1));

  private final Random random = new Random(1);
  private final List<String> commands = new ArrayList<>();
  private Graph graph;
  private AppMap map;
  private Planner planner;
  private Screen first;
  private int next;

  @Setup
  public void drawTheApp() {
    Map<Integer, Outline> places = new TreeMap<>();
    List<Graph.Edge> edges = new ArrayList<>();
    for (int place = 0; place < PLACES; place++) {
      Screen screen = page(place);
      first = place == 0 ? screen : first;
      Outline outline = new OutlineReader(screen).outline();
      places.put(place, outline);
      List<Control> controls = outline.controls();
      if (place > 0) {
        int parent = (place - 1) / BRANCHES;
        Control opener = requireNonNull(places.get(parent)).controls().get((place - 1) % BRANCHES);
        edges.add(new Graph.Edge(parent, opener.key(), place, 9, 10));
        // A cross link, as real apps have.
        edges.add(
            new Graph.Edge(place, controls.get(BRANCHES).key(), random.nextInt(PLACES), 5, 10));
        commands.add("set the " + opener.label() + " to " + controls.get(CONTROLS - 1).label());
      }
    }
    graph = new Graph(places, edges);
    map = new AppMap(List.of(graph));
    planner = new Planner(Language.builtIn());
  }

  private Screen page(int place) {
    var screen = new Screen.Builder(1);
    int root =
        screen.addWindow(
            "org.example.big",
            new View(
                "android.widget.FrameLayout", "", "", "", "", new Bounds(0, 0, 1000, 2200), 0, 0));
    for (int row = 0; row <= CONTROLS; row++) {
      String label =
          WORDS.get(random.nextInt(WORDS.size())) + " " + WORDS.get(random.nextInt(WORDS.size()));
      screen.addChild(
          root,
          new View(
              "android.widget.TextView",
              "org.example.big:id/p" + place + "_" + row,
              label,
              "",
              "",
              new Bounds(0, 100 * row, 1000, 100 * row + 100),
              row,
              Trait.CLICKABLE.bitIf(row > 0)));
    }
    return screen.build();
  }

  /** From the words and the screen to the route. */
  @Benchmark
  public Route plan() {
    return plan(map);
  }

  /** The first plan after a tap or a sync has changed the graph. */
  @Benchmark
  public Route planOnANewMap() {
    return plan(new AppMap(List.of(graph)));
  }

  private Route plan(AppMap on) {
    return planner
        .plan(
            Words.of(commands.get(next++ % commands.size())),
            first.packageName(),
            new OutlineReader(first),
            on,
            List.of(),
            Set.of())
        .orElseThrow();
  }
}

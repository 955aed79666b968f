package org.sayso.benchmarks.routes;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.route.Control;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.core.text.Folding;
import org.sayso.engine.route.DesiredState;

/**
 * An app's graph and its tasks, read from an outline with a line for each control. What is indented
 * under a control is on the page that it opens.
 *
 * <pre>
 * app org.example.mail          starts an app
 * Signature | None              a button, with a summary
 * More options ...              opens a menu or dialog
 * Density {Default, Compact}    opens a dialog of options; "OK" after it adds Cancel and OK
 * ~Vibrate  -Grid  &#64;Chats      a switch, an option, a tab
 * *Ann  #fab_add  = General     a row of content, an icon with only an id, a heading
 * … :: +buzz; -no buzzing       tasks that turn the switch on and off
 * … :: [Compact] fit more in    a task that picks an option
 * </pre>
 */
final class WrittenApp {
  private static final List<String> FILES =
      List.of("media", "talking", "organising", "outdoors", "tools", "wordy");
  private static final Pattern CONTROL =
      Pattern.compile(
          "([-~@*#]?)(.*?)(?: \\| (.*?))?(?: \\{(.*)\\}( OK)?)?( \\.\\.\\.)?(?: :: (.*))?");
  private static final Pattern TASK = Pattern.compile("([-+]?)(?:\\[(.*?)\\] )?(.*)");
  private static final int INDENT = 2;
  private static final int TIMES_TAKEN = 5;

  /**
   * @param taps from the first screen to the goal
   * @param state what is wanted of the goal, if it is a switch
   */
  record Task(String words, List<Control> taps, DesiredState state) {
    Control goal() {
      return taps.get(taps.size() - 1);
    }
  }

  private static final class Place {
    final int number;
    final String title;
    final boolean floats;
    final List<Control> way;
    final List<Control> controls = new ArrayList<>();
    String heading = "";

    Place(int number, String title, boolean floats, List<Control> way) {
      this.number = number;
      this.title = title;
      this.floats = floats;
      this.way = way;
    }
  }

  final String name;
  final List<Task> tasks = new ArrayList<>();
  private final List<Place> places = new ArrayList<>();
  private final List<Graph.Edge> edges = new ArrayList<>();

  private WrittenApp(String name, List<String> lines) {
    this.name = name;
    read(newPlace("", false, List.of()), lines);
  }

  static List<WrittenApp> all() {
    List<WrittenApp> apps = new ArrayList<>();
    for (String file : FILES) {
      for (String app :
          Splitter.onPattern("(?m)^app ")
              .omitEmptyStrings()
              .split(String.join("\n", lines(file)))) {
        List<String> lines = app.lines().toList();
        apps.add(new WrittenApp(lines.get(0), lines.subList(1, lines.size())));
      }
    }
    return apps;
  }

  /** Of a resource, without blank lines and comments. */
  static List<String> lines(String file) {
    try {
      return Resources.readLines(
              Resources.getResource(WrittenApp.class, file + ".txt"), StandardCharsets.UTF_8)
          .stream()
          .filter(line -> !line.isBlank() && !line.startsWith("//"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Place newPlace(String title, boolean floats, List<Control> way) {
    var place = new Place(places.size(), title, floats, way);
    places.add(place);
    return place;
  }

  private void read(Place place, List<String> lines) {
    for (int at = 0; at < lines.size(); ) {
      String line = lines.get(at++);
      List<String> beneath = new ArrayList<>();
      while (at < lines.size() && lines.get(at).startsWith(" ")) {
        beneath.add(lines.get(at++).substring(INDENT));
      }
      if (line.startsWith("= ")) {
        place.heading = line.substring(2);
      } else {
        add(place, line, beneath);
      }
    }
  }

  private void add(Place place, String line, List<String> beneath) {
    List<String> parts = parse(CONTROL, line);
    String mark = parts.get(0);
    String label = parts.get(1);
    List<String> options = Splitter.on(", ").omitEmptyStrings().splitToList(parts.get(3));
    // A row shows its present value, which may be any of them.
    String summary =
        options.isEmpty() || place.floats
            ? parts.get(2)
            : options.get(Math.floorMod(label.hashCode(), options.size()));
    Control control = control(place, mark, label, summary);
    place.controls.add(control);
    List<Control> way = with(place.way, control);
    List<String> inside = new ArrayList<>(beneath);
    options.forEach(option -> inside.add("-" + option));
    if (!parts.get(4).isEmpty()) {
      inside.addAll(List.of("Cancel", "OK"));
    }
    List<Control> opened = List.of();
    if (!inside.isEmpty()) {
      boolean floats = !options.isEmpty() || !parts.get(5).isEmpty();
      Place next = newPlace(floats ? "" : control.name(), floats, way);
      edges.add(new Graph.Edge(place.number, control.key(), next.number, TIMES_TAKEN, TIMES_TAKEN));
      read(next, inside);
      opened = next.controls;
    }
    for (String task : Splitter.on("; ").omitEmptyStrings().split(parts.get(6))) {
      List<String> said = parse(TASK, task);
      List<Control> taps =
          said.get(1).isEmpty()
              ? way
              : with(
                  way,
                  opened.stream()
                      .filter(option -> option.label().equals(said.get(1)))
                      .findFirst()
                      .orElseThrow());
      tasks.add(
          new Task(
              said.get(2), taps, said.get(0).equals("-") ? DesiredState.OFF : DesiredState.ON));
    }
  }

  private static List<String> parse(Pattern pattern, String line) {
    Matcher parts = pattern.matcher(line);
    if (!parts.matches()) {
      throw new IllegalArgumentException(line);
    }
    return IntStream.rangeClosed(1, parts.groupCount())
        .mapToObj(group -> Objects.toString(parts.group(group), ""))
        .toList();
  }

  private static Control control(Place place, String mark, String label, String summary) {
    Control.Kind kind =
        switch (mark) {
          case "~" -> Control.Kind.SWITCH;
          case "-" -> Control.Kind.OPTION;
          case "@" -> Control.Kind.TAB;
          default -> Control.Kind.BUTTON;
        };
    boolean isIcon = mark.equals("#");
    return new Control(
        place.number + "/" + label,
        kind,
        isIcon ? "" : label,
        summary,
        place.heading,
        isIcon ? label : "",
        mark.equals("*") ? "list" + place.number : "",
        place.number > 0 || mark.equals("*"),
        !RiskyWords.builtIn().risksOf(Folding.idWords(label)).isEmpty());
  }

  private static List<Control> with(List<Control> way, Control next) {
    return Stream.concat(way.stream(), Stream.of(next)).toList();
  }

  /** The app without some of its controls. Place 0 is its first screen. */
  Graph without(Predicate<Control> gone) {
    Map<Integer, Outline> outlines = new TreeMap<>();
    for (Place place : places) {
      List<Control> controls = place.controls.stream().filter(gone.negate()).toList();
      if (place.way.stream().noneMatch(gone) && !controls.isEmpty()) {
        outlines.put(
            place.number,
            new Outline(place.title, place.floats, false, Set.of("pane" + place.number), controls));
      }
    }
    return new Graph(outlines, edges);
  }
}

package org.sayso.engine.session;

import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Point;

/** An app of sketched screens, in which a tap on a label leads to another screen. */
final class SketchedApp {
  final List<String> tapped = new ArrayList<>();
  private final Phone phone;
  private final Map<String, Screen> screens = new HashMap<>();
  private final Map<String, String> links = new HashMap<>();
  private String at;

  SketchedApp(Phone phone) {
    this.phone = phone;
    phone.app = this::react;
  }

  SketchedApp page(String name, Sketch... controls) {
    screens.put(
        name,
        Sketch.screen(
            Stream.concat(Stream.of(text(name)), Stream.of(controls)).toArray(Sketch[]::new)));
    return this;
  }

  SketchedApp dialog(String name, Sketch... controls) {
    screens.put(name, Sketch.screen(group(controls).id("parentPanel")));
    return this;
  }

  SketchedApp screen(String name, Screen screen) {
    screens.put(name, screen);
    return this;
  }

  /** {@code by} is a label, or BACK, DOWN or UP. */
  SketchedApp link(String from, String by, String to) {
    links.put(from + "/" + by, to);
    return this;
  }

  /** Records every link in the device's graph, as a crawl would. */
  SketchedApp learned() {
    links.forEach(
        (link, to) -> {
          Screen from = screens.get(link.substring(0, link.indexOf('/')));
          String by = link.substring(link.indexOf('/') + 1);
          Action action =
              switch (by) {
                case "BACK" -> Action.Key.BACK;
                case "DOWN", "UP" -> new Action.Scroll(from.nodes().get(0), Direction.valueOf(by));
                default ->
                    new Action.Tap(
                        from.nodes().stream()
                            .filter(node -> node.takesTaps() && node.title().equals(by))
                            .findFirst()
                            .orElseThrow(),
                        new Point(0, 0));
              };
          phone.device.record(from, action, screens.get(to));
        });
    return this;
  }

  SketchedApp open(String name) {
    at = name;
    phone.screen = screens.get(name);
    tapped.clear();
    return this;
  }

  String at() {
    return at;
  }

  private Screen react(Action action) {
    String by =
        action instanceof Action.Tap tap
            ? tap.node().title()
            : action instanceof Action.Scroll scroll
                ? scroll.direction().name()
                : action instanceof Action.SetText edit
                    ? "=" + edit.text()
                    : action instanceof Action.OpenApp open ? open.app().name() : action.toString();
    if (!(action instanceof Action.Scroll)) {
      tapped.add(by);
    }
    at = links.getOrDefault(at + "/" + by, at);
    return screens.get(at);
  }

  static Sketch option(String label) {
    return toggle(label, false).ofClass("RadioButton");
  }

  static Sketch[] keypad() {
    return IntStream.range(0, 10)
        .mapToObj(digit -> Sketch.button("" + digit))
        .toArray(Sketch[]::new);
  }

  static Sketch people(String... names) {
    return list(Stream.of(names).map(name -> row(text(name))).toArray(Sketch[]::new))
        .ofClass("RecyclerView")
        .id("people");
  }
}

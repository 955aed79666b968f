package org.sayso.engine.session;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.ScreenObserver;
import org.sayso.sqlite.JdbcOpener;

/** A device and a driver that records what it is asked to do. */
final class Phone implements Driver {
  final List<Action> actions = new ArrayList<>();
  final List<Screen> scraped = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  final Device device;
  final Session session;
  Screen screen;
  Overlay overlay = Overlay.NONE;
  boolean live;
  InputType inputType = InputType.UNKNOWN;
  Instant now = Instant.ofEpochSecond(1_000_000);

  /** What the app shows after an action. By default nothing changes. */
  Function<Action, Screen> app = action -> screen;

  final Clock clock =
      new Clock() {
        @Override
        public Instant instant() {
          return now;
        }

        @Override
        public java.time.ZoneId getZone() {
          return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(java.time.ZoneId zone) {
          return this;
        }
      };

  Phone(Path home) {
    device =
        new Device(
            home,
            new JdbcOpener(),
            clock,
            warnings::add,
            new ScreenObserver() {
              @Override
              public void saw(Screen seen) {
                scraped.add(seen);
              }
            });
    session = device.session(this);
  }

  Phone shows(Sketch... children) {
    screen = Sketch.screen(children);
    return this;
  }

  /** Says each in turn, and describes the last outcome in a few words. */
  String say(String... utterances) {
    Outcome outcome = null;
    for (String words : utterances) {
      outcome = session.hear(words);
    }
    if (outcome instanceof Outcome.Acted acted) {
      Outcome.Step step = acted.steps().get(acted.steps().size() - 1);
      return step.action() instanceof Action.Key key
          ? key.name()
          : step.action().getClass().getSimpleName() + name(step.target());
    }
    if (outcome instanceof Outcome.Confirm confirm) {
      return "Confirm" + name(confirm.step().target());
    }
    if (outcome instanceof Outcome.Ambiguous ambiguous && !ambiguous.candidates().isEmpty()) {
      return "Which"
          + ambiguous.candidates().stream()
              .map(candidate -> name(candidate.node()))
              .collect(joining());
    }
    return outcome.message();
  }

  private static String name(Node node) {
    return node == null
        ? ""
        : " " + (node.view().idName().isEmpty() ? node.title() : node.view().idName());
  }

  Action last() {
    return actions.get(actions.size() - 1);
  }

  List<String> marks() {
    return overlay.marks().stream().map(Overlay.Mark::text).toList();
  }

  @Override
  public Screen read() {
    return screen;
  }

  @Override
  public void perform(Action action) {
    actions.add(action);
    screen = app.apply(action);
  }

  @Override
  public void show(Overlay shown) {
    overlay = shown;
  }

  @Override
  public InputType inputTypeOf(Node field) {
    return inputType;
  }

  @Override
  public List<App> apps() {
    return List.of(
        new App("Calendar", "a.calendar"),
        new App("Files", "a.files"),
        new App("Files", "b.files"));
  }

  @Override
  public boolean isLive() {
    return live;
  }
}

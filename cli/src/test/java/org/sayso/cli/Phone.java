package org.sayso.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.TextFiles;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.share.SharingObserver;
import org.sayso.engine.shipped.AppCopies;
import org.sayso.sqlite.JdbcOpener;

/** A simulated user's device, in a home of its own, that has enrolled and shares the sample app. */
record Phone(Cli cli) {
  /** The app's own strings. */
  private static final List<String> SHIPPED =
      Stream.concat(
              Persona.APP_LABELS.stream(), Stream.of("Archive", "Reply", "Snooze", "Fresh letter"))
          .toList();

  static Phone enrol(Path home, Cli operator, Up up) {
    var cli = new Cli(home);
    String code = operator.ok("invite", "--json").json().string("code");
    cli.ok("enrol", code, "--server", up.address("ingest"), "--cdn", up.address("cdn"));
    Path strings = home.resolve("app.xml");
    TextFiles.write(
        strings,
        SHIPPED.stream()
            .map(text -> "<string>" + text + "</string>")
            .collect(joining("", "<resources>", "</resources>")));
    cli.ok("share", "on", Sketch.APP, "--app", strings);
    return new Phone(cli);
  }

  /** Syncs, looks at the screens, and sends what that queued. */
  void use(List<Screen> screens) throws IOException {
    cli.run("sync", Sketch.APP);
    for (Screen screen : screens) {
      cli.ok("scrape", "--screen", dump(screen), "--app-version", 1);
    }
    assertThat(cli.ok("share", "send", "--json").json().number("refused")).isZero();
  }

  SharingObserver observer() {
    return new SharingObserver(
        cli.home(),
        new JdbcOpener(),
        Clock.systemUTC(),
        AppCopies.NONE,
        warning -> {
          throw new AssertionError(warning);
        });
  }

  /** Syncs until the snapshot's bytes pass the test, and returns them. Empty if there is none. */
  String awaitSnapshot(Predicate<String> test) throws IOException, InterruptedException {
    Path file = cli.home().resolve("snapshots/" + Sketch.APP + ".db");
    while (true) {
      assertThat(cli.run("sync", Sketch.APP).err()).isEmpty();
      String snapshot = Files.exists(file) ? StackContents.asText(Files.readAllBytes(file)) : "";
      if (test.test(snapshot)) {
        return snapshot;
      }
      Thread.sleep(200);
    }
  }

  Path dump(Screen screen) throws IOException {
    return Files.writeString(
        Files.createTempFile(cli.home(), "screen", ".xml"),
        "<hierarchy>" + xml(screen.nodes().get(0)) + "</hierarchy>");
  }

  private static String xml(Node node) {
    View view = node.view();
    Bounds box = view.bounds();
    return """
        <node package="%s" index="%d" class="%s" resource-id="%s" text="%s" content-desc="%s" hint="%s"
          enabled="true" clickable="%b" scrollable="%b" checkable="%b" password="%b"
          bounds="[%d,%d][%d,%d]">%s</node>"""
        .formatted(
            node.packageName(),
            view.index(),
            view.className(),
            view.resourceId(),
            // A View has already dropped an unmasked password, so the test keeps it in the hint.
            node.is(Trait.PASSWORD) ? view.hint() : view.text(),
            view.description(),
            view.hint(),
            node.is(Trait.CLICKABLE),
            node.is(Trait.SCROLLABLE),
            node.is(Trait.CHECKABLE),
            node.is(Trait.PASSWORD),
            box.left(),
            box.top(),
            box.right(),
            box.bottom(),
            node.children().stream().map(Phone::xml).collect(joining()));
  }
}

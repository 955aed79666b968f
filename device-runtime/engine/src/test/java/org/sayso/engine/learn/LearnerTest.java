package org.sayso.engine.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.APP;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.find;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.read.Crawl;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.replay.RecordingDriver;
import org.sayso.engine.scene.ScreenObserver;
import org.sayso.sqlite.JdbcOpener;

class LearnerTest {
  private static final Path POSTBOX = Path.of("../../samples/postbox/recordings/v1");

  @TempDir Path home;
  private final Map<String, Screen> states = new LinkedHashMap<>();
  private final List<Crawl.Step> steps = new ArrayList<>();
  private final List<String> tapped = new ArrayList<>();
  private final Set<Screen> seen = new HashSet<>();
  private Device device;

  @BeforeEach
  void open() {
    device =
        new Device(
            home, new JdbcOpener(), Clock.systemUTC(), warning -> {}, new ScreenObserver() {});
  }

  @AfterEach
  void close() {
    device.close();
  }

  private void link(String from, String label, String to) {
    steps.add(new Crawl.Step(from, Crawl.Input.TAP, find(states.get(from), label).position(), to));
  }

  private Lesson learn() {
    return learn(new Crawl(states, steps, APP), Integer.MAX_VALUE);
  }

  private Lesson learn(Crawl crawl, int tapsBeforeStop) {
    var learner = new Learner(device, home.resolve("learning"));
    int earlier = tapped.size();
    return learner.learn(
        new RecordingDriver(crawl, crawl.firstState()),
        500,
        new Learner.Listener() {
          @Override
          public void saw(Screen screen) {
            seen.add(screen);
          }

          @Override
          public void stepped(Screen before, Action action, Screen after) {
            if (action instanceof Action.Tap tap) {
              tapped.add(tap.node().title());
            }
            if (tapped.size() - earlier >= tapsBeforeStop) {
              learner.stop();
            }
          }
        });
  }

  private boolean isFullyLearned(Lesson lesson) {
    return device.screens().isFullyLearned(lesson.packageName(), lesson.versionCode());
  }

  @Test
  void seesEachKindOfScreenOfTheSampleAppAndNoneThatFollowsAChange() {
    Crawl postbox = Crawl.read(POSTBOX, 1);

    Lesson lesson = learn(postbox, Integer.MAX_VALUE);

    assertThat(
            postbox.states().keySet().stream()
                .filter(id -> seen.contains(postbox.states().get(id))))
        .containsExactlyInAnyOrder(
            "inbox",
            "menu",
            "about",
            "settings",
            "font-medium",
            "contacts",
            "contact-john-baker",
            "contact-mum",
            "compose");
    assertThat(lesson.skipped())
        .contains(
            new Lesson.Skipped("Call", SkipReason.RISKY),
            new Lesson.Skipped("Large", SkipReason.OPTION),
            new Lesson.Skipped("Dark theme", SkipReason.SWITCH),
            new Lesson.Skipped("Maria Lopez", SkipReason.ALIKE));
    assertThat(isFullyLearned(lesson)).isTrue();
    assertThat(home.resolve("learning")).isEmptyDirectory();
  }

  @Test
  void goesOnAfterAStopFromAFileThatHoldsNoText() throws IOException {
    Crawl postbox = Crawl.read(POSTBOX, 1);
    Lesson whole = learn(postbox, Integer.MAX_VALUE);
    postbox = Crawl.read(POSTBOX, 2);

    Lesson first = learn(postbox, whole.progress().pressed() - 3);
    assertThat(first.ending()).isEqualTo(Lesson.Ending.STOPPED);
    assertThat(isFullyLearned(first)).isFalse();
    try (Stream<Path> files = Files.list(home.resolve("learning"))) {
      assertThat(files.findFirst().orElseThrow())
          .content()
          .doesNotContainIgnoringCase("Mum", "John", "Inbox", "Contacts");
    }

    Lesson second = learn(postbox, Integer.MAX_VALUE);
    assertThat(second.resumed()).isTrue();
    assertThat(second.steps()).isLessThan(whole.steps());
    assertThat(second.progress()).isEqualTo(whole.progress());
    assertThat(isFullyLearned(second)).isTrue();
  }

  @Test
  void scrollsBothWaysToWhatItHasSeen() {
    states.put(
        "top",
        screen(
            list(row(text("Help")), row(text("Privacy")))
                .id("preferences")
                .with(Trait.SCROLLABLE)));
    states.put(
        "end",
        screen(
            list(row(text("Storage")), row(text("About")))
                .id("preferences")
                .with(Trait.SCROLLABLE)));
    states.put("help", screen(text("Ask us")));
    states.put("about", screen(text("Version one")));
    steps.add(new Crawl.Step("top", Crawl.Input.SCROLL_DOWN, -1, "end"));
    steps.add(new Crawl.Step("end", Crawl.Input.SCROLL_UP, -1, "top"));
    link("top", "Help", "help");
    link("end", "About", "about");

    assertThat(learn().ending()).isEqualTo(Lesson.Ending.FINISHED);
    assertThat(seen).containsAll(states.values());
  }

  @Test
  void goesDeeperIntoSettingsButPicksNothingFromAPageOfOptions() {
    states.put(
        "main",
        screen(
            text("Settings"),
            list(row(text("Show and tell")), row(text("First day of the week")))));
    states.put(
        "deeper",
        screen(
            text("Show and tell"),
            list(row(text("Always on"), toggle("", true)), row(text("Font size")))
                .id("preferences")));
    states.put(
        "options",
        screen(
            text("First day of the week"),
            list(row(text("The weekend"), text("Today")), row(text("Home"))).id("preferences")));
    link("main", "First day of the week", "options");
    link("main", "Show and tell", "deeper");

    learn();

    assertThat(tapped).containsOnly("Show and tell", "First day of the week", "Font size");
  }

  private static Screen popUp(String... entries) {
    return screen(
        group(Stream.of(entries).map(entry -> row(text(entry))).toArray(Sketch[]::new))
            .id("parentPanel"));
  }

  @Test
  void takesNoOptionForTheMenuEntryOfTheSameName() {
    states.put("main", screen(button("Menu")));
    states.put("menu", popUp("Filter", "Favorites"));
    states.put("filter", popUp("Everything", "Favorites"));
    states.put("favorites", screen(text("Your favorites")));
    states.put("filtered", screen(text("Only favorites")));
    link("main", "Menu", "menu");
    link("menu", "Filter", "filter");
    link("menu", "Favorites", "favorites");
    link("filter", "Favorites", "filtered");

    learn();

    assertThat(seen).contains(states.get("favorites")).doesNotContain(states.get("filtered"));
  }

  @Test
  void comesBackFromAnotherAppWithoutPressingOrKeepingAnythingThere() {
    states.put("main", screen(button("Help"), button("About")));
    var other = new Screen.Builder(1);
    other.addWindow("org.example.browser", find(screen(button("Settings")), "Settings").view());
    states.put("browser", other.build());
    link("main", "Help", "browser");

    assertThat(learn().ending()).isEqualTo(Lesson.Ending.FINISHED);
    assertThat(tapped).containsExactly("About");
    assertThat(device.appsInUse()).containsExactly(APP);
  }

  @Test
  void anAppIsNotFullyLearnedWhileSomethingCannotBeFoundAgain() {
    Screen first = screen(button("Help"), button("About"));
    Screen ever = screen(text("Gone"));
    var oneWay =
        new Driver() {
          private Screen screen = first;

          @Override
          public Screen read() {
            return screen;
          }

          @Override
          public void perform(Action action) {
            screen = action instanceof Action.Tap ? ever : screen;
          }

          @Override
          public boolean isLive() {
            return false;
          }
        };

    Lesson lesson = new Learner(device, home).learn(oneWay, 500, new Learner.Listener() {});

    assertThat(lesson.skipped())
        .containsExactly(new Lesson.Skipped("About", SkipReason.UNREACHABLE));
    assertThat(isFullyLearned(lesson)).isFalse();
  }
}

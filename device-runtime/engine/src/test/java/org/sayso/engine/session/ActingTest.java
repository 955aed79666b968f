package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Point;
import org.sayso.sqlite.JdbcOpener;

class ActingTest extends PhoneTest {
  @Test
  void aSwitchIsLookedAtFirst() {
    phone.shows(
        list(
            row(text("Wi-Fi"), toggle("", true).id("wifi")),
            row(text("Bluetooth"), toggle("", false).id("radio"))),
        button("Lights"));
    assertThat(phone.say("turn on wifi")).isEqualTo("\"Wi-Fi\" is already on.");
    assertThat(phone.say("turn bluetooth off")).isEqualTo("\"Bluetooth\" is already off.");
    assertThat(phone.say("turn off lights")).contains("not something that I can turn on or off");
    assertThat(phone.actions).isEmpty();
    assertThat(phone.say("turn off wi fi")).isEqualTo("Tap wifi");
    assertThat(phone.say("enable bluetooth")).isEqualTo("Tap radio");
  }

  @Test
  void aLabelThatReadsLikeAnOrderDoesNotTurnItsSwitchOff() {
    assertThat(phone.shows(toggle("Enable sync", true)).say("enable sync")).contains("already on");
    assertThat(phone.say("tap enable sync")).isEqualTo("Tap Enable sync");
  }

  @ParameterizedTest
  @CsvSource({
    "long press mum,LongPress Mum",
    "focus on subject,Focus subject",
    "go back,BACK",
    "go home,HOME",
    "recent apps,RECENTS",
    "show notifications,NOTIFICATIONS",
    "press enter,ENTER",
    "open calendar,OpenApp",
    "swipe left,Swipe",
    "swipe mum right,Swipe Mum",
    "zoom in,Pinch",
    "drag mum to archive,Drag Mum",
    "drag mum down,Drag Mum"
  })
  void eachCommandHasItsAction(String said, String action) {
    assertThat(
            phone
                .shows(button("Mum"), field("Subject", "").id("subject"), button("Archive"))
                .say(said))
        .isEqualTo(action);
    assertThat(phone.actions).hasSize(1);
  }

  @Test
  void aSwipeGoesTheWayOfTheFinger() {
    phone.shows(button("Mum")).say("swipe left");
    assertThat(phone.last())
        .isEqualTo(new Action.Swipe(new Point(800, 1000), new Point(200, 1000)));
  }

  @Test
  void twoAppsOfOneNameAreNotGuessedBetween() {
    assertThat(phone.shows(text("Home")).say("launch files")).contains("a.files, b.files");
    assertThat(phone.say("launch b files")).isEqualTo("OpenApp");
  }

  @Test
  void aSliderGoesByTheTextBesideIt() {
    phone.shows(
        text("Volume").at(0, 0, 200, 100),
        text("").ofClass("SeekBar").at(200, 0, 1000, 100),
        text("Bass").at(0, 100, 200, 200),
        text("").ofClass("SeekBar").at(200, 100, 1000, 200));
    phone.say("set bass to forty percent");
    assertThat(phone.last()).isEqualTo(new Action.SetSlider(phone.screen.nodes().get(4), 0.4));
    assertThat(phone.say("set volume to 140%")).contains("0 to 100");
  }

  private void showPages(int count) {
    var page = new AtomicInteger();
    phone.screen = page(0);
    phone.app =
        action ->
            page(
                page.updateAndGet(
                    at ->
                        Math.max(
                            0,
                            Math.min(
                                count - 1,
                                at
                                    + (((Action.Scroll) action).direction() == Direction.DOWN
                                        ? 1
                                        : -1)))));
  }

  private static Screen page(int number) {
    return screen(list(row(text("Item " + number)), row(text("More"))));
  }

  @Test
  void scrollsOnceToALabelAndToTheEnd() {
    showPages(6);
    phone.say("scroll down");
    assertThat(phone.screen.windows().get(0).title()).isEqualTo("Item 1");
    phone.say("scroll to item three");
    assertThat(phone.screen.windows().get(0).title()).isEqualTo("Item 3");
    phone.say("scroll to the bottom");
    assertThat(phone.screen.windows().get(0).title()).isEqualTo("Item 5");
    phone.say("scroll until item 2 shows");
    assertThat(phone.screen.windows().get(0).title()).isEqualTo("Item 2");
    assertThat(phone.say("scroll to unicorn")).contains("didn't find");
    assertThat(phone.say("scroll left")).contains("Nothing here scrolls");
  }

  @Test
  void scrollingEndsAtStopOrAtItsLimit() {
    showPages(1000);
    phone.session.hear("keep scrolling", wait -> phone.actions.size() == 3);
    assertThat(phone.actions).hasSize(3);
    assertThat(phone.session.hear("scroll to the end").message()).contains("no end");
  }

  @Test
  void againRepeatsAndHelpNamesWhatIsThere() {
    assertThat(phone.shows(button("Next")).say("again")).contains("nothing to repeat");
    assertThat(phone.say("next", "gibberish", "again", "again")).isEqualTo("Tap Next");
    assertThat(phone.actions).hasSize(3);
    assertThat(phone.say("what can I say")).contains("show numbers", "On this screen: Next");
  }

  @Test
  void aSuccessfulCommandCountsItsUse() {
    phone.shows(button("Next"), button("Skip")).say("next", "tap next", "tap nothing");
    try (Sql sql = new JdbcOpener().open(home.resolve("device.db"))) {
      assertThat(
              sql.query(
                  "SELECT command_text, usage_count FROM generated_commands",
                  row -> row.text(0) + " " + row.number(1)))
          .containsExactly("tap next 2", "tap skip 0");
    }
  }

  @Test
  void anAppIsScrapedAtMostTwiceASecondAndItsLastChangeIsKept() {
    for (String label : List.of("first", "second", "third")) {
      phone.shows(text(label)).session.refresh();
      phone.now = phone.now.plusMillis(200);
    }
    assertThat(phone.scraped).hasSize(1);
    phone.screen =
        ScreenFiles.parse("<hierarchy><node package='other.app' text='other'/></hierarchy>", 1);
    phone.session.refresh();
    assertThat(phone.scraped)
        .extracting(seen -> seen.windows().get(0).label())
        .containsExactlyInAnyOrder("first", "third", "other");
    phone.shows(text("last")).session.refresh();
    phone.session.close();
    assertThat(phone.scraped.get(3).windows().get(0).label()).isEqualTo("last");
  }

  @Test
  void aCountRepeatsTheCommandButNotOntoWhatIsRisky() {
    phone.shows(button("More"), button("Delete"));
    phone.say("tap more three times please", "go back twice");
    assertThat(phone.actions).hasSize(5).endsWith(Action.Key.BACK, Action.Key.BACK);
    assertThat(phone.say("tap delete twice")).isEqualTo("Confirm Delete");
    assertThat(phone.say("go back 500 times")).contains("out of range");
    assertThat(phone.actions).hasSize(6);
  }
}

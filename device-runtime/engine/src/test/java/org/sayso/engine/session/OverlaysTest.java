package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.text;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.drive.Point;
import org.sayso.engine.outcome.Outcome;

class OverlaysTest extends PhoneTest {
  @Test
  void hiddenCoveredAndDisabledElementsGetNoNumber() {
    phone.shows(
        group(button("Beneath")),
        group(
                button("Dialog").at(100, 900, 900, 1000),
                button("Hidden").with(Trait.HIDDEN).at(100, 1000, 900, 1100),
                button("Grey").with(Trait.DISABLED).at(100, 1100, 900, 1200))
            .with(Trait.CLICKABLE)
            .id("scrim")
            .at(0, 0, 1000, 2000),
        button("Off screen").at(0, 1995, 1000, 2200));
    var shown = (Outcome.Told) phone.session.hear("show numbers");
    assertThat(shown.tags())
        .extracting(tag -> tag.element().node())
        .containsExactly(Sketch.find(phone.screen, "scrim"), Sketch.find(phone.screen, "Dialog"));
    assertThat(phone.say("tap beneath")).isEqualTo(NO_MATCH);
  }

  @Test
  void anOpenDrawerCoversTheContentBesideIt() {
    phone.shows(
        group(
                group(button("Content").at(800, 0, 1000, 100)),
                group(button("Inbox").at(0, 0, 700, 100)).at(0, 0, 700, 2000))
            .ofClass("DrawerLayout")
            .at(0, 0, 1000, 2000));
    assertThat(phone.say("tap content")).isEqualTo(NO_MATCH);
    assertThat(phone.say("tap inbox")).isEqualTo("Tap Inbox");
  }

  @Test
  void numbersStayWhenSomethingAppearsAboveThem() {
    phone.shows(group(), group(button("A"), button("B"))).say("show numbers");
    phone.shows(group(button("New")), group(button("A"), button("B"))).session.refresh();
    assertThat(phone.marks()).containsExactly("1", "2", "3");
    assertThat(phone.say("two")).isEqualTo("Tap B");
    assertThat(phone.say("three")).isEqualTo("Tap New");
  }

  @Test
  void aNumberMeantForTheScreenBeforeIsRefused() {
    phone.shows(button("A"), button("B")).say("show numbers");
    assertThat(phone.shows(button("C"), button("D")).say("2")).contains("screen changed");
    phone.now = phone.now.plusSeconds(2);
    assertThat(phone.say("2")).isEqualTo("Tap D");
  }

  @Test
  void whileNumbersShowANumberIsNeverALabel() {
    phone.shows(button("9"), button("1"));
    assertThat(phone.say("show numbers", "1")).isEqualTo("Tap 9");
    assertThat(phone.say("9")).isEqualTo("There is no number 9.");
    assertThat(phone.say("hide numbers", "1")).isEqualTo("Tap 1");
    assertThat(phone.marks()).isEmpty();
  }

  @Test
  void everyShownLabelCanBeSaid() {
    phone
        .shows(
            button("Wi-Fi"),
            icon("btn_new_folder").at(0, 200, 100, 300),
            icon("").at(0, 400, 100, 500))
        .say("show labels");
    assertThat(phone.marks()).containsExactly("Wi-Fi", "new folder", "number 3");
    phone.marks().forEach(phone::say);
    assertThat(phone.actions)
        .extracting(action -> ((Action.Tap) action).node().position())
        .containsExactly(1, 2, 3);
  }

  @Test
  void theGridZoomsAndThenTaps() {
    phone.shows(text("A canvas")).say("show grid", "9");
    assertThat(phone.overlay.style()).isEqualTo(Overlay.Style.GRID);
    assertThat(phone.overlay.marks().get(0).area()).isEqualTo(new Bounds(666, 1333, 777, 1555));
    phone.say("tap 1");
    assertThat(phone.actions).containsExactly(new Action.TapAt(new Point(721, 1444)));
    assertThat(phone.marks()).isEmpty();
  }

  @Test
  void theGridAsksBeforeARiskyButton() {
    assertThat(phone.shows(button("Pay now").at(0, 0, 1000, 700)).say("show grid", "tap 2"))
        .isEqualTo("Confirm Pay now");
  }

  @Test
  void aNumberMayBeSaidDigitByDigit() {
    phone.shows(
        IntStream.rangeClosed(1, 110)
            .mapToObj(n -> button("Seat").id("s" + n).at(0, n * 18, 1000, n * 18 + 18))
            .toArray(Sketch[]::new));
    assertThat(phone.say("number one five")).isEqualTo("Tap s15");
    assertThat(phone.say("show numbers", "one oh four")).isEqualTo("Tap s104");
    assertThat(phone.say("tap three one")).isEqualTo("Tap s31");
    assertThat(phone.say("double six")).isEqualTo("Tap s66");
    assertThat(phone.session.expectation().phrases()).contains("one oh four", "number three one");
  }
}

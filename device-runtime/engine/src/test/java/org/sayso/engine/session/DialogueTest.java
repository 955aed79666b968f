package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.text;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Trait;

class DialogueTest extends PhoneTest {
  @ParameterizedTest
  @ValueSource(strings = {"2", "two", "to", "number two", "the second one", "tap 2 please"})
  void aNumberPicksAmongEqualLabels(String answer) {
    phone.shows(button("Delete").id("a"), button("Delete").id("b"), button("2"));
    assertThat(phone.say("tap delete")).isEqualTo("Which a b");
    assertThat(phone.marks()).containsExactly("1", "2");
    assertThat(phone.say(answer)).isEqualTo("Tap b");
    assertThat(phone.marks()).isEmpty();
  }

  @Test
  void aNumberOutOfRangeKeepsTheQuestionOpen() {
    phone.shows(button("Edit").id("a"), button("Edit").id("b"));
    assertThat(phone.say("edit", "7")).isEqualTo("There is no number 7.");
    assertThat(phone.say("1")).isEqualTo("Tap a");
  }

  @Test
  void onlyTheVeryLabelPressesARiskyButtonUnasked() {
    phone.shows(button("Delete my account").id("it"), icon("ic_trash").at(0, 500, 100, 600));
    assertThat(phone.say("tap my account")).isEqualTo("Confirm it");
    assertThat(phone.say("tap the bin")).isEqualTo("Confirm ic_trash");
    assertThat(phone.say("tap number 1")).isEqualTo("Confirm it");
    assertThat(phone.actions).isEmpty();
    assertThat(phone.say("yes")).isEqualTo("Tap it");
    assertThat(phone.say("delete my account")).isEqualTo("Tap it");
    assertThat(phone.say("again")).isEqualTo("Confirm it");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"no", "don't", "don't do it", "yes no wait", "okay do not", "what a nice day"})
  void anythingButAYesDoesNothing(String answer) {
    phone.shows(button("Send message")).say("tap message", answer, "yes");
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void aQuestionLapsesSoThatALateYesDoesNothing() {
    phone.shows(button("Send message")).say("tap message");
    phone.now = phone.now.plusSeconds(121);
    phone.say("yes");
    assertThat(phone.actions).isEmpty();
    assertThat(phone.marks()).isEmpty();

    phone.say("tap message");
    phone.now = phone.now.plusSeconds(100);
    assertThat(phone.say("yes")).isEqualTo("Tap Send message");
  }

  @Test
  void riskIsSeenInPricesSecondLinesAndLongMessages() {
    String message =
        "If you go on with this now then all of the photos in this album will be deleted.";
    for (Sketch[] screen :
        List.of(
            new Sketch[] {button("$4.99")},
            new Sketch[] {button("Make a payment")},
            new Sketch[] {row(text("Account"), text("Delete permanently"))},
            new Sketch[] {text(message), button("I'm sure"), button("Cancel")})) {
      assertThat(phone.shows(screen).say("tap number 1")).startsWith("Confirm");
    }
    assertThat(phone.say("tap number 2")).isEqualTo("Tap Cancel");
  }

  @Test
  void nothingIsDroppedOnABinByNumber() {
    phone
        .shows(button("Photo"), button("Delete").at(0, 1400, 1000, 2000))
        .say("show grid", "drag 1 to 8");
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void nothingIsDroppedOnABinByAgain() {
    phone.shows(button("Photo"), button("Delete")).say("drag photo to delete", "again");

    assertThat(phone.actions).hasSize(1);
  }

  @Test
  void againRepeatsNoPasswordThatAChainTypedAfterAQuestion() {
    phone.shows(button("Edit"), button("Edit"), field("Password", "").with(Trait.PASSWORD));

    assertThat(phone.say("tap edit and then type hunter two", "1")).startsWith("Append");
    assertThat(phone.say("again")).contains("nothing to repeat");
  }

  @Test
  void againMeansTheCommandThatWasAskedAbout() {
    phone.shows(button("Next"), button("Edit").id("a"), button("Edit").id("b"));
    assertThat(phone.say("next", "edit", "1", "again")).isEqualTo("Which a b");
  }

  @Test
  void aScreenThatChangedCancelsTheQuestion() {
    phone.shows(text("To Mum"), button("Send message")).say("tap message");
    assertThat(phone.shows(text("To Boss"), button("Send message")).say("yes"))
        .contains("screen changed");
    phone.shows(button("Edit"), button("Edit")).say("edit");
    assertThat(phone.shows(text("New"), button("Edit"), button("Edit")).say("1"))
        .contains("screen changed");
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void aTickingClockDoesNot() {
    phone.shows(text("1:05"), button("Send message")).say("tap message");
    assertThat(phone.shows(text("1:06"), button("Send message")).say("yes"))
        .isEqualTo("Tap Send message");
  }

  @Test
  void nothingIsObeyedWhileAsleep() {
    phone
        .shows(button("Play"), button("Stop listening"))
        .say("stop listening", "tap play", "go home");
    assertThat(phone.actions).isEmpty();
    assertThat(phone.session.expectation().phrases()).containsExactly("start listening", "wake up");
    assertThat(phone.say("wake up", "play")).isEqualTo("Tap Play");
  }
}

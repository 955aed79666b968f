package org.sayso.core.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.find;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;

class TapClassifierTest {
  private static TapSafety safety(Screen screen, String labelOrId) {
    return new TapClassifier(screen).safetyOf(find(screen, labelOrId).control());
  }

  @ParameterizedTest
  @CsvSource({
    "Delete account, RISKY_WORDS, true, false",
    "$4.99, RISKY_WORDS, true, false",
    "Water the plants, NO_EVIDENCE, false, false",
    "Mute notifications, NO_EVIDENCE, false, false",
    "Settings, NAMES_A_PLACE, false, true"
  })
  void aTapIsHarmlessOnlyOnEvidence(
      String label, TapSafety expected, boolean risky, boolean harmless) {
    TapSafety safety = safety(screen(button(label)), label);
    assertThat(safety).isEqualTo(expected);
    assertThat(safety.isRisky()).isEqualTo(risky);
    assertThat(safety.isHarmless()).isEqualTo(harmless);
  }

  @Test
  void aPlacesNameOnAButtonThatAnswersAMessageProvesNothing() {
    Screen offer = screen(text("Arcade"), text("Three turns are 40 stars"), button("More"));
    assertThat(safety(offer, "More")).isEqualTo(TapSafety.NO_EVIDENCE);
    assertThat(safety(screen(text("Arcade"), button("More")), "More"))
        .isEqualTo(TapSafety.NAMES_A_PLACE);
  }

  @ParameterizedTest
  @CsvSource({"Navigate up, NAVIGATES_UP", "Give up the game, NO_EVIDENCE"})
  void aToolbarsFirstButtonIsHarmlessUnlessItSaysSomethingElse(String label, TapSafety expected) {
    Screen screen = screen(group(icon("").described(label)).id("toolbar"));
    assertThat(safety(screen, label)).isEqualTo(expected);
  }

  @Test
  void aSwitchIsNotHarmlessWhateverItIsCalled() {
    assertThat(safety(screen(toggle("Notifications", true)), "Notifications"))
        .isEqualTo(TapSafety.SETS_A_VALUE);
  }

  @Test
  void anAnswerIsAsRiskyAsItsQuestionUnlessItDeclines() {
    Screen screen = screen(text("Delete all notes?"), button("I'm sure"), button("Cancel"));
    assertThat(safety(screen, "I'm sure")).isEqualTo(TapSafety.CONFIRMS_RISKY_MESSAGE);
    assertThat(safety(screen, "Cancel")).isEqualTo(TapSafety.NO_EVIDENCE);
  }

  @Test
  void aBinIconDoesNotMakeItsRowRisky() {
    Screen screen = screen(list(row(text("Mum"), icon("delete"))));
    assertThat(safety(screen, "delete")).isEqualTo(TapSafety.RISKY_WORDS);
    assertThat(safety(screen, "Mum")).isEqualTo(TapSafety.NO_EVIDENCE);
  }

  @Test
  void aStripWithASelectedEntryIsHarmlessOnlyIfItIsATabBar() {
    assertThat(safety(strip("tabs"), "Week")).isEqualTo(TapSafety.SWITCHES_TAB);
    assertThat(safety(strip("repeat"), "Week")).isEqualTo(TapSafety.NO_EVIDENCE);
  }

  private static Screen strip(String id) {
    return screen(
        group(
                button("Day").with(Trait.SELECTED).at(0, 0, 500, 100),
                button("Week").at(500, 0, 1000, 100))
            .id(id));
  }
}

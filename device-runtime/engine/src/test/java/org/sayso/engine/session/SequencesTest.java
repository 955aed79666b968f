package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;
import static org.sayso.engine.session.SketchedApp.people;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Trait;
import org.sayso.core.sql.Sql;
import org.sayso.engine.teach.PhraseFile;
import org.sayso.sqlite.JdbcOpener;

class SequencesTest extends PhoneTest {
  private SketchedApp app;

  @BeforeEach
  void sketchTheApp() {
    app =
        new SketchedApp(phone)
            .page("Home", button("Clock"))
            .page(
                "Today",
                button("Calls").id("calls"),
                field("Find", "").id("find"),
                toggle("Quiet", false).id("quiet"))
            .page("Everyone", people("John Thomas", "Maria Lopez", "John Baker"))
            .screen("further", screen(text("Everyone"), people("John Baker", "Zoe Lopez")))
            .link("Home", "Calendar", "Today")
            .link("Today", "Calls", "Everyone")
            .link("Everyone", "DOWN", "further")
            .link("further", "UP", "Everyone")
            .open("Home");
  }

  private void teachCalling() {
    assertThat(
            phone.say(
                "record a command",
                "open calendar",
                "calls",
                "John Thomas",
                "name it call John Thomas on Teams"))
        .isEqualTo("From now on you can say \"call … on teams\".");
    app.open("Home");
  }

  @Test
  void aNameThatWasPickedBecomesAParameter() {
    teachCalling();

    phone.say("please call Maria on Teams");

    assertThat(app.tapped).containsExactly("Calendar", "Calls", "Maria Lopez");
  }

  @Test
  void asksAboutTwoPeopleWhoMatch() {
    teachCalling();

    assertThat(phone.say("call John on Teams")).isEqualTo("Which John Thomas John Baker");
    phone.say("two");

    assertThat(app.tapped).containsExactly("Calendar", "Calls", "John Baker");
  }

  @Test
  void readsTheWholeListBeforeItTrustsPartOfAName() {
    teachCalling();

    assertThat(phone.say("call Lopez on Teams"))
        .startsWith("Several match: Maria Lopez, Zoe Lopez.");
    assertThat(app.tapped).containsExactly("Calendar", "Calls");

    app.open("Home");
    phone.say("call Zoe on Teams");
    assertThat(app.tapped).endsWith("Zoe Lopez");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Maria Lopez", "Maria"})
  void asksWhenANamesakeIsOnAnotherPage(String name) {
    teachCalling();
    app.screen("further", screen(text("Everyone"), people("Ann Lee", "Maria Lopez", "Zoe Day")));

    assertThat(phone.say("call " + name + " on Teams")).isEqualTo("Confirm Maria Lopez");
    assertThat(app.tapped).containsExactly("Calendar", "Calls");
    phone.say("yes");
    assertThat(app.tapped).containsExactly("Calendar", "Calls", "Maria Lopez");
  }

  @ParameterizedTest
  @ValueSource(strings = {"John Baker", "John Thomas"})
  void aRowThatIsSeenOnTwoPagesOrComeBackToIsOnePerson(String name) {
    teachCalling();

    phone.say("call " + name + " on Teams");

    assertThat(app.tapped).containsExactly("Calendar", "Calls", name);
  }

  @Test
  void picksNobodyForANameThatIsNotThere() {
    teachCalling();

    assertThat(phone.say("call Mari on Teams")).isEqualTo("I can't find \"Mari\" in this list.");
    assertThat(app.tapped).containsExactly("Calendar", "Calls");
  }

  @Test
  void wordsThatWereTypedBecomeAParameterAndASwitchEndsAsItWasLeft() {
    app.open("Today");
    phone.say(
        "start recording",
        "type rice into find",
        "turn on quiet",
        "stop recording",
        "call it look up rice quietly");
    app.page(
            "Today",
            button("Calls").id("calls"),
            field("Find", "").id("find"),
            toggle("Quiet", true).id("quiet"))
        .open("Today");

    phone.say("look up green beans quietly");

    assertThat(app.tapped).containsExactly("=green beans");
  }

  @Test
  void keepsNothingOfARecordingWithAPassword() {
    app.page("Login", field("Password", "").with(Trait.PASSWORD).with(Trait.FOCUSED)).open("Login");

    assertThat(phone.say("record a command", "type hunter two", "name it let me in"))
        .contains("dropped the recording");
    assertThat(phone.device.sequences().list()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Your password, input, Welcome", "'', loginPwd, Welcome", "'', input, PIN"})
  void keepsNothingOfARecordingWithAPasswordThatTheAppHasRevealed(
      String hint, String id, String caption) {
    app.page("Login", text(caption), field(hint, "").id(id), button("q")).open("Login");

    for (String step : List.of("type hunter two", "tap q")) {
      assertThat(phone.say("record a command", step, "name it let me in"))
          .contains("dropped the recording");
    }
    assertThat(phone.device.sequences().list()).isEmpty();
  }

  @Test
  void keepsNothingOfARecordingWithAPin() {
    app.page("Locked", SketchedApp.keypad()).open("Locked");

    assertThat(phone.say("record a command", "tap 4", "tap 7", "name it let me in"))
        .contains("dropped the recording");
    assertThat(phone.device.sequences().list()).isEmpty();
  }

  @Test
  void aButtonWithTheNameThatWasTypedIsNotPressedForAnother() {
    app.page("Today", field("Find", "").id("find"), button("Visit Ann"), button("Visit Bob"))
        .open("Today");
    phone.say("record a command", "type Ann into find", "visit Ann", "name it drop in on Ann");
    app.open("Today");

    phone.say("drop in on Bob");

    assertThat(app.tapped).containsExactly("=Bob", "Visit Bob");
  }

  @Test
  void aShortNameInsideAnotherWordIsNoParameter() {
    app.page("Everyone", people("Ann", "Bob"))
        .page("Person", button("Channels"))
        .link("Everyone", "Ann", "Person")
        .link("Everyone", "Bob", "Person")
        .open("Everyone");
    phone.say("record a command", "Ann", "channels", "name it look at Ann");
    app.open("Everyone");

    phone.say("look at Bob");

    assertThat(app.tapped).containsExactly("Bob", "Channels");
  }

  @Test
  void pressesEnterInNoOtherAppThanItWasShownIn() {
    app.open("Today");
    phone.say("record a command", "type rice into find", "press enter", "name it the usual");
    String file = phone.device.exportPhrases().write();
    phone.device.sequences().remove("the usual", phone.session.language());
    int last = file.lastIndexOf(Sketch.APP, file.lastIndexOf("\"app_version\""));
    phone.device.importPhrases(
        PhraseFile.parse(file.substring(0, last) + "other." + file.substring(last)));
    app.open("Today");

    phone.say("the usual");

    assertThat(app.tapped).containsExactly("=rice");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE command_hierarchy SET node = 999",
        "UPDATE command_hierarchy SET parameters = '{'",
        "DELETE FROM command_hierarchy"
      })
  void namesADamagedCommandAndTakesNoStep(String damage) {
    teachCalling();
    try (Sql sql = new JdbcOpener().open(home.resolve("device.db"))) {
      sql.execute(damage);
    }

    assertThat(phone.say("call Maria on Teams"))
        .contains("\"call John Thomas on Teams\" is damaged");
    assertThat(app.tapped).isEmpty();
  }

  @Test
  void stopIsHeardWhileARowIsLookedFor() {
    teachCalling();

    phone.session.hear("call Zoe Lopez on Teams", wait -> app.at().equals("further"));

    assertThat(app.tapped).containsExactly("Calendar", "Calls");
  }

  @Test
  void survivesAnExportAndAnImport() {
    teachCalling();
    String file = phone.device.exportPhrases().write();
    phone.device.sequences().remove("call John Thomas on Teams", phone.session.language());

    assertThat(phone.device.importPhrases(PhraseFile.parse(file))).isOne();
    assertThat(phone.device.importPhrases(PhraseFile.parse(file))).isZero();
    phone.say("call Maria on Teams");

    assertThat(app.tapped).containsExactly("Calendar", "Calls", "Maria Lopez");
    assertThatThrownBy(() -> PhraseFile.parse(file.replace("SELECT", "PICK")))
        .hasMessageStartingWith("sequence 1: step 3: \"action\" must be");
  }

  @Test
  void isStoredInCommandHierarchyAndExportedUntilItIsRemoved() throws IOException {
    teachCalling();
    Path export = home.resolve(".ava/voiceos/en-US/taught-commands.ava");

    try (Sql sql = new JdbcOpener().openReadOnly(home.resolve("device.db"))) {
      String query =
          "SELECT step_number, action, target_text, parameters FROM command_hierarchy ORDER BY 1";
      assertThat(
              sql.query(
                  query,
                  row -> row.text(0) + " " + row.text(1) + " " + row.text(2) + " " + row.text(3)))
          .containsExactly(
              "1 OPEN_APP a.calendar {}",
              "2 CLICK Calls {}",
              "3 SELECT John Thomas {\"parameter\":\"{1}\",\"text\":\"John Thomas\"}");
      assertThat(AvaFile.parse(Files.readString(export)).intents().get(0).phrases())
          .containsExactly("call John Thomas on Teams");

      assertThat(
              phone
                  .device
                  .sequences()
                  .remove("call john thomas on teams", phone.session.language()))
          .isOne();
      assertThat(sql.query(query, row -> row.text(0))).isEmpty();
      assertThat(Files.readString(export)).doesNotContain("John");
    }
  }
}

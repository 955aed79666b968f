package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;
import static org.sayso.engine.session.SketchedApp.option;
import static org.sayso.engine.session.SketchedApp.people;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Trait;
import org.sayso.core.sql.Sql;
import org.sayso.engine.outcome.Outcome;
import org.sayso.sqlite.JdbcOpener;

class RoutesTest extends PhoneTest {
  private SketchedApp app;

  @BeforeEach
  void sketchTheApp() {
    app =
        new SketchedApp(phone)
            .page("Inbox", button("Settings"), button("People"), button("Large mail first"))
            .page(
                "Options",
                button("Font size"),
                button("Icon size"),
                toggle("Vibrate", true),
                button("Delete all mail"))
            .dialog("fonts", option("Small"), option("Large"), button("Cancel"), button("OK"))
            .dialog("icons", option("Tiny"), option("Large"), option("Huge"))
            .page("Everyone", people("Ann", "Bob"))
            .page(
                "Ann",
                button("Call").id("call"),
                button("Notes").id("notes"),
                button("Photos").id("photos"))
            .link("Inbox", "Settings", "Options")
            .link("Options", "Font size", "fonts")
            .link("Options", "Icon size", "icons")
            .link("fonts", "OK", "Options")
            .link("Options", "BACK", "Inbox")
            .link("Inbox", "People", "Everyone")
            .link("Everyone", "Ann", "Ann")
            .open("Inbox");
  }

  @Test
  void usesTheLabelsOnTheWayAndFinishesTheDialog() {
    app.learned();

    phone.say("set the font size to large");

    assertThat(app.tapped).containsExactly("Settings", "Font size", "Large", "OK");
  }

  @Test
  void leavesAWarningThatTheChoiceRaisedUnanswered() {
    app.learned()
        .dialog("warning", button("Cancel"), button("OK"))
        .link("fonts", "Large", "warning");

    phone.say("font size large");

    assertThat(app.tapped).containsExactly("Settings", "Font size", "Large");
  }

  @Test
  void findsNoRouteUntilEverydayUseHasAddedItsEdges() {
    assertThat(phone.say("font size small")).isEqualTo(NO_MATCH);
    phone.say("settings", "font size");
    app.open("Inbox");

    phone.say("font size small", "yes");

    assertThat(app.tapped).containsExactly("Settings", "Font size", "Small", "OK");
  }

  @Test
  void aSessionThatLeavesNoTraceLearnsNoRoutes() {
    phone.session.isolateCommands();
    phone.say("settings", "font size");
    app.open("Inbox");

    assertThat(phone.say("font size small")).isEqualTo(NO_MATCH);
  }

  @Test
  void picksAnOptionOfADialogThatNobodyHasOpened() {
    phone.say("settings");
    app.open("Inbox");

    phone.say("font size small", "yes");

    assertThat(app.tapped).containsExactly("Settings", "Font size", "Small", "OK");
  }

  @Test
  void aFullMatchElsewhereBeatsPartOfALabelHere() {
    app.learned();

    phone.say("select icon size large");

    assertThat(app.tapped).containsExactly("Settings", "Icon size", "Large");
  }

  @Test
  void asksWhenTwoRowsLeadToTheSameWord() {
    app.learned().open("Options");

    assertThat(phone.say("set the size to large")).startsWith("Confirm");
    assertThat(app.tapped).isEmpty();
  }

  @Test
  void flipsASwitchOnlyIfItIsNotAsWanted() {
    app.learned();

    assertThat(phone.session.hear("turn on vibration").message())
        .isEqualTo("\"Vibrate\" is already on.");
    assertThat(app.tapped).containsExactly("Settings");

    app.open("Inbox");
    phone.say("disable vibration");
    assertThat(app.tapped).containsExactly("Settings", "Vibrate");
  }

  @ParameterizedTest
  @CsvSource({
    "Do not disturb, false, turn on do not disturb",
    "Do not disturb, true, turn off do not disturb",
    "Screen off animation, true, disable screen off animation",
    "Hide the dock, true, don't hide the dock",
    "Never hide the dock, false, never hide the dock"
  })
  void tellsANegationInALabelFromOneInTheCommand(String label, boolean on, String words) {
    app.page("Options", toggle(label, on), button("Font size"), button("Icon size")).learned();

    phone.say(words);

    assertThat(app.tapped).containsExactly("Settings", label);
  }

  @Test
  void asksAboutASwitchThatSaysTheOppositeAndSetsItTheRightWay() {
    String label = "Hide unread badge counter";
    app.page("Options", toggle(label, true), button("Font size"), button("Icon size")).learned();

    assertThat(phone.say("turn on unread badge counter")).startsWith("Confirm");
    phone.say("yes");

    assertThat(app.tapped).containsExactly("Settings", label);
  }

  @Test
  void turnsASwitchOffInTheGrammarsOwnWords() throws IOException {
    Files.writeString(
        Files.createDirectories(home.resolve(".ava/core/tr-TR")).resolve("screen-control.ava"),
        """
        {"s": "ava-1.0", "v": "1.0.0", "l": "tr-TR",
         "i": [{"id": "command.turn_off", "c": "{target} kapat"}]}
        """);
    String label = "Titreşimli uyarı";
    app.page("Options", toggle(label, true), button("Font size"), button("Icon size")).learned();
    phone.device.languages().use("tr-TR");

    phone.device.session(phone).hear("titreşimli uyarı kapat");

    assertThat(app.tapped).containsExactly("Settings", label);
  }

  private void sketchASwitch(String label, boolean on) {
    app.page("Options", toggle(label, on), button("Font size"), button("Icon size")).learned();
  }

  @ParameterizedTest
  @CsvSource({
    "Usage reports, true, get rid of usage reports",
    "Vibrate on tap, true, stop it vibrating",
    "Weekly digest, true, no more weekly digests",
    "Typing sounds, true, I don't want typing sounds",
    "Disable animations, false, turn off animations",
    "Disable animations, true, turn off disable animations",
    "Hide read mail, false, get rid of read mail",
    "Ad blocking, false, block ads"
  })
  void setsASwitchTheWayThatTheWordsGive(String label, boolean on, String words) {
    sketchASwitch(label, on);

    String reply = phone.session.hear(words).message();

    assertThat(reply).isEqualTo("Turned " + (on ? "off" : "on") + " \"" + label + "\".");
    assertThat(app.tapped).containsExactly("Settings", label);
  }

  @ParameterizedTest
  @CsvSource({
    "Usage reports, ditch usage reports",
    "Usage reports, fewer usage reports",
    "Usage reports, usage reports are too much",
    "Vibrate on tap, keep it from vibrating",
    "Usage reports, usage reports begone",
    "Usage reports, change usage reports",
    "Usage reports, show me the usage reports setting",
    "Usage reports, turn on usage reports on March 3rd",
    "Tracking protection, turn on tracking",
    "Private profile, make my profile public",
    "Disable animations, animations",
    "Reduce motion, turn on motion",
    "Keep screen on, let the screen sleep"
  })
  void neverSetsASwitchUnaskedInADirectionThatTheWordsLeaveOpen(String label, String words) {
    sketchASwitch(label, false);

    Outcome outcome = phone.session.hear(words);

    assertThat(outcome.isDone()).isFalse();
    assertThat(app.tapped).doesNotContain(label);
  }

  @Test
  void goesToASwitchAndAsksWhichWayItCanGoWhenTheVerbIsUnknown() {
    sketchASwitch("Weekly usage reports", true);

    assertThat(phone.session.hear("ditch weekly usage reports").message())
        .isEqualTo("Turn off \"Weekly usage reports\"? Say yes or no.");
    assertThat(phone.session.hear("yes").taken()).hasSize(1);

    assertThat(app.tapped).containsExactly("Settings", "Weekly usage reports");
  }

  @Test
  void aQuestionNamesTheDirectionOrTheValue() {
    app.learned();

    assertThat(phone.session.hear("turn off vibrate until Friday").message())
        .startsWith("Turn off \"Vibrate\"?");
    assertThat(phone.session.hear("make the letters bigger").message())
        .startsWith("Tap \"Font size\", \"Large\"?");
  }

  @Test
  void dropsNeitherOfTwoSettingsThatAreJoinedByAnd() {
    app.page(
            "Options",
            toggle("Vibrate", true),
            toggle("Unread badge", true),
            button("Font size"),
            button("Icon size"))
        .learned();

    assertThat(phone.say("turn off the vibration and the badge")).startsWith("Confirm");
  }

  @Test
  void offersTwoCloseGoalsAndTakesTheOneWhoseNumberIsSaid() {
    app.learned().open("Options");

    String question = phone.session.hear("set the size to large").message();
    phone.say("two");

    assertThat(question).contains("\"Font size\", \"Large\"", "\"Icon size\", \"Large\"");
    assertThat(question).contains("Or say 2 to tap \"" + app.tapped.get(0) + "\", \"Large\".");
  }

  @Test
  void readsASettingsNewValueBack() {
    app.page("Options", Sketch.row(text("Font size"), text("Small")), button("Icon size"))
        .screen(
            "changed",
            screen(
                text("Options"), Sketch.row(text("Font size"), text("Large")), button("Icon size")))
        .link("fonts", "OK", "changed")
        .learned();

    assertThat(phone.session.hear("set the font size to large").message())
        .isEqualTo("Tapped \"Large\". \"Font size\": Large.");
  }

  @Test
  void confirmsNothingWhenTheOptionStaysUnticked() {
    app.learned();
    phone.live = true;

    Outcome outcome = phone.session.hear("set the font size to large");

    assertThat(outcome.isDone()).isFalse();
    assertThat(outcome.message()).isEqualTo("Tapped \"Large\". I saw no change.");
    assertThat(app.tapped).containsExactly("Settings", "Font size", "Large");
  }

  @Test
  void asksBeforeAStepThatMayDoMoreThanLeadOn() {
    new SketchedApp(phone)
        .page("Shares", button("Liquidate"))
        .page("Receipt", button("Statistics"))
        .link("Shares", "Liquidate", "Receipt")
        .learned()
        .open("Shares");

    assertThat(phone.session.hear("open statistics").message())
        .startsWith("Tap \"Liquidate\", \"Statistics\"?");
    assertThat(phone.actions).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"turn on the lights", "set a timer for ten minutes", "she wore a light coat"})
  void takesNoRouteForTheAssistantsRequestsOrForTalk(String words) {
    app.page(
            "Options",
            button("Font size"),
            button("Icon size"),
            button("Theme"),
            button("Check every"))
        .dialog("themes", option("Light"), option("Dark"))
        .dialog("times", option("10 minutes"), option("1 hour"))
        .link("Options", "Theme", "themes")
        .link("Options", "Check every", "times")
        .learned();

    String reply = phone.session.hear(words).message();
    phone.say("yes");

    assertThat(app.tapped).as(reply).isEmpty();
  }

  private void sketchPeople() {
    for (String name : List.of("Ann", "Mario")) {
      app.page(
              name,
              button("Notes").id("notes"),
              button("Photos").id("photos"),
              button("Alerts").id("alerts"))
          .link("Everyone", name, name)
          .link(name, "Alerts", "Sounds");
    }
    app.page("Everyone", people("Ann", "Mario")).page("Sounds", toggle("Chime", true)).learned();
  }

  @Test
  void leavesOnePersonsPageForThatOfThePersonNamed() {
    sketchPeople();
    app.link("Mario", "BACK", "Everyone").open("Mario");

    phone.say("turn off the chime for Ann");

    assertThat(app.tapped).containsExactly("BACK", "Ann", "Alerts", "Chime");
  }

  @ParameterizedTest
  @CsvSource({"Inbox, turn off the chime for Maria", "Ann, turn off the chime for Zoe"})
  void asksBeforeItActsForSomeoneWhoWasNotQuiteNamed(String page, String words) {
    sketchPeople();
    app.open(page);

    assertThat(phone.say(words)).startsWith("Confirm");
    assertThat(app.tapped).isEmpty();
  }

  @Test
  void theKeysOfAPinAreNoEdges() {
    app.page("Locked", SketchedApp.keypad()).link("Locked", "7", "Inbox").learned().open("Locked");

    assertThat(phone.say("font size large")).isEqualTo(NO_MATCH);
    assertThat(app.tapped).isEmpty();
  }

  @Test
  void aDamagedPlaceCostsOnlyTheRoutesThroughIt() {
    app.learned();
    try (Sql sql = new JdbcOpener().open(home.resolve("device.db"))) {
      sql.execute("UPDATE places SET outline = '{' WHERE outline LIKE '%Huge%'");
    }

    phone.say("font size small", "yes");

    assertThat(app.tapped).containsExactly("Settings", "Font size", "Small", "OK");
  }

  @Test
  void goesBackFirstWhenThereIsNoWayOn() {
    app.learned().open("Options");

    phone.say("open Ann's photos");

    assertThat(app.tapped).containsExactly("BACK", "People", "Ann", "Photos");
  }

  @Test
  void aSettingThatIsSaidAsWrittenBeatsOneThatMeansTheSame() {
    app.page("Options", button("Font size"), button("Text size"), button("Icon size"))
        .dialog("texts", option("Tiny"), option("Large"))
        .link("Options", "Text size", "texts")
        .learned();

    phone.say("font size large");

    assertThat(app.tapped).containsExactly("Settings", "Font size", "Large", "OK");
  }

  @Test
  void takesNoStepTowardsARiskyTargetBeforeAYes() {
    app.learned();

    var question = (Outcome.Confirm) phone.session.hear("delete all my mail");
    assertThat(question.then()).containsExactly("Delete all mail");
    phone.say("no");
    assertThat(app.tapped).isEmpty();

    phone.say("delete all my mail", "yes");
    assertThat(app.tapped).containsExactly("Settings", "Delete all mail");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "don't delete all mail",
        "I think the font is a fine size for a large poster",
        "long press font size",
        "don't turn off vibrate",
        "never disable vibrate",
        "don't change vibrate",
        "is vibrate off",
        "check if vibrate is off",
        "don't open font size",
        "don't set the font size to large",
        "open photos",
        "call"
      })
  void doesNothingForARefusalTalkAnotherGestureOrAnUnnamedPerson(String words) {
    app.learned();

    phone.say(words, "yes");

    assertThat(app.tapped).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Delete draft",
        "Start recording",
        "Save",
        "Cancel booking",
        "Freeze card",
        "Yes, go on"
      })
  void neverPassesThroughATapThatDoesSomething(String label) {
    new SketchedApp(phone)
        .page("Draft", button(label))
        .page("Summary", button("Statistics"))
        .link("Draft", label, "Summary")
        .learned()
        .open("Draft");

    assertThat(phone.say("open statistics")).isEqualTo(NO_MATCH);
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void neverPassesThroughAMenuItemThatOnlyAltersThePageBeneath() {
    new SketchedApp(phone)
        .page("Files", button("More"), button("Search"))
        .dialog("menu", button("Hidden files"), button("Help"))
        .screen(
            "altered",
            screen(
                text("Files"),
                button("More"),
                button("Search"),
                button("Cleanup"),
                button("Details")))
        .link("Files", "More", "menu")
        .link("menu", "Hidden files", "altered")
        .learned()
        .open("Files");

    assertThat(phone.say("open cleanup")).isEqualTo(NO_MATCH);
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void prefersTheWayThatWorksMoreOften() {
    app.page("Inbox", button("Shortcut"), button("Settings"))
        .link("Inbox", "Shortcut", "Options")
        .open("Inbox");
    phone.say("shortcut", "go back", "settings", "go back");
    app.page("Advert").link("Inbox", "Shortcut", "Advert");
    phone.say("shortcut");
    app.open("Inbox");

    phone.say("turn off vibrate");

    assertThat(app.tapped).containsExactly("Settings", "Vibrate");
  }

  @Test
  void plansAgainAfterASurprise() {
    app.page("Tips", button("Proceed to options"))
        .link("Tips", "Proceed to options", "Options")
        .learned();
    app.link("Inbox", "Settings", "Tips");

    phone.say("turn off vibrate");

    assertThat(app.tapped).containsExactly("Settings", "Proceed to options", "Vibrate");
  }

  @Test
  void givesUpOnAnUnknownScreenAndSaysWhere() {
    app.learned()
        .page("Offer", toggle("Vibrate", true), button("Maybe"))
        .link("Inbox", "Settings", "Offer");

    var outcome = (Outcome.Stopped) phone.session.hear("turn off vibrate");

    assertThat(outcome.message())
        .isEqualTo("I couldn't get to \"Vibrate\", and stopped on \"Offer\".");
    assertThat(app.tapped).containsExactly("Settings");
  }

  @Test
  void scrollsToTheTarget() {
    app.page("Options", list(toggle("Vibrate", true), toggle("Sound", true)).ofClass("ScrollView"))
        .screen(
            "lower",
            screen(
                text("Options"),
                list(toggle("Badges", false), toggle("Previews", false)).ofClass("ScrollView")))
        .link("Options", "DOWN", "lower");
    phone.say("settings", "scroll down");
    app.open("Inbox");

    phone.say("turn on previews");

    assertThat(app.tapped).containsExactly("Settings", "Previews");
  }

  @Test
  void stopEndsARouteAtOnce() {
    app.learned();

    Outcome outcome = phone.session.hear("font size large", wait -> true);

    assertThat(outcome.message()).isEqualTo("Stopped on \"Options\".");
    assertThat(app.tapped).containsExactly("Settings");
  }

  @Test
  void runsAChainAsSeveralCommandsAndEndsItAtTheFirstThatFails() {
    phone.say("tap settings and then go back and tap people");
    assertThat(app.tapped).containsExactly("Settings", "BACK", "People");

    app.open("Inbox");
    assertThat(phone.session.hear("settings then tap zebra then go back"))
        .isInstanceOf(Outcome.Stopped.class);
    assertThat(app.tapped).containsExactly("Settings");
  }

  @Test
  void aChainGoesOnAfterAYes() {
    app.learned();

    phone.say("delete all my mail and then go back", "yes");

    assertThat(app.tapped).containsExactly("Settings", "Delete all mail", "BACK");
  }

  @Test
  void aChainThatTypesAPasswordIsSecretHoweverItEnds() {
    app.page("Login", field("Password", "").with(Trait.PASSWORD).with(Trait.FOCUSED)).open("Login");

    assertThat(
            phone.session.mayBeSecret(
                phone.session.hear("tap password and then tap zebra and then type hunter two")))
        .isTrue();
  }

  @Test
  void aRecogniserIsToldWhichFreeSpeechIsARouteOrAChain() {
    app.learned();

    assertThat(List.of("font size large", "go back and then scroll down"))
        .allMatch(phone.session::isRequest);
    assertThat(List.of("the font was a large one", "go back and then we will see"))
        .noneMatch(phone.session::isRequest);
  }

  @Test
  void doesNotSplitWhatIsTyped() {
    app.page("Note", field("Text", "")).open("Note");

    phone.say("type eat and then go home");

    assertThat(app.tapped).hasSize(1).allMatch(typed -> typed.endsWith("and then go home"));
  }
}

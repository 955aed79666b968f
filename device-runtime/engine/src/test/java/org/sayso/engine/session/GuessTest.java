package org.sayso.engine.session;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.engine.outcome.Outcome;

/** What a guess may do unasked, and how Sayso asks about the rest. */
class GuessTest extends PhoneTest {
  private static final List<String> PLACES = List.of("Settings", "Help", "About");
  private static final List<String> DESCRIPTIONS =
      List.of(
          "tap the first button",
          "the last button",
          "the button at the bottom",
          "tap the top one",
          "tap the second item",
          "long press the last button",
          "swipe the first button left",
          "tap the switch",
          "turn on the first switch",
          "tap the button below %s",
          "tap the one above %s",
          "tap %s",
          "%s",
          "tap the %s button");

  @Test
  void noGuessActsUnaskedOnAnElementOfUnknownEffect() {
    var random = new Random(7);
    int asked = 0;
    for (int round = 0; round < 400; round++) {
      List<Sketch> controls = new ArrayList<>();
      List<String> firstWords = new ArrayList<>();
      for (int count = 2 + random.nextInt(5); count > 0; count--) {
        firstWords.add(word(random));
        String label = firstWords.get(firstWords.size() - 1) + " " + word(random);
        controls.add(
            switch (random.nextInt(5)) {
              case 0 -> toggle(label, random.nextBoolean());
              case 1 -> row(text(label));
              case 2 -> button(pick(PLACES, random));
              default -> button(label);
            });
      }
      String said = pick(DESCRIPTIONS, random).formatted(pick(firstWords, random));

      Outcome outcome = phone.shows(controls.toArray(Sketch[]::new)).session.hear(said);

      asked += outcome instanceof Outcome.Confirm ? 1 : 0;
      assertThat(outcome.taken())
          .as(said)
          .allSatisfy(step -> assertThat(step.target().label()).isIn(PLACES));
    }
    assertThat(asked).isGreaterThan(100);
    assertThat(phone.actions).hasSizeGreaterThan(10);
  }

  /** In no language, so that no list of words can know it. */
  private static String word(Random random) {
    String letters = pick(List.of("bdgkz", "бдгкз", "βδγκζ"), random);
    return IntStream.range(0, 4)
        .mapToObj(at -> letters.charAt(random.nextInt(5)) + "o")
        .collect(joining());
  }

  private static <T> T pick(List<T> from, Random random) {
    return from.get(random.nextInt(from.size()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tap Wager it all", "number 2", "tap wagger it all"})
  void aLabelOrANumberStaysOneStep(String said) {
    assertThat(phone.shows(button("Odds"), button("Wager it all")).say(said))
        .isEqualTo("Tap Wager it all");
  }

  @Test
  void aGuessPutsTheCursorInAFieldAndOpensTheDrawerInAnyLanguage() {
    phone.shows(
        group(group(icon("").described("Avaa valikko")).id("toolbar")).ofClass("DrawerLayout"),
        field("Nimi", "").id("name"));

    assertThat(phone.say("tap the first icon")).isEqualTo("Tap Avaa valikko");
    assertThat(phone.say("tap the text field")).isEqualTo("Tap name");
  }

  @Test
  void aSwitchThatIsNamedInPartIsSetAsSaidButNotMerelyTapped() {
    phone.shows(toggle("Vibrate for mail", true).id("it"), button("Help"));

    assertThat(phone.say("turn off vibrate")).isEqualTo("Tap it");
    assertThat(phone.say("tap vibrate")).isEqualTo("Confirm it");
  }

  @ParameterizedTest
  @CsvSource({
    "Allow pop-ups, Tap it",
    "Pop-ups in new tabs, Tap it",
    "Swallow pop-ups, Confirm it",
    "Pop-ups filter, Confirm it",
    "Log out after pop-ups, Confirm it"
  })
  void partOfALabelSetsASwitchAtOnceOnlyIfItIsWhatTheSwitchTurnsOn(String label, String result) {
    assertThat(phone.shows(toggle(label, false).id("it"), button("Help")).say("turn on popups"))
        .isEqualTo(result);
  }

  @Test
  void aGuessActsOnWhatWasSeenToOpenChoicesButNotOnWhatLedToAReceipt() {
    var app =
        new SketchedApp(phone)
            .page("Kori", button("Toimitustapa"), button("Lukitse rivi"))
            .dialog("ways", toggle("Nouto", false), toggle("Posti", true))
            .page("Kiitos", button("Kuitti"), button("Etusivu"))
            .link("Kori", "Toimitustapa", "ways")
            .link("Kori", "Lukitse rivi", "Kiitos")
            .open("Kori");
    assertThat(phone.say("tap the first button")).startsWith("Confirm");
    app.learned();

    assertThat(phone.say("tap the last button")).startsWith("Confirm");
    assertThat(phone.say("tap the first button")).startsWith("Tap");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tap bin                            | Tap "Bins" (Bob Hale)?
          long press bin                     | Long press "Bins" (Bob Hale)?
          swipe bin left                     | Swipe left: "Bins" (Bob Hale)?
          tap the switch                     | Turn off "Auto renew"?
          set the first slider to 30 percent | Set "Stake" to 30 percent?
          """)
  void aQuestionNamesTheActionWithItsRowValueOrDirection(String said, String question) {
    phone.shows(
        toggle("Auto renew", true),
        text("").ofClass("SeekBar").described("Stake"),
        list(row(text("Ann Roy")), row(text("Bob Hale"), icon("bin").described("Bins"))));

    assertThat(phone.session.hear(said).message()).isEqualTo(question + " Say yes or no.");
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void aDialogsAnswerIsNoPlaceWhateverItIsCalled() {
    phone.shows(group(text("Three hints for 20 stars."), button("More")).id("parentPanel"));
    assertThat(phone.say("the last button")).isEqualTo("Confirm More");
  }

  @Test
  void aGuessAtOkReadsOutTheDialogsMessage() {
    phone.shows(group(text("Your seat will be given away."), button("OK")).id("parentPanel"));

    assertThat(phone.session.hear("the last button").message())
        .startsWith("Tap \"OK\" (Your seat will be given away.)?");
  }
}

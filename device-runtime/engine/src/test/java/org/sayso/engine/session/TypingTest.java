package org.sayso.engine.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.outcome.Outcome;

class TypingTest extends PhoneTest {
  /** The field after the last edit, with | for the cursor or brackets round the selection. */
  private String after(String... utterances) {
    phone.say(utterances);
    var edit = (Action.SetText) phone.last();
    String selected = edit.text().substring(edit.selectionStart(), edit.selectionEnd());
    return edit.text().substring(0, edit.selectionStart())
        + (selected.isEmpty() ? "|" : "[" + selected + "]")
        + edit.text().substring(edit.selectionEnd());
  }

  @BeforeEach
  void showAnEmptyField() {
    phone.inputType = new InputType(InputType.Kind.MULTILINE, "");
    phone.shows(field("Message", "Message").with(Trait.FOCUSED), button("Send"));
    phone.app =
        action ->
            action instanceof Action.SetText edit
                ? screen(
                    field("Message", edit.text().isEmpty() ? "Message" : edit.text())
                        .with(Trait.FOCUSED),
                    button("Send"))
                : phone.screen;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '`',
      textBlock =
          """
      type Hello McDonald comma how are you question mark → Hello McDonald, how are you?|
      please type thank you please                        → thank you please|
      type "It's $5.50!"                                  → "It's $5.50!"|
      type a open bracket b close bracket literal comma   → a (b) comma|
      type ann at sign example dot com                    → ann@example.com|
      type see you in town                                → see you in town|
      type 你好;type 世界                                  → 你好世界|
      type one two;type three                             → one two three|
      type one;type full stop                             → one.|
      spell capital alpha bee seven at x dot              → Ab7@x.|
      type red and blue;replace red with Green            → Green| and blue
      type meet at 5;change five to six                   → meet at six|
      type one two three;delete two                       → one| three
      type one two three;delete the last word             → one two|
      type one two three;delete two words                 → one|
      type one;type two three;scratch that                → one|
      type hi 😀;backspace                                 → hi |
      type one two;select all                             → [one two]
      type one two;select one;type three                  → three| two
      type b c;move to the start;type a                   → a| b c
      type a c;move after a;type b                        → a b| c
      type one two;move left a word;move right 2 characters → one tw|o
      type dear mum;capitalize mum                        → dear Mum|
      type one;clear                                      → |
      type one;type two;clear;undo;undo                   → one|
      type one;type two;undo;redo                         → one two|
      start dictation;tap send;go home;delete that        → tap send|
      type hi 👩‍👩‍👧;backspace                                → hi |
      type so long period;type until then                 → So long. Until then|
      type why question mark because                      → why? Because|
      type Go. Be quick! Or not;select the second sentence → Go. [Be quick!] Or not
      type Go. Be quick!;delete the last sentence         → Go.|
      type a b c d;move to the start;select the next 2 words → [a b] c d
      type a b c;replace a with x;select the last word    → x b [c]
      type a b c d;select from b through c                → a [b c] d
      type we send it;select send                         → we [send] it
      type a fine line here;select the word line          → a fine [line] here
      type buy milk;insert oat before milk                → buy oat| milk
      type On Monday;replace monday with friday           → On Friday|
      type a b;cut a;move to the end;paste                → b a|
      start dictation;buy milk;change milk to eggs        → buy eggs|
      start dictation;hi;change lanes to the left         → hi change lanes to the left|
      start dictation;milk;literal delete milk            → milk delete milk|
      """)
  void editsAsTold(String script, String expected) {
    assertThat(after(script.split(";", -1))).isEqualTo(expected);
    assertThat(phone.actions).allMatch(Action.SetText.class::isInstance);
  }

  @ParameterizedTest
  @CsvSource({
    "delete the second paragraph, a b//|d//e",
    "delete the last line, a b//c/d|",
    "delete a, |b//c/d//e",
    "move up three lines, a b//c|/d//e",
    "select the last two lines, a b//c/[d//e]"
  })
  void knowsLinesAndParagraphs(String said, String expected) {
    phone.shows(field("Message", "a b\n\nc\nd\n\ne").with(Trait.FOCUSED));
    assertThat(after(said)).isEqualTo(expected.replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
      NUMBER  → Seats      → 1    → forty two                        → 42
      NUMBER  → Offset     → ''   → minus two point oh five          → -2.05
      NUMBER  → Total      → ''   → 1,250.50                         → 1250.50
      PHONE   → Home       → +44  → oh double seven one two          → +4407712
      EMAIL   → Contact    → ''   → jo dot lee two at star.example   → jo.lee2@star.example
      DATE    → yyyy-mm-dd → ''   → the twenty first of May nineteen oh five → 1905-05-21
      DATE    → yyyy-mm-dd → ''   → June thirtieth twenty twenty one → 2021-06-30
      DATE    → yyyy-mm-dd → ''   → 2/3/2001                         → 2001-02-03
      TEXT    → DD.MM.YYYY → ''   → April 2nd, 1987                  → 02.04.1987
      DATE_TIME → Start    → ''   → May 4 2020 at 3pm                → 2020-05-04T15:00
      TIME    → Start      → ''   → twelve oh five a m               → 00:05
      TEXT    → Zip code   → ''   → nine oh two one oh               → 90210
      TEXT    → Amount     → ''   → about ten                        → about ten
      TEXT    → Band       → ''   → forty two                        → forty two
      UNKNOWN → Guests     → ''   → seven                            → 7
      UNKNOWN → Remark     → take → seven                            → take seven
      """)
  void aFieldGetsWhatItsKindNeeds(
      InputType.Kind kind, String name, String before, String said, String written) {
    phone.inputType = new InputType(kind, "");
    phone.shows(field(name, before));
    assertThat(after("type " + said)).isEqualTo(written + "|");
  }

  @ParameterizedTest
  @CsvSource({
    "NUMBER, a few",
    "DATE, February thirtieth 2020",
    "DATE, May first",
    "TIME, 25 70",
    "TEXT, a new line b"
  })
  void whatAFieldCannotTakeIsNotTyped(InputType.Kind kind, String said) {
    phone.inputType = new InputType(kind, "");
    assertThat(phone.say("type " + said)).contains("typed nothing");
    assertThat(phone.actions).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select the last sentence",
        "select the ninth line",
        "select the longest paragraph",
        "select all",
        "select \"Send\"",
        "select the word send"
      })
  void selectingTextPressesNothing(String said) {
    phone.shows(
        field("Message", "Hello").with(Trait.FOCUSED),
        button("All"),
        button("Send"),
        button("Last"));
    assertThat(phone.session.hear(said).isQuestion()).isFalse();
    assertThat(phone.actions).allMatch(Action.SetText.class::isInstance);
  }

  @Test
  void selectStillTapsALabel() {
    phone.app = action -> phone.screen;
    phone.shows(field("Find", "Maps").with(Trait.FOCUSED), button("Maps"), button("Select all"));
    assertThat(phone.say("select maps")).isEqualTo("Tap Maps");
    assertThat(phone.say("select all")).isEqualTo("Tap Select all");
  }

  @ParameterizedTest
  @CsvSource({
    "ab-CD, true, ab-CD",
    "abc, false, The field didn't take that as it was. It shows: abc",
    "ab, false, The field didn't take that as it was. It shows: ab"
  })
  void theReplySaysWhatTheFieldThenShows(String shown, boolean done, String reply) {
    phone.live = true;
    phone.shows(field("Plate", "ab")).app = action -> screen(field("Plate", shown));
    Outcome outcome = phone.session.hear("spell c d");
    assertThat(outcome.message()).isEqualTo(reply);
    assertThat(outcome.isDone()).isEqualTo(done);
  }

  @Test
  void aPasswordIsReadBackOnlyByItsLengthEvenIfItShows() {
    phone.shows(field("Password", "")).app = action -> screen(field("Password", "tulip"));
    Outcome cut = phone.session.hear("type tulips");
    assertThat(cut.message()).contains("didn't take all").doesNotContain("tulip");
    assertThat(phone.session.mayBeSecret(cut)).isTrue();
  }

  @Test
  void aHintIsNeverPickedUpAndContentNeverLost() {
    phone.app = action -> phone.screen;
    for (String doubtful : List.of("Enter your name", "Tags", "Search party tonight")) {
      phone.shows(field("", doubtful).id("tag_input")).say("backspace", "type Ann");
      assertThat(phone.actions)
          .containsExactly(new Action.Append(phone.screen.nodes().get(1), "Ann"));
      phone.actions.clear();
    }
    phone.shows(field("", "Dear Mum").id("body"));
    assertThat(after("type hello")).isEqualTo("Dear Mum hello|");
    assertThat(after("type there")).as("on a saved screen").isEqualTo("Dear Mum hello there|");
  }

  @Test
  void withSeveralFieldsOneHasToBeNamed() {
    phone.app = action -> phone.screen;
    phone.shows(field("To", "").id("to"), field("Subject", "").id("subject"));
    assertThat(phone.say("type hello")).contains("no text field");
    assertThat(phone.say("type lunch in town into subject")).isEqualTo("SetText subject");
    assertThat(after("tap to", "type Mum")).isEqualTo("Mum|");
  }

  @Test
  void fieldsOfOneIdKeepTheirOwnTextAndACoveredOneGetsNone() {
    phone.app = action -> phone.screen;
    phone.shows(field("", "First").id("line"), field("", "Second").id("line"));
    assertThat(after("tap number 1", "type a", "tap number 2", "type b")).isEqualTo("Second b|");
    phone.shows(
        group(field("Note", "").with(Trait.FOCUSED)),
        row(field("Code", "").id("code").at(0, 900, 1000, 1000)).at(0, 0, 1000, 2000));
    assertThat(phone.say("type 4711")).isEqualTo("SetText code");
  }

  @Test
  void wordsThatAreNotThereChangeNothing() {
    assertThat(phone.say("type one", "replace two with three")).contains("can't find");
    assertThat(phone.say("spell alpha banana")).contains("typed none");
    assertThat(phone.actions).hasSize(1);
  }

  @Test
  void aPasswordIsTypedButNeverKeptShownOrRepeated() throws IOException {
    phone.app = action -> phone.screen;
    phone.shows(field("PIN", "•••").with(Trait.PASSWORD).with(Trait.FOCUSED));
    Outcome typed = phone.session.hear("spell zulu quebec x ray juliet");
    assertThat(((Action.Append) phone.last()).text()).isEqualTo("zqxj");
    assertThat(typed.toString()).doesNotContain("zqxj");
    assertThat(phone.session.mayBeSecret(typed)).isTrue();
    assertThat(phone.session.mayBeSecret(phone.session.hear("spelt zulu quebec"))).isTrue();
    assertThat(phone.say("again")).contains("nothing to repeat");
    assertThat(phone.say("replace a with b")).contains("In a password");
    assertThat(phone.say("backspace")).isEqualTo("BACKSPACE");
    for (Path file : List.of(home.resolve("device.db"), home.resolve("device.db-wal"))) {
      assertThat(new String(Files.readAllBytes(file), UTF_8)).doesNotContain("zqxj", "zulu");
    }
  }
}

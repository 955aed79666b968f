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
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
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
      """)
  void editsAsTold(String script, String expected) {
    assertThat(after(script.split(";", -1))).isEqualTo(expected);
    assertThat(phone.actions).allMatch(Action.SetText.class::isInstance);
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

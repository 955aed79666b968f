package org.sayso.wiki.answer.pick;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.error.BadInputException;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.answer.page.FetchedPages;
import org.sayso.wiki.answer.speech.Excerpts;

/** The picker as a phone has it: a few fetched pages, and no encoder. */
class AnswerPickerTest {
  private static final Source DESK = new Source("desk", "lab desk");
  private static final Source C1 = new Source("c1", "Bin C1");
  private static final Source C10 = new Source("c10", "Bin C10");

  private final FetchedPages pages =
      new FetchedPages()
          .add(
              C1,
              Map.of("inventory.container", "desk"),
              List.of(DESK),
              "## Contents\n\n- [CR2032 Batteries](/cr2032)\n- **[Tin](/tin)**\n  - [Pins](/pins)\n- Tape\n")
          .add(
              C10,
              Map.of("inventory.items", "18650 cells, Tape, 2.5 mm drill bits"),
              List.of(DESK),
              "")
          .add(
              new Source("cr2032", "CR2032 Batteries"),
              Map.of("Quantity", "8"),
              List.of(DESK, C1),
              "")
          .add(
              new Source("scale", "Kitchen Scale"),
              Map.of(
                  "description",
                  "Digital balance that takes a CR2025.",
                  "warrantyUntil",
                  "2027-01-31",
                  "purchased",
                  "2025-01-31",
                  "aliases",
                  "Salter"),
              List.of(DESK),
              "Press the left button to zero it.")
          .add(
              new Source("net", "Network"),
              Map.of(),
              List.of(),
              "The Wi-Fi password is amber. Error E15 means a loose cable.\n\nHow do I reset the router? Hold the pin.");
  private Subject subject = Subject.NONE;

  private String say(String question) {
    Answer answer = new AnswerPicker(pages, null).ask(question, subject);
    subject = answer.subject();
    return (answer.found() ? "" : "NOT FOUND ") + answer.text();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CR2032",
        "cr 2032",
        "CR-2032",
        "c r twenty thirty two",
        "see are two oh three two",
        "c r two thousand and thirty two",
        "2032",
        "CR2032 batterys"
      })
  void findsACodeHoweverItWasHeard(String heard) {
    assertThat(say("where are my " + heard)).endsWithIgnoringCase("in Bin C1, on the lab desk.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CR2025 batteries",
        "CR203",
        "c r twenty thirty",
        "CR2025",
        "hammer drill",
        "bin c eleven",
        "bin c twenty one",
        "tape e"
      })
  void oneCodeIsNeverTakenForAnother(String heard) {
    assertThat(say("where is my " + heard)).isEqualTo("NOT FOUND " + Answer.NOT_IN_WIKI);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          what's in bin see one | Bin C1 holds CR2032 Batteries, Tin and Tape.
          how many things are in bin c ten | Bin C10 holds 3 things.
          what is in the bin | NOT FOUND Which one? I know Bin C1 on the lab desk and Bin C10 on the lab desk.
          where did I put the tape | In Bin C1, on the lab desk; and in Bin C10, on the lab desk.
          which bin has the eighteen six fifty cells | In Bin C10, on the lab desk.
          where are the two point five millimetre drill bits | In Bin C10, on the lab desk.
          do I have a drill | This is the closest I have. 2.5 mm drill bits: in Bin C10, on the lab desk.
          how many CR2032s do I have | CR2032 Batteries: 8, in Bin C1, on the lab desk.
          how many 18650 cells do I have | NOT FOUND The wiki doesn't say how many. 18650 cells: in Bin C10, on the lab desk.
          is there a scale in bin C1 | No. Kitchen Scale: on the lab desk.
          where's that digital balance thing | Kitchen Scale: on the lab desk.
          when does the Salter's guarantee expire | Kitchen Scale, warranty until: 2027-01-31.
          when did I buy the scale | Kitchen Scale, purchased: 2025-01-31.
          what's the price of the scale | NOT FOUND I found the page Kitchen Scale, but it doesn't say that.
          how do I zero the scale | Press the left button to zero it.
          what's the wifi password | The Wi-Fi password is amber.
          what does error e fifteen mean | Error E15 means a loose cable.
          how do I reset the router | How do I reset the router? Hold the pin.
          what does error E16 mean | NOT FOUND I don't have that information in the wiki.
          what's the email password | NOT FOUND I don't have that information in the wiki.
          """)
  void answersEachKindOfQuestion(String question, String answer) {
    assertThat(say(question)).isEqualTo(answer);
  }

  @Test
  void followUpsKeepTheirSubject() {
    say("where are my CR2032 batteries");
    assertThat(say("how many do I have")).startsWith("CR2032 Batteries: 8");
    assertThat(subject.complete("and what else is in there?"))
        .isEqualTo("and what else is in Bin C1");
    assertThat(say("and what else is in there?")).isEqualTo("Bin C1 also holds Tin and Tape.");
    assertThat(say("what about bin C10")).startsWith("Bin C10 holds 18650 cells");
    say("where is the kitchen scale");
    assertThat(say("and the warranty?")).contains("2027-01-31");
    assertThat(say("when did I buy it")).contains("2025-01-31");
    assertThat(say("where is the tin, is it far")).doesNotContain("Kitchen Scale:");
  }

  @Test
  void thingWithNoPlaceIsNotReplacedByAnother() {
    pages.add(
        new Source("drill", "Drill"),
        Map.of("inventory.container", ""),
        List.of(),
        "### Goes in: N/A");

    assertThat(say("where is the drill"))
        .isEqualTo("NOT FOUND I found the page Drill, but it doesn't say that.");
    assertThat(say("do I have a drill")).isEqualTo("Yes. Drill.");
    assertThat(say("what's in the drill")).isEqualTo("Nothing is listed in the Drill.");
  }

  @Test
  void onePageDoesNotSpeakForItsSibling() {
    pages.add(
        new Source("pi4", "Pi 4"), Map.of(), List.of(), "Its static network address is 10.0.0.4.");
    pages.add(
        new Source("red", "Red Van"),
        Map.of(),
        List.of(),
        "Its annual road insurance renews in May.");
    pages.add(new Source("blue", "Blue Van"), Map.of(), List.of(), "It is for sale.");

    assertThat(say("what is the static network address of the pi four")).contains("10.0.0.4");
    assertThat(say("what is the static network address of the pi five")).startsWith("NOT FOUND");
    assertThat(say("when does the annual road insurance of the red van renew")).contains("May");
    assertThat(say("when does the annual road insurance of the blue van renew"))
        .startsWith("NOT FOUND");
  }

  @Test
  void longListGoesOnWhenAskedWhatElse() {
    String items =
        IntStream.rangeClosed(1, 17).mapToObj(number -> "Key " + number).collect(joining(", "));
    pages.add(new Source("safe", "Safe"), Map.of("inventory.items", items), List.of(), "");

    assertThat(say("what's in the safe")).endsWith("Key 15 and 2 more.");
    assertThat(say("what else is in there")).isEqualTo("The Safe also holds Key 16 and Key 17.");
  }

  @Test
  void noneLeftIsANo() {
    pages.add(new Source("fuses", "Fuses"), Map.of("quantity", "0"), List.of(), "");

    assertThat(say("do we have any fuses")).isEqualTo("No. Fuses: 0.");
  }

  @Test
  void followUpWithNoSubjectIsDeclined() {
    assertThat(say("what else is in there")).startsWith("NOT FOUND");
  }

  @Test
  void readsOnlyTheStretchOfALongSentenceThatMatters() {
    pages.add(
        new Source("log", "Log"),
        Map.of(),
        List.of(),
        "so ".repeat(100) + "the gate squeaks badly.");

    assertThat(say("what squeaks badly").split(" ", -1))
        .hasSize(Excerpts.MAX_WORDS)
        .contains("gate", "squeaks");
  }

  @Test
  void refusesAnEmptyOrEndlessQuestion() {
    assertThatThrownBy(() -> say(" ")).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> say("a ".repeat(600))).hasMessageContaining("limit of 1000");
  }

  @Test
  void aSubjectCannotStretchAQuestionPastTheLimit() {
    var stretching = new Subject("tin", "", "* ".repeat(8000), List.of());

    assertThat(stretching.complete("and the tape").length()).isEqualTo("and the tape".length());
  }

  @Test
  void anyRunOfWordsGetsAnAnswerOrARefusal() {
    List<String> words =
        List.of(
            "where is what's in how many it there else and the a bin C1 tape one hundred double point * $1 \\ ( ? の 电 😀 ́"
                .split(" ", -1));
    var random = new Random(7);
    for (int round = 0; round < 500; round++) {
      String question =
          random
              .ints(1 + random.nextInt(7), 0, words.size())
              .mapToObj(words::get)
              .collect(joining(" "));
      assertThat(say(question)).as(question).isNotBlank();
    }
  }
}

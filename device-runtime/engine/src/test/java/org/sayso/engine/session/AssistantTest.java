package org.sayso.engine.session;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.screen.Trait;
import org.sayso.engine.assist.Alert;
import org.sayso.engine.assist.Platform;

/** The phone's clock starts on Monday, 12 January 1970, at 1:46:40 PM. */
class AssistantTest extends PhoneTest {
  private final List<String> announced = new ArrayList<>();

  @BeforeEach
  void listen() {
    phone.shows(button("Search"));
    phone.session.announceTo(alert -> announced.add(plain(alert.message())));
  }

  /** Newer JDKs put a narrow space before "PM". */
  private static String plain(String text) {
    return text.replace('\u202f', ' ');
  }

  private String say(String... utterances) {
    return plain(phone.say(utterances));
  }

  private void pass(Duration time) {
    phone.now = phone.now.plus(time);
    phone.session.refresh();
  }

  @Test
  void tellsTheTimeAndTheDate() {
    assertThat(say("what time is it")).isEqualTo("It's 1:46 PM here.");
    assertThat(say("what's the time now in los angeles")).isEqualTo("It's 5:46 AM in Los Angeles.");
    assertThat(say("what's tomorrow's date")).isEqualTo("The date is Tuesday, January 13, 1970.");
  }

  @Test
  void aTimerAsksForItsLengthAndGoesOffOnceEvenWhileAsleep() {
    assertThat(say("start a timer")).isEqualTo("For how long?");
    assertThat(phone.session.expectation().dictating()).isTrue();
    assertThat(say("ninety seconds")).isEqualTo("All set: timer for 1 min 30 sec.");
    say("stop listening");
    pass(Duration.ofSeconds(89));
    assertThat(announced).isEmpty();
    pass(Duration.ofSeconds(1));
    pass(Duration.ofSeconds(1));
    assertThat(announced).containsExactly("Time is up: timer for 1 min 30 sec.");
  }

  @Test
  void alertsSurviveARestartAndTheMissedOnesAreTold() {
    say("remind me to call mom at five", "set an alarm for seven tomorrow");
    Instant later = phone.now.plus(Duration.ofHours(6));
    phone.device.close();
    phone = new Phone(home);
    phone.now = later;
    listen();
    pass(Duration.ZERO);
    assertThat(announced).containsExactly("You missed this: reminder for 5:00 PM, \"call mom\".");
    assertThat(say("show my alarms")).isEqualTo("You have: alarm for Tuesday 7:00 AM.");
  }

  @Test
  void aClockThatJumpsYearsAheadIsNamedAndCostsNoAlert() {
    say("set a timer for ten minutes");
    Duration years = Duration.ofDays(3_000);

    pass(years);
    pass(Duration.ofMinutes(1));
    assertThat(announced).singleElement().asString().startsWith("You missed this");
    assertThat(phone.warnings).singleElement().asString().contains("this device's clock says 1978");

    announced.clear();
    pass(years.negated());
    assertThat(say("show my timers")).isEqualTo("You have: timer with 9 min left.");
    pass(Duration.ofMinutes(9));
    pass(Duration.ofMinutes(9));
    assertThat(announced).containsExactly("Time is up: timer for 10 min.");
  }

  @Test
  void asksForOneValueAfterAnother() {
    assertThat(say("set a reminder")).isEqualTo("What shall I remind you of?");
    assertThat(say("open the window")).isEqualTo("At what time?");
    assertThat(say("in ten minutes"))
        .isEqualTo("All set: reminder for 1:56 PM, \"open the window\".");
    assertThat(say("remind me at five to buy milk and then go home"))
        .endsWith("\"buy milk and then go home\".");
  }

  @Test
  void aQuestionEndsWithNoAnotherCommandOrTime() {
    assertThat(say("start a timer", "never mind")).isEqualTo("Cancelled.");
    assertThat(say("start a timer", "tap search")).isEqualTo("Tap Search");
    assertThat(say("start a timer", "stop listening", "wake up", "yes")).isEqualTo(NO_MATCH);
    say("set an alarm");
    pass(Duration.ofMinutes(1));
    say("seven");
    assertThat(say("show my alarms")).isEqualTo("Nothing like that is set.");
  }

  @Test
  void cancelsOnlyTheAlarmThatIsMeant() {
    say(
        "set an alarm for 6 am",
        "set an alarm for 7 am",
        "set an alarm for 8 am",
        "set a timer for ten minutes");
    assertThat(say("cancel my 9 am alarm")).isEqualTo("Nothing like that is set.");
    assertThat(say("cancel my 6 pm alarm")).startsWith("Which one?");
    assertThat(say("cancel my alarm"))
        .contains("2: alarm for Tuesday 7:00 AM")
        .doesNotContain("timer");
    assertThat(say("nine", "two")).isEqualTo("Cancelled: alarm for Tuesday 7:00 AM.");
    assertThat(say("cancel my 8 am alarm")).isEqualTo("Cancelled: alarm for Tuesday 8:00 AM.");
    say("clear every alarm i have");
    assertThat(say("show my alarms")).isEqualTo("You have: timer with 10 min left.");
  }

  @Test
  void anUnsureRequestChangesNothingWithoutAYes() {
    assertThat(say("five more minutes and then bed")).startsWith("Timer for 5 min?");
    assertThat(say("show my alarms")).isEqualTo("Nothing like that is set.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      set an alarm for 8 am every monday           | Alarm for Monday, January 19, 1970 8:00 AM?
      set a daily alarm for 5 am                   | Alarm for Tuesday 5:00 AM?
      set an alarm for 6 am and 6:20 am            | Alarm for Tuesday 6:00 AM?
      remind me on payday  at 4 pm to pay the rent | Reminder for 4:00 PM, "pay the rent"?
      set a timer for ten minutes tomorrow         | Timer for 10 min?
      remind me at 9 pm to take my pills each day  | Reminder for 9:00 PM, "take my pills each day"?
      """)
  void aValueThatNoSlotHoldsBringsAQuestionThatNamesTheAlert(String said, String question) {
    assertThat(say(said)).isEqualTo(question + " Say yes or no.");
    assertThat(say("show my alarms")).isEqualTo("Nothing like that is set.");
    assertThat(say(said, "yes")).startsWith("All set");
  }

  @Test
  void pausingATimerDoesNotCancelItUnasked() {
    say("set a timer for ten minutes", "pause the timer");
    assertThat(say("show my alarms")).isEqualTo("You have: timer with 10 min left.");
  }

  @Test
  void theScreenAndItsCommandsComeFirst() {
    phone.shows(button("Set an alarm"));
    assertThat(say("set an alarm")).isEqualTo("Tap Set an alarm");
    assertThat(say("tap mute")).isEqualTo(NO_MATCH);
    assertThat(say("type set a timer for ten minutes")).contains("no text field");
  }

  @Test
  void historyLeavesOutWhatWasTypedAndCanBeErased() throws IOException {
    phone.shows(button("Search"), button("7"), field("Note", ""));
    say("tap search", "type dear diary", "tap seven", "hunter two", "what time is it");
    phone.shows(button("Continue"), field("Password", "").with(Trait.PASSWORD));
    say("type hunter2", "tap continue");
    phone.shows(button("Search"));
    assertThat(say("show my history")).isEqualTo("You said: \"what time is it\", \"tap search\".");
    assertThat(say("start a new conversation", "show my history"))
        .isEqualTo("The history is empty.");
    for (String file : List.of("assistant.db", "assistant.db-wal")) {
      assertThat(Files.readString(home.resolve(file), ISO_8859_1)).doesNotContain("tap search");
    }
  }

  @Test
  void historyIsBounded() {
    for (int i = 0; i < 15; i++) {
      say("tap search");
    }
    assertThat(say("show my history").split(",", -1)).hasSize(10);
    pass(Duration.ofDays(2));
    assertThat(say("show my history")).isEqualTo("The history is empty.");
  }

  @Test
  void handsToThePlatformWhatItTakes() {
    assertThat(say("turn the volume up")).isEqualTo("I can't do that here.");
    List<Object> asked = new ArrayList<>();
    phone
        .device
        .assistant()
        .usePlatform(
            new Platform() {
              @Override
              public boolean set(Alert alert) {
                return asked.add(alert.length());
              }

              @Override
              public boolean press(Key key) {
                return asked.add(key);
              }

              @Override
              public boolean setVolume(int percent) {
                return asked.add(percent);
              }

              @Override
              public boolean play(String words) {
                return asked.add(words);
              }
            });
    say(
        "turn the volume up",
        "again",
        "set the volume to 30 percent",
        "skip this track",
        "put on some jazz",
        "set a timer for ten minutes");
    assertThat(asked)
        .containsExactly(
            Platform.Key.LOUDER,
            Platform.Key.LOUDER,
            30,
            Platform.Key.NEXT,
            "some jazz",
            Duration.ofMinutes(10));
    pass(Duration.ofHours(1));
    assertThat(announced).isEmpty();
  }

  @Test
  void teachingStartsARecording() {
    assertThat(say("learn a new command")).startsWith("Recording.");
    assertThat(say("tap search", "name it look it up", "look it up")).isEqualTo("Tap Search");
  }
}

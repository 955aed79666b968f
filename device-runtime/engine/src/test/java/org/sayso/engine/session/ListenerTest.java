package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.listen.Alternatives;
import org.sayso.engine.listen.Listener;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Heard;
import org.sayso.engine.speech.Speech;

class ListenerTest extends PhoneTest {
  private final List<Expectation> expectations = new ArrayList<>();
  private final List<Heard> readings = new ArrayList<>();
  private boolean live;

  /** Returns what was shown as heard. */
  private List<String> listen(String wakePhrase, Heard... utterances) {
    Deque<Heard> left = new ArrayDeque<>(List.of(utterances));
    Speech speech =
        new Speech() {
          @Override
          public void expect(Expectation expectation) {
            expectations.add(expectation);
          }

          @Override
          public Optional<Heard> poll(Duration wait) {
            return Optional.of(left.remove());
          }

          @Override
          public double chanceAgainst(String heard, String rival) {
            return Alternatives.chanceAgainst(readings, heard, rival);
          }

          @Override
          public boolean isLive() {
            return live;
          }

          @Override
          public boolean hasEnded() {
            return left.isEmpty();
          }
        };
    List<String> shown = new ArrayList<>();
    new Listener(phone.session, speech, Listener.DEFAULT_MIN_CONFIDENCE, wakePhrase, phone.clock)
        .run((heard, outcome) -> shown.add(heard.words()));
    return shown;
  }

  private static Heard sure(String words) {
    return new Heard(words, 1);
  }

  @Test
  void anUnsureResultIsShownButDropped() {
    phone.shows(button("Play"));
    assertThat(listen("", new Heard("tap play", 0.59), new Heard("play", 0.6)))
        .containsExactly("tap play", "play");
    assertThat(phone.actions).hasSize(1);
  }

  @Test
  void withAWakePhraseATelevisionCannotRunThePhone() {
    phone.shows(button("Play"));
    listen("hey computer", sure("tap play"), sure("go home"));
    assertThat(phone.actions).isEmpty();
    listen(
        "hey computer",
        sure("Hey, computer: tap play"),
        sure("go home"),
        sure("hey computer"),
        sure("go back"),
        sure("go home"));
    assertThat(phone.actions).hasSize(2).endsWith(Action.Key.BACK);
  }

  @Test
  void theGrammarFollowsTheScreen() {
    phone.shows(button("Room 21"));
    phone.app = action -> screen(toggle("Wi-Fi", false));
    listen("", sure("room twenty one"), sure("hello"));
    assertThat(expectations.get(0).phrases())
        .contains("tap room twenty one", "go back")
        .doesNotContain("turn on wi fi");
    assertThat(expectations.get(1).phrases())
        .contains("turn on wi fi")
        .doesNotContain("tap room twenty one");
  }

  @Test
  void stopEndsScrollingEvenAfterOtherTalk() {
    phone.screen = screen(list(text("0"), text("x")));
    phone.app = action -> screen(list(text("" + phone.actions.size()), text("x")));
    listen("", sure("keep scrolling"), sure("nice picture"), new Heard("stop", 0.3));
    assertThat(phone.actions).hasSize(2);
  }

  @Test
  void aMicrophoneHearsStopHoweverMuchWasSaidBefore() {
    live = true;
    assertThat(scrollThroughTalkThenStop(10)).hasSize(1 + 8).doesNotContain("stop");
    assertThat(phone.actions).hasSize(1 + 10);
  }

  @Test
  void pipedLinesWaitAndNoneIsLost() {
    assertThat(scrollThroughTalkThenStop(10)).hasSize(1 + 10 + 1).endsWith("stop");
  }

  private List<String> scrollThroughTalkThenStop(int remarks) {
    phone.screen = screen(list(text("0"), text("x")));
    phone.app = action -> screen(list(text("" + Math.min(phone.actions.size(), 15)), text("x")));
    List<Heard> said = new ArrayList<>(List.of(sure("keep scrolling")));
    said.addAll(Collections.nCopies(remarks, new Heard("nice picture", 0.1)));
    said.add(sure("stop"));
    return listen("", said.toArray(Heard[]::new));
  }

  @Test
  void stopIsHeardAfterTheWakePhraseToo() {
    phone.screen = screen(list(text("0"), text("x")));
    phone.app = action -> screen(list(text("" + phone.actions.size()), text("x")));

    listen("hey computer", sure("hey computer keep scrolling"), sure("hey computer stop"));

    assertThat(phone.actions).hasSize(1);
  }

  @Test
  void aSpelledPasswordIsMasked() {
    phone.shows(field("Password", "").with(Trait.PASSWORD), button("Log in"));
    assertThat(listen("", sure("spell a b c"), new Heard("spell d", 0.1), sure("log in")))
        .containsExactly("•••", "•••", "log in");
  }

  @ParameterizedTest
  @CsvSource({
    "hey you start listening, hey you stop listening, hey you stop listening",
    "hey you stop listening, hey you start listening, hey you stop listening"
  })
  void ofTwoOppositesThatSoundAlikeTheSaferIsTaken(String heard, String rival, String taken) {
    phone.shows(button("Play"));
    readings.addAll(List.of(sure(heard), new Heard(rival, 0.7)));
    assertThat(listen("hey you", sure(heard))).containsExactly(taken);
  }

  @ParameterizedTest
  @CsvSource({
    "tap lock, tap unlock",
    "turn on sound, turn off sound",
    "zoom in, zoom out",
    "tap no, tap yes"
  })
  void whereNeitherOppositeIsSaferItTakesAYes(String heard, String rival) {
    phone.shows(
        button("Lock"), button("Unlock"), button("Yes"), button("No"), toggle("Sound", false));
    readings.addAll(List.of(sure(heard), new Heard(rival, 0.7)));
    listen("", sure(heard), sure("no"));
    assertThat(phone.actions).isEmpty();
    listen("", sure(heard), sure("yes"));
    assertThat(phone.actions).hasSize(1);
  }

  @Test
  void anOppositeInsideDictatedTextIsNoReasonToAsk() {
    phone.shows(field("Note", ""));
    readings.addAll(List.of(sure("type lights on"), sure("type lights off")));
    listen("", sure("type lights on"));
    assertThat(phone.actions).hasSize(1);
  }

  @Test
  void aDoubtfulStartWakesOnlyAfterAYes() {
    phone.shows(button("Play"));
    readings.addAll(List.of(sure("start listening"), new Heard("stop listening", 0.7)));
    listen("", sure("go to sleep"), sure("start listening"), sure("tap play"));
    assertThat(phone.actions).isEmpty();
    listen("", sure("start listening"), sure("yes"), sure("tap play"));
    assertThat(phone.actions).hasSize(1);
  }

  @Test
  void aYesThatMayHaveBeenANoCancels() {
    phone.shows(button("Delete album"));
    readings.addAll(List.of(sure("yes"), new Heard("no", 0.3)));
    assertThat(listen("", sure("tap album"), sure("yes"))).endsWith("no");
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void dictationStartsOnALeadThatWouldNotKeepItFromStopping() {
    phone.shows(field("Note", ""));
    readings.addAll(List.of(sure("start dictation"), new Heard("stop dictation", 0.2)));
    assertThat(listen("", sure("start dictation"), sure("hello"), sure("start dictation")))
        .endsWith("stop dictation");
    assertThat(phone.actions).hasSize(1);
  }
}

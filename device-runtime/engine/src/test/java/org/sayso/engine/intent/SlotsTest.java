package org.sayso.engine.intent;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.ava.AvaFile;
import org.sayso.engine.packs.Languages;

class SlotsTest {
  /** A Monday afternoon. */
  private static final LocalDateTime NOW = LocalDateTime.parse("2026-03-02T14:00");

  private static IntentReader english;

  @BeforeAll
  static void loadEnglish(@TempDir Path folder) {
    english =
        new Intents(folder, new Languages(folder, warning -> {}), Optional::empty, warning -> {})
            .active();
  }

  private static String summary(Understanding understood) {
    return understood.intent().orElse("refused")
        + " "
        + understood.slots()
        + understood.missing().map(slot -> " asks " + slot).orElse("");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      set a 5-minute timer                              | set_timer {seconds=300}
      start a timer for half an hour                    | set_timer {seconds=1800}
      timer for an hour and a half                      | set_timer {seconds=5400}
      timer for two and a half minutes                  | set_timer {seconds=150}
      timer for a quarter of an hour                    | set_timer {seconds=900}
      timer for three quarters of an hour               | set_timer {seconds=2700}
      timer for 1,5 hours                               | set_timer {seconds=5400}
      timer for one hour, twenty-five minutes and 3 seconds | set_timer {seconds=5103}
      timer for a hundred and twenty seconds            | set_timer {seconds=120}
      timer for 1h30                                    | set_timer {seconds=5400}
      set a timer for a few minutes                     | set_timer {} asks seconds
      set a timer for ten                               | set_timer {} asks seconds
      set a timer for -5 minutes                        | set_timer {} asks seconds
      set a timer for 99999999999999999999 minutes      | set_timer {} asks seconds
      turn off the light on the porch                   | control_lights {state=off, room=porch}
      Switch the living room lights on.                 | control_lights {state=on, room=living room}
      all lights off                                    | control_lights {state=off, all=true}
      dim the kitchen to thirty five percent            | control_lights {brightness=35.0, room=kitchen}
      dim the lights by 20%                             | control_lights {change=down}
      set the lights to 150 percent                     | control_lights {} asks state
      turn on lamp 2                                    | control_lights {state=on}
      turn off the lights in 5 min                      | control_lights {state=off, time=2026-03-02T14:05}
      make the bedroom lights blue                      | control_lights {color=blue, room=bedroom}
      the kitchen lights                                | control_lights {room=kitchen} asks state
      set the thermostat to 20,5 degrees                | control_temperature {temperature=20.5}
      set the office to nineteen point five degrees     | control_temperature {temperature=19.5, room=office}
      turn the heating up two degrees                   | control_temperature {change=up}
      set the volume to half                            | control_volume {volume=50.0}
      turn the sound back on                            | control_volume {action=unmute}
      set an alarm for 9 tonight                        | set_alarm {time=2026-03-02T21:00}
      set an alarm for 1 tonight                        | set_alarm {time=2026-03-03T01:00}
      wake me at seven                                  | set_alarm {time=2026-03-03T07:00}
      wake me at seven oh five on friday                | set_alarm {time=2026-03-06T07:05}
      set an alarm for three                            | set_alarm {time=2026-03-02T15:00}
      set an alarm for 6:45pm                           | set_alarm {time=2026-03-02T18:45}
      set an alarm for 12 a.m.                          | set_alarm {time=2026-03-03T00:00}
      set an alarm for quarter to one p m tomorrow      | set_alarm {time=2026-03-03T12:45}
      set an alarm for ten past six in the evening      | set_alarm {time=2026-03-02T18:10}
      set an alarm for noon on monday                   | set_alarm {time=2026-03-09T12:00}
      set an alarm for midnight                         | set_alarm {time=2026-03-03T00:00}
      wake me in twenty minutes                         | set_alarm {time=2026-03-02T14:20}
      set an alarm for tomorrow morning                 | set_alarm {day=2026-03-03} asks time
      set an alarm for 25:70                            | set_alarm {} asks time
      set an alarm for 6 am today                       | set_alarm {} asks time
      set an alarm for 7 am on june 5th                 | set_alarm {} asks time
      cancel my 7 am alarm                              | cancel_alarm {time=2026-03-03T07:00}
      cancel all my alarms                              | cancel_alarm {all=true}
      remind me to call Mom at 5                        | set_reminder {time=2026-03-02T17:00, text=call Mom}
      remind me in half an hour to take 2 pills please  | set_reminder {time=2026-03-02T14:30, text=take 2 pills}
      remind me tomorrow at 3 to pay the rent           | set_reminder {time=2026-03-03T15:00, text=pay the rent}
      remind me at 6 pm to book Friday's train to Leeds | set_reminder {time=2026-03-02T18:00, text=book Friday's train to Leeds}
      remind me at 4 not to smoke                       | set_reminder {time=2026-03-02T16:00, text=not to smoke}
      remind me to run 20 minutes in the park           | set_reminder {text=run 20 minutes in the park} asks time
      remind me to check in with Sam at noon tomorrow   | set_reminder {time=2026-03-03T12:00, text=check in with Sam}
      remind me at 8 pm                                 | set_reminder {time=2026-03-02T20:00} asks text
      don't let me forget the milk at six               | set_reminder {time=2026-03-02T18:00, text=the milk}
      play Don't Stop Me Now by Queen                   | play_media {action=play, text=Don't Stop Me Now by Queen}
      play the next song                                | play_media {action=next}
      what's the date tomorrow                          | show_time {day=2026-03-03}
      turn on the light in the tool shed please         | control_lights {state=on, room=tool shed}
      set the temperature to minus five                 | control_temperature {} asks temperature
      set an alarm for half seven                       | set_alarm {time=2026-03-03T07:30}
      remind me to set an alarm                         | set_reminder {text=set an alarm} asks time
      delete my reminders                               | cancel_alarm {}
      how long is left on my timer                      | show_alarms {}
      turn off all the lights except the kitchen        | refused {}
      are the kitchen lights on                         | refused {}
      lower the thermostat by three                     | control_temperature {change=down}
      dim the lights to 20 percent in ten minutes       | control_lights {brightness=20.0, time=2026-03-02T14:10}
      don't turn on the lights                          | refused {}
      do not set a timer for five minutes               | refused {}
      don't cancel my alarm                             | refused {}
      don't remind me to call Mom at 5                  | refused {}
      """)
  void readsTheValuesThatWereSaidAndNoOthers(String said, String expected) {
    assertThat(summary(english.understand(said, NOW))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      set a timer                      | ten minutes | set_timer {seconds=600}
      set a timer                      | purple      | set_timer {} asks seconds
      the kitchen lights               | off         | control_lights {room=kitchen, state=off}
      the kitchen lights               | not on      | control_lights {room=kitchen} asks state
      set the temperature              | twenty one  | control_temperature {temperature=21.0}
      set an alarm for friday          | six thirty  | set_alarm {time=2026-03-06T06:30}
      set an alarm for friday evening  | six thirty  | set_alarm {time=2026-03-06T18:30}
      remind me to feed the cat        | five        | set_reminder {text=feed the cat, time=2026-03-02T17:00}
      remind me at 8 pm                | to buy milk | set_reminder {time=2026-03-02T20:00, text=buy milk}
      remind me at 8 pm                | the game at nine | set_reminder {time=2026-03-02T20:00, text=the game at nine}
      """)
  void fillsAMissingSlotFromTheAnswer(String request, String answer, String expected) {
    assertThat(summary(english.answer(english.understand(request, NOW), answer, NOW)))
        .isEqualTo(expected);
  }

  @Test
  void knowsTheRoomsThatItIsGiven() {
    IntentReader home = english.withRooms(List.of("Mia's bedroom", "Workshop"));

    assertThat(home.understand("turn on the light in mia's bedroom", NOW).get(Slot.ROOM))
        .contains("Mia's bedroom");
  }

  @Test
  void survivesAnyJumbleOfWordsForValues() {
    List<String> words =
        new ArrayList<>(
            List.of("0", "7", "12", "30", "1/0", "2.5", "7:05", "-3", "%", "٣", "½", "five"));
    AvaFile.builtIn("units").intents().forEach(entry -> words.add(entry.phrases().get(0)));
    var random = new Random(3);

    for (int round = 0; round < 1500; round++) {
      var said =
          new StringJoiner(" ")
              .add(List.of("remind me", "set an alarm", "timer", "lights", "play").get(round % 5));
      random
          .ints(5, 0, words.size())
          .forEach(word -> said.add(words.get(random.nextBoolean() ? word : word % 12)));
      Understanding understood = english.understand(said.toString(), NOW);

      understood.get(Slot.TIME).ifPresent(time -> assertThat(time).as("%s", said).isAfter(NOW));
      understood
          .get(Slot.SECONDS)
          .ifPresent(seconds -> assertThat(seconds).as("%s", said).isPositive());
      understood
          .get(Slot.BRIGHTNESS)
          .ifPresent(percent -> assertThat(percent).as("%s", said).isBetween(0.0, 100.0));
    }
  }
}

package org.sayso.engine.intent;

import static org.sayso.engine.intent.TimeReader.Purpose.ALARM;
import static org.sayso.engine.intent.TimeReader.Purpose.ANSWER;
import static org.sayso.engine.intent.TimeReader.Purpose.REMINDER;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sayso.core.text.Span;

/** Fills the slots that an intent takes from one sentence. */
final class SlotReader {
  /** As long as "the next song". */
  private static final int SHORT_OBJECT_WORDS = 3;

  private final Sentence sentence;
  private final LocalDateTime now;
  private final Map<Slot<?>, Object> slots;
  private final UnusedValues unused;

  SlotReader(Sentence sentence, LocalDateTime now, Map<Slot<?>, Object> known) {
    this.sentence = sentence;
    this.now = now;
    slots = new LinkedHashMap<>(known);
    unused = new UnusedValues(sentence);
  }

  Map<Slot<?>, Object> slots() {
    return Collections.unmodifiableMap(slots);
  }

  List<String> unaccounted() {
    return unused.words();
  }

  void read(String intent) {
    switch (intent) {
      case "control_lights" -> lights();
      case "control_temperature" -> temperature();
      case "control_volume" -> volume();
      case "set_timer" -> timer();
      case "set_alarm" -> alarm();
      case "show_alarms" -> time(new TimeReader(sentence, ALARM, now));
      case "cancel_alarm" -> alarmsToCancel();
      case "set_reminder" -> reminder();
      case "check_weather" -> put(Slot.DAY, new TimeReader(sentence, ANSWER, now).day());
      case "show_time" -> date();
      case "play_media" -> media();
      case "ask_wiki" -> put(Slot.TEXT, textWithout(List.of(), List.of()));
      default -> {}
    }
  }

  /** Takes the sentence as the answer to "when?". */
  void readTimeAfter(String intent, Sentence request) {
    boolean alarm = intent.equals("set_alarm");
    var asked = new TimeReader(request, alarm ? ALARM : REMINDER, now);
    var when = new TimeReader(sentence, alarm ? ALARM : ANSWER, now, Optional.of(asked));
    put(Slot.TIME, when.moment());
    unused.addTimesOutside(when.words());
    if (slots.containsKey(Slot.TIME)) {
      slots.remove(Slot.DAY);
    }
  }

  /** Takes the sentence as the answer to "of what?". */
  void readText() {
    put(Slot.TEXT, textWithout(List.of(), sentence.mentions("reminder.filler")));
  }

  private void timer() {
    Optional<Span<Long>> length = new DurationReader(sentence).all().stream().findFirst();
    put(Slot.SECONDS, length.map(Span::value));
    unused.addTimesOutside(length.<List<Span<?>>>map(List::of).orElse(List.of()));
  }

  private void alarm() {
    var when = new TimeReader(sentence, ALARM, now);
    time(when);
    unused.addTimesOutside(when.words());
  }

  private void lights() {
    Optional<Double> brightness = new LevelReader(sentence).percent();
    put(Slot.BRIGHTNESS, brightness);
    put(Slot.COLOR, sentence.choice("color."));
    stateOrChange(brightness.isPresent());
    roomAndTime();
  }

  private void temperature() {
    Optional<Double> temperature = new LevelReader(sentence).temperature();
    put(Slot.TEMPERATURE, temperature);
    stateOrChange(temperature.isPresent());
    roomAndTime();
  }

  private void stateOrChange(boolean hasLevel) {
    Optional<String> state = sentence.choice("state.", "change.", "level.");
    put(Slot.STATE, state.filter(said -> !hasLevel || said.equals("on")));
    if (!hasLevel && !state.isPresent()) {
      put(Slot.CHANGE, sentence.choice("change."));
    }
  }

  /**
   * Reads the room, and the time of a request for later, so that it isn't taken for one to act on
   * now.
   */
  private void roomAndTime() {
    Optional<String> room =
        Span.longest(sentence.mentions("room.")).map(listed -> listed.value().replace('_', ' '));
    put(Slot.ROOM, room.isPresent() ? room : unlistedRoom());
    if (!slots.containsKey(Slot.ROOM)) {
      all();
    }
    // In "heating at 20" and "warmer by two", the bare number is no hour.
    boolean hasAmount =
        Stream.of(Slot.BRIGHTNESS, Slot.TEMPERATURE).anyMatch(slots::containsKey)
            || (slots.containsKey(Slot.CHANGE) && sentence.has("word.by"));
    unused.addOtherRooms();
    if (slots.containsKey(Slot.CHANGE)) {
      unused.addSteps();
    }
    if (!hasAmount || sentence.has("unit.")) {
      put(Slot.TIME, new TimeReader(sentence, REMINDER, now).moment());
    }
  }

  /** Without it, "the lights in the shed" would pass for a request that names no room. */
  private Optional<String> unlistedRoom() {
    for (Span<String> lead : sentence.mentions("word.place", "daypart.", "word.all")) {
      int end = lead.to();
      while (end < sentence.size() && !sentence.isKnown(end)) {
        end++;
      }
      if (end > lead.to()) {
        return Optional.of(sentence.written(lead.to(), end));
      }
    }
    return Optional.empty();
  }

  private void volume() {
    Optional<String> action = sentence.choice("volume.", "change.");
    Optional<Double> level =
        action.isPresent() ? Optional.empty() : new LevelReader(sentence).percent();
    put(Slot.ACTION, action);
    put(Slot.VOLUME, level);
    if (!action.isPresent() && !level.isPresent()) {
      put(Slot.CHANGE, sentence.choice("change."));
      unused.addSteps();
    }
  }

  private void alarmsToCancel() {
    time(new TimeReader(sentence, ALARM, now));
    all();
    unused.addPlayerVerbs();
  }

  private void all() {
    put(Slot.ALL, sentence.mentions("word.all", "level.").stream().findAny().map(unused -> true));
  }

  private void time(TimeReader when) {
    put(Slot.TIME, when.moment());
    if (!when.namesATime()) {
      put(Slot.DAY, when.day());
    }
  }

  private void date() {
    Optional<LocalDate> day = new TimeReader(sentence, ANSWER, now).day();
    if (sentence.has("word.date") && !sentence.has("word.other_date")) {
      slots.put(Slot.DAY, day.orElse(now.toLocalDate()));
    }
  }

  private void reminder() {
    var when = new TimeReader(sentence, REMINDER, now);
    time(when);
    List<Span<?>> skipped = new ArrayList<>(when.words());
    skipped.addAll(sentence.mentions("reminder.opener"));
    List<Span<String>> runs = runsOutside(skipped, sentence.mentions("reminder.filler"));
    Optional<Span<String>> text = Span.longest(runs);
    put(Slot.TEXT, text.map(Span::value));
    text.ifPresent(runs::remove);
    unused.add(runs);
    unused.add(sentence.mentions("word.repeat"));
  }

  private void media() {
    Optional<Span<String>> verb = sentence.mentions("media.play").stream().findFirst();
    Optional<String> control =
        Stream.of("pause", "next", "previous")
            .filter(action -> sentence.has("media." + action))
            .findFirst()
            // In "play Don't Stop Me Now" the word is part of a title.
            .filter(
                action ->
                    !verb.isPresent() || sentence.size() - verb.get().to() <= SHORT_OBJECT_WORDS);
    slots.put(Slot.ACTION, control.orElse("play"));
    if (!control.isPresent()) {
      put(Slot.TEXT, textWithout(verb.<List<Span<?>>>map(List::of).orElse(List.of()), List.of()));
    }
  }

  private Optional<String> textWithout(List<Span<?>> skipped, List<Span<String>> fillers) {
    return Span.longest(runsOutside(skipped, fillers)).map(Span::value);
  }

  /**
   * The runs of words outside the skipped spans. Fillers are trimmed from the start of each, and
   * polite words from both ends.
   */
  private List<Span<String>> runsOutside(List<Span<?>> skipped, List<Span<String>> fillers) {
    List<Span<String>> runs = new ArrayList<>();
    for (int at = 0; at < sentence.size(); at++) {
      int from = at;
      while (at < sentence.size() && !isCovered(skipped, at)) {
        at++;
      }
      while (from < at
          && (isCovered(fillers, from) || isCovered(sentence.mentions("word.polite"), from))) {
        from++;
      }
      int to = sentence.skipBack("word.polite", at);
      if (from < to) {
        runs.add(new Span<>(sentence.written(from, to), from, to));
      }
    }
    return runs;
  }

  private static boolean isCovered(List<? extends Span<?>> spans, int word) {
    return spans.stream().anyMatch(span -> span.covers(word));
  }

  private <T> void put(Slot<T> slot, Optional<T> value) {
    value.ifPresent(present -> slots.put(slot, present));
  }
}

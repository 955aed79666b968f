package org.sayso.engine.intent;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sayso.core.text.Span;

/** Collects the values in a request that its slots have no room for, so that none is dropped. */
final class UnusedValues {
  private static final List<String> TIME_WORDS =
      List.of("unit.", "day.", "daypart.", "word.other_date");

  private final Sentence sentence;
  private final List<Span<?>> found = new ArrayList<>();

  UnusedValues(Sentence sentence) {
    this.sentence = sentence;
  }

  /** As they were said, from left to right. */
  List<String> words() {
    return found.stream()
        .sorted(Comparator.comparingInt(Span::from))
        .map(span -> sentence.written(span.from(), span.to()))
        .distinct()
        .collect(toList());
  }

  void add(List<Span<String>> words) {
    found.addAll(words);
  }

  /** An alert has one time, and goes off once. A spelled-out "one" is mostly an article. */
  void addTimesOutside(List<Span<?>> used) {
    Stream.<Span<?>>concat(
            sentence.wholeNumbers().stream()
                .filter(number -> number.value() != 1 || sentence.isDigits(number.from())),
            TIME_WORDS.stream()
                .flatMap(id -> sentence.mentions(id).stream())
                .filter(word -> !repeatsThePartOfTheDay(word, used)))
        .filter(
            value ->
                used.stream()
                    .noneMatch(span -> span.covers(value.from()) || span.covers(value.to() - 1)))
        .forEach(found::add);
    found.addAll(sentence.mentions("word.repeat"));
  }

  /** "Tomorrow morning at seven a m" says it twice. */
  private static boolean repeatsThePartOfTheDay(Span<String> word, List<Span<?>> used) {
    return used.stream().anyMatch(span -> span.value().equals(word.value()));
  }

  void addOtherRooms() {
    List<Span<String>> rooms = new ArrayList<>(sentence.mentions("room."));
    Span.longest(rooms)
        .ifPresent(taken -> rooms.removeIf(room -> room.value().equals(taken.value())));
    found.addAll(rooms);
  }

  /** "Warmer" and "louder" go by a fixed step, and not "by three". */
  void addSteps() {
    sentence.wholeNumbers().stream().filter(number -> number.value() != 1).forEach(found::add);
  }

  /** To pause or skip an alert is not to cancel it. */
  void addPlayerVerbs() {
    sentence.mentions("media.").stream()
        .filter(verb -> sentence.after("word.cancel", verb.from()) == Sentence.NOWHERE)
        .forEach(found::add);
  }
}

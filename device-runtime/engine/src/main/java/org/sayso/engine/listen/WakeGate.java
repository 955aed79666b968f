package org.sayso.engine.listen;

import java.time.Clock;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Words;
import org.sayso.engine.speech.Expectation;

/** Lets through only what follows the wake phrase, so that a television can't run the phone. */
final class WakeGate {
  /** How long the wake phrase on its own, or a question from Sayso, holds the gate open. */
  private static final long OPEN_MILLIS = 10_000;

  private final String phrase;
  private final Language language;
  private final Clock clock;
  private long openUntil = Long.MIN_VALUE;

  /** An empty phrase lets everything through. */
  WakeGate(String phrase, Language language, Clock clock) {
    this.phrase = Folding.fold(phrase);
    this.language = language;
    this.clock = clock;
  }

  String phrase() {
    return phrase;
  }

  /** The command in the utterance, which is empty for the phrase alone; nothing if shut out. */
  Optional<String> admit(String utterance) {
    boolean open = phrase.isEmpty() || clock.millis() < openUntil;
    openUntil = Long.MIN_VALUE;
    Optional<String> command = afterThePhrase(utterance);
    return command.isPresent() || !open ? command : Optional.of(utterance);
  }

  /** Nothing unless the utterance starts with the wake phrase. */
  Optional<String> afterThePhrase(String utterance) {
    Words words = Words.of(utterance);
    String wanted = soundOf(Words.of(phrase).folded());
    for (int end = 1; !phrase.isEmpty() && end <= Math.min(words.size(), phrase.length()); end++) {
      if (soundOf(words.folded().subList(0, end)).equals(wanted)) {
        return Optional.of(
            end == words.size() ? "" : words.slice(end, words.size()).source().trim());
      }
    }
    return Optional.empty();
  }

  private String soundOf(List<String> words) {
    return Sounds.key(language.sounds().bySound(List.of(Sounds.key(words))));
  }

  void holdOpen() {
    openUntil = clock.millis() + OPEN_MILLIS;
  }

  Expectation widen(Expectation expectation) {
    if (phrase.isEmpty()) {
      return expectation;
    }
    Set<String> phrases = prefixed(expectation.phrases());
    phrases.add(phrase);
    return new Expectation(
        phrases, prefixed(expectation.openers()), expectation.fillers(), expectation.dictating());
  }

  private Set<String> prefixed(Set<String> plain) {
    Set<String> both = new LinkedHashSet<>(plain);
    plain.forEach(words -> both.add(phrase + " " + words));
    return both;
  }
}

package org.sayso.desktop.speech;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * One transcript that the recogniser proposes for an utterance.
 *
 * @param score the log likelihood of the sound and the wording together; only the difference
 *     between two hypotheses of one utterance means anything
 */
record Hypothesis(List<Word> words, double score) {
  static final Hypothesis SILENCE = new Hypothesis(List.of(), 0);

  /** Times are seconds from the start of the utterance. */
  record Word(String text, double start, double end) {
    double middle() {
      return (start + end) / 2;
    }
  }

  String text() {
    return text(0, words.size());
  }

  String text(int start, int end) {
    return words.subList(start, end).stream().map(Word::text).collect(joining(" "));
  }
}

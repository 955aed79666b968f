package org.sayso.wiki.answer;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Weighs the sentences of passages against one question. */
final class Weighing {
  private final Library library;
  private final String question;
  private final float @Nullable [] meaning;
  private final Optional<Clue> clue;
  private final Map<String, Wanted> byLanguage = new HashMap<>();

  Weighing(Library library, String question, float @Nullable [] meaning) {
    this.library = library;
    this.question = question;
    this.meaning = meaning;
    clue = Clue.of(question);
  }

  /** The sentences of the nearest passages, likeliest first. */
  List<Candidate> candidates() {
    List<Candidate> candidates = new ArrayList<>();
    for (Passage passage : library.passages(question, meaning)) {
      List<Map<Evidence, Double>> signs = signs(passage);
      for (int at = 0; at < signs.size(); at++) {
        candidates.add(new Candidate(passage, at, Math.exp(Evidence.logOdds(signs.get(at)))));
      }
    }
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.odds()));
    return candidates;
  }

  /** For each of the passage's sentences. */
  List<Map<Evidence, Double>> signs(Passage passage) {
    String language = passage.language();
    Wanted wanted = byLanguage.computeIfAbsent(language, key -> new Wanted(library, question, key));
    List<String> title = library.terms(passage.source().title(), language);
    double[] above =
        Wanted.either(
            wanted.foundIn(title), wanted.foundIn(library.terms(passage.heading(), language)));
    List<List<String>> sentences =
        passage.sentences().stream().map(text -> library.terms(text, language)).collect(toList());
    List<double[]> found =
        sentences.stream()
            .map(terms -> Wanted.either(wanted.foundIn(terms), above))
            .collect(toList());
    double[] inPassage = found.stream().reduce(above, Wanted::either);

    Map<Evidence, Double> shared = new EnumMap<>(Evidence.class);
    shared.put(Evidence.BASE, 1.0);
    shared.put(Evidence.WORDS_IN_PASSAGE, wanted.share(inPassage));
    shared.put(
        Evidence.TITLE,
        title.stream().filter(wanted.terms()::contains).count() / Math.max(1.0, title.size()));
    shared.put(Evidence.NAME_MISSING, wanted.lacksName(inPassage) ? 1.0 : 0.0);
    shared.put(Evidence.CROWD, Math.log(sentences.size()));
    List<Map<Evidence, Double>> all = new ArrayList<>();
    for (int at = 0; at < sentences.size(); at++) {
      Map<Evidence, Double> signs = new EnumMap<>(shared);
      signs.put(Evidence.WORDS, wanted.share(found.get(at)));
      signs.put(
          Evidence.WORDS_NEARBY,
          wanted.share(Wanted.either(found.get(at), found.get(Math.max(0, at - 1)))));
      signs.put(Evidence.PAIRS, wanted.pairsIn(sentences.get(at)));
      boolean clueless =
          clue.isPresent() && !clue.get().isIn(passage.sentences().get(at), wanted.terms());
      signs.put(Evidence.NO_CLUE, clueless ? 1.0 : 0.0);
      if (meaning != null && !passage.vectors().isEmpty()) {
        signs.put(Evidence.MEANING, cosine(meaning, passage.vectors().get(at)));
      }
      all.add(signs);
    }
    return all;
  }

  static double cosine(float[] one, float[] other) {
    float sum = 0;
    for (int at = 0; at < one.length; at++) {
      sum += one[at] * other[at];
    }
    return sum;
  }
}

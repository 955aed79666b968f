package org.sayso.wiki.answer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.SentenceEncoder;

/** Tells a sentence that is merely close to the question from one that answers it. */
final class NearMisses {
  /** Below this cosine, a sentence is not about what was asked of its page's subject. */
  private static final double ON_THE_POINT = 0.62;

  /** In a question of no more terms than this, one that is missing changes what is asked. */
  private static final int SHORT_QUESTION = 4;

  /** A word that more passages have, such as "film", may stand for any page's subject. */
  private static final int PARTICULAR = 2;

  private static final Pattern CODE = Pattern.compile("[a-z]+\\d\\w*");
  private static final Pattern POINTED_AT = Pattern.compile("(?i)\\b(?:the|my|our) (\\w+)");
  private static final Pattern LOCATING =
      Pattern.compile(
          "\\b(?i:in|on|at|by|with) (?:the |an? |my |our |top |[\\p{Lu}\\d])"
              + "|(?i)\\b(?:under|behind|inside|beside|next to|near|above|below|upstairs|downstairs)\\b");

  private final Library library;
  private final @Nullable SentenceEncoder encoder;
  private final Question question;

  NearMisses(Library library, @Nullable SentenceEncoder encoder, Question question) {
    this.library = library;
    this.encoder = encoder;
    this.question = question;
  }

  boolean includes(Candidate candidate) {
    Passage passage = candidate.passage();
    List<String> asked = library.terms(question.text(), passage.language());
    List<String> title = library.terms(passage.source().title(), passage.language());
    List<String> around = library.terms(passage.text(), passage.language());
    // To the encoder, C1 and C10 are the same.
    if (asked.stream().anyMatch(term -> CODE.matcher(term).matches() && !around.contains(term))) {
      return true;
    }
    if (isOfASibling(passage, title, around)) {
      return true;
    }
    Optional<Request> request =
        question.request().filter(one -> passage.inventory() || one.isPersonal());
    if (request.isPresent()) {
      return !isAbout(request.get(), candidate) || !suits(request.get().kind(), candidate);
    }
    return Collections.disjoint(title, asked)
        ? asked.size() <= SHORT_QUESTION && isOfSomethingElse(passage, around)
        : isOffThePoint(candidate, title, around);
  }

  /** The page "Raspberry Pi 4" doesn't speak for a Pi 5, nor one drill's page for another's. */
  private boolean isOfASibling(Passage passage, List<String> title, List<String> around) {
    List<String> named = namedTerms(passage);
    if (!Collections.disjoint(title, named) && !around.containsAll(named)) {
      return true;
    }
    Map<String, String> asked = numbered(question.text());
    return numbered(passage.source().title()).entrySet().stream()
        .anyMatch(own -> !asked.getOrDefault(own.getKey(), own.getValue()).equals(own.getValue()));
  }

  /** Each word that a number follows, with that number. */
  private static Map<String, String> numbered(String text) {
    List<String> words = Spoken.wordsOf(text);
    Map<String, String> numbered = new HashMap<>();
    for (int at = 1; at < words.size(); at++) {
      if (Numbers.hasDigit(words.get(at)) && !Terms.isEmpty(words.get(at - 1))) {
        numbered.put(words.get(at - 1), words.get(at));
      }
    }
    return numbered;
  }

  private List<String> namedTerms(Passage passage) {
    return library.terms(
        question.page().map(card -> card.source().title()).orElse(""), passage.language());
  }

  /** Of one's own things, every word of the name counts. */
  private boolean isAbout(Request request, Candidate candidate) {
    Passage passage = candidate.passage();
    List<String> said =
        library.terms(
            String.join(" ", passage.source().title(), passage.heading(), candidate.sentence()),
            passage.language());
    return library.terms(Question.asWritten(library, request.name()), passage.language()).stream()
        .allMatch(term -> has(said, term));
  }

  private static boolean suits(Request.Kind kind, Candidate candidate) {
    return switch (kind) {
      case WHERE -> candidate.isFragment() || LOCATING.matcher(candidate.sentence()).find();
      case COUNT -> Clue.AMOUNT.isIn(candidate.sentence(), Set.of());
      case HAVE -> !candidate.passage().inventory();
      default -> true;
    };
  }

  /** "The dryer filter" is not the dishwasher's, and "the email password" is not the Wi-Fi's. */
  private boolean isOfSomethingElse(Passage passage, List<String> around) {
    List<String> named = namedTerms(passage);
    for (Matcher word = POINTED_AT.matcher(question.text()); word.find(); ) {
      for (String term : library.terms(requireNonNull(word.group(1)), passage.language())) {
        if (!has(around, term) && (named.contains(term) || library.frequency(term) <= PARTICULAR)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Every sentence of a page is close to a question that names the page. If the passage has none of
   * the question's other words, those words alone must be close to the sentence in meaning.
   */
  private boolean isOffThePoint(Candidate candidate, List<String> title, List<String> around) {
    String language = candidate.passage().language();
    String point =
        Stream.of(question.text().split(" ", -1))
            .filter(word -> Collections.disjoint(title, library.terms(word, language)))
            .collect(joining(" "));
    List<String> terms = library.terms(point, language);
    if (terms.isEmpty() || terms.stream().anyMatch(term -> has(around, term))) {
      return false;
    }
    return encoder == null
        || candidate.passage().vectors().isEmpty()
        || Weighing.cosine(encoder.encode(point), encoder.encode(candidate.sentence()))
            < ON_THE_POINT;
  }

  private static boolean has(List<String> text, String term) {
    return text.stream().anyMatch(word -> word.equals(term) || Terms.areSimilar(word, term));
  }
}

package org.sayso.wiki.answer.rank;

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
import org.sayso.wiki.answer.page.Corpus;
import org.sayso.wiki.answer.page.Passage;
import org.sayso.wiki.answer.question.AnswerType;
import org.sayso.wiki.answer.question.InventoryQuestion;
import org.sayso.wiki.answer.question.SpokenWords;
import org.sayso.wiki.answer.question.Terms;

/** Tells a sentence that is merely close to the question from one that answers it. */
public final class NearMissFilter {
  /** Below this cosine, a sentence is not about what was asked of its page's subject. */
  private static final double MIN_COSINE = 0.62;

  /** In a question of no more terms than this, one that is missing changes what is asked. */
  private static final int SHORT_QUESTION = 4;

  /** A word that more passages have, such as "film", may stand for any page's subject. */
  private static final int MAX_RARE_FREQUENCY = 2;

  private static final Pattern CODE = Pattern.compile("[a-z]+\\d\\w*");
  private static final Pattern DEFINITE_NOUN = Pattern.compile("(?i)\\b(?:the|my|our) (\\w+)");
  private static final Pattern LOCATING =
      Pattern.compile(
          "\\b(?i:in|on|at|by|with) (?:the |an? |my |our |top |[\\p{Lu}\\d])"
              + "|(?i)\\b(?:under|behind|inside|beside|next to|near|above|below|upstairs|downstairs)\\b");

  private final Corpus corpus;
  private final @Nullable SentenceEncoder encoder;
  private final ParsedQuestion question;

  public NearMissFilter(Corpus corpus, @Nullable SentenceEncoder encoder, ParsedQuestion question) {
    this.corpus = corpus;
    this.encoder = encoder;
    this.question = question;
  }

  public boolean rejects(Candidate candidate) {
    Passage passage = candidate.passage();
    List<String> asked = corpus.terms(question.text(), passage.language());
    List<String> title = corpus.terms(passage.source().title(), passage.language());
    List<String> passageTerms = corpus.terms(passage.text(), passage.language());
    // To the encoder, C1 and C10 are the same.
    if (asked.stream()
        .anyMatch(term -> CODE.matcher(term).matches() && !passageTerms.contains(term))) {
      return true;
    }
    if (isAboutASibling(passage, title, passageTerms)) {
      return true;
    }
    Optional<InventoryQuestion> aboutItem =
        question.aboutItem().filter(one -> passage.inventory() || one.isPersonal());
    if (aboutItem.isPresent()) {
      return !isAbout(aboutItem.get(), candidate) || !suits(aboutItem.get().kind(), candidate);
    }
    return Collections.disjoint(title, asked)
        ? asked.size() <= SHORT_QUESTION && isAboutSomethingElse(passage, passageTerms)
        : sharesOnlyTheTitle(candidate, title, passageTerms);
  }

  /** The page "Raspberry Pi 4" doesn't speak for a Pi 5, nor one drill's page for another's. */
  private boolean isAboutASibling(Passage passage, List<String> title, List<String> passageTerms) {
    List<String> named = namedTerms(passage);
    if (!Collections.disjoint(title, named) && !passageTerms.containsAll(named)) {
      return true;
    }
    Map<String, String> asked = numbered(question.text());
    return numbered(passage.source().title()).entrySet().stream()
        .anyMatch(own -> !asked.getOrDefault(own.getKey(), own.getValue()).equals(own.getValue()));
  }

  /** Each word that a number follows, with that number. */
  private static Map<String, String> numbered(String text) {
    List<String> words = SpokenWords.wordsOf(text);
    Map<String, String> numbered = new HashMap<>();
    for (int at = 1; at < words.size(); at++) {
      if (Numbers.hasDigit(words.get(at)) && !Terms.isStopWord(words.get(at - 1))) {
        numbered.put(words.get(at - 1), words.get(at));
      }
    }
    return numbered;
  }

  private List<String> namedTerms(Passage passage) {
    return corpus.terms(
        question.page().map(summary -> summary.source().title()).orElse(""), passage.language());
  }

  /** Of one's own items, every word of the name counts. */
  private boolean isAbout(InventoryQuestion aboutItem, Candidate candidate) {
    Passage passage = candidate.passage();
    List<String> said =
        corpus.terms(
            String.join(" ", passage.source().title(), passage.heading(), candidate.sentence()),
            passage.language());
    return corpus
        .terms(ParsedQuestion.asWritten(corpus, aboutItem.name()), passage.language())
        .stream()
        .allMatch(term -> has(said, term));
  }

  private static boolean suits(InventoryQuestion.Kind kind, Candidate candidate) {
    return switch (kind) {
      case WHERE -> candidate.isFragment() || LOCATING.matcher(candidate.sentence()).find();
      case COUNT -> AnswerType.AMOUNT.isIn(candidate.sentence(), Set.of());
      case HAVE -> !candidate.passage().inventory();
      default -> true;
    };
  }

  /** "The dryer filter" is not the dishwasher's, and "the email password" is not the Wi-Fi's. */
  private boolean isAboutSomethingElse(Passage passage, List<String> passageTerms) {
    List<String> named = namedTerms(passage);
    for (Matcher word = DEFINITE_NOUN.matcher(question.text()); word.find(); ) {
      for (String term : corpus.terms(requireNonNull(word.group(1)), passage.language())) {
        if (!has(passageTerms, term)
            && (named.contains(term) || corpus.frequency(term) <= MAX_RARE_FREQUENCY)) {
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
  private boolean sharesOnlyTheTitle(
      Candidate candidate, List<String> title, List<String> passageTerms) {
    String language = candidate.passage().language();
    String rest =
        Stream.of(question.text().split(" ", -1))
            .filter(word -> Collections.disjoint(title, corpus.terms(word, language)))
            .collect(joining(" "));
    List<String> terms = corpus.terms(rest, language);
    if (terms.isEmpty() || terms.stream().anyMatch(term -> has(passageTerms, term))) {
      return false;
    }
    return encoder == null
        || candidate.passage().vectors().isEmpty()
        || SentenceRanker.cosine(encoder.encode(rest), encoder.encode(candidate.sentence()))
            < MIN_COSINE;
  }

  private static boolean has(List<String> text, String term) {
    return text.stream().anyMatch(word -> word.equals(term) || Terms.areSimilar(word, term));
  }
}

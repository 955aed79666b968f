package org.sayso.wiki.answer.rank;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.wiki.answer.page.Corpus;
import org.sayso.wiki.answer.page.Passage;
import org.sayso.wiki.answer.question.AnswerType;

/** Ranks the sentences of the nearest passages by their {@link Feature}s. */
public final class SentenceRanker {
  private final Corpus corpus;
  private final String question;
  private final float @Nullable [] embedding;
  private final Optional<AnswerType> answerType;
  private final Map<String, QueryTerms> byLanguage = new HashMap<>();

  public SentenceRanker(Corpus corpus, String question, float @Nullable [] embedding) {
    this.corpus = corpus;
    this.question = question;
    this.embedding = embedding;
    answerType = AnswerType.of(question);
  }

  /** Likeliest first. */
  public List<Candidate> candidates() {
    List<Candidate> candidates = new ArrayList<>();
    for (Passage passage : corpus.passages(question, embedding)) {
      List<Map<Feature, Double>> features = features(passage);
      for (int at = 0; at < features.size(); at++) {
        candidates.add(new Candidate(passage, at, Math.exp(Feature.logOdds(features.get(at)))));
      }
    }
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.odds()));
    return candidates;
  }

  /** For each of the passage's sentences. */
  private List<Map<Feature, Double>> features(Passage passage) {
    String language = passage.language();
    QueryTerms query =
        byLanguage.computeIfAbsent(language, key -> new QueryTerms(corpus, question, key));
    List<String> title = corpus.terms(passage.source().title(), language);
    double[] inHeadings =
        QueryTerms.either(
            query.foundIn(title), query.foundIn(corpus.terms(passage.heading(), language)));
    List<List<String>> sentences =
        passage.sentences().stream().map(text -> corpus.terms(text, language)).collect(toList());
    List<double[]> found =
        sentences.stream()
            .map(terms -> QueryTerms.either(query.foundIn(terms), inHeadings))
            .collect(toList());
    double[] inPassage = found.stream().reduce(inHeadings, QueryTerms::either);

    Map<Feature, Double> shared = new EnumMap<>(Feature.class);
    shared.put(Feature.BIAS, 1.0);
    shared.put(Feature.TERMS_IN_PASSAGE, query.share(inPassage));
    shared.put(
        Feature.TITLE,
        title.stream().filter(query.terms()::contains).count() / Math.max(1.0, title.size()));
    shared.put(Feature.LACKS_NAME, query.lacksName(inPassage) ? 1.0 : 0.0);
    shared.put(Feature.PASSAGE_LENGTH, Math.log(sentences.size()));
    List<Map<Feature, Double>> all = new ArrayList<>();
    for (int at = 0; at < sentences.size(); at++) {
      Map<Feature, Double> features = new EnumMap<>(shared);
      features.put(Feature.TERMS, query.share(found.get(at)));
      features.put(
          Feature.TERMS_NEARBY,
          query.share(QueryTerms.either(found.get(at), found.get(Math.max(0, at - 1)))));
      features.put(Feature.BIGRAMS, query.bigramsIn(sentences.get(at)));
      boolean lacksType =
          answerType.isPresent()
              && !answerType.get().isIn(passage.sentences().get(at), query.terms());
      features.put(Feature.LACKS_ANSWER_TYPE, lacksType ? 1.0 : 0.0);
      if (embedding != null && !passage.vectors().isEmpty()) {
        features.put(Feature.COSINE, cosine(embedding, passage.vectors().get(at)));
      }
      all.add(features);
    }
    return all;
  }

  /** Embeddings have length 1, so this is their dot product. */
  static double cosine(float[] one, float[] other) {
    float sum = 0;
    for (int at = 0; at < one.length; at++) {
      sum += one[at] * other[at];
    }
    return sum;
  }
}

package org.sayso.wiki.index;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.FuzzyTermsEnum;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.KnnFloatVectorQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.sayso.wiki.answer.page.Corpus;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.answer.page.Passage;

/** One commit of the index, as the picker sees it. Queries are built from terms, never parsed. */
final class IndexCorpus implements Corpus {
  /** So many by BM25, and so many by vector search. Twice as many answer no more questions. */
  private static final int PASSAGES = 12;

  /** The HNSW search misses fewer neighbours when it looks for more. */
  private static final int NEIGHBOURS = 40;

  private static final int SUMMARIES = 24;
  private static final float NAME_BOOST = 3;

  /** Well under Lucene's limit on the clauses of a query. */
  private static final int MAX_TERMS = 200;

  private static final Pattern RESPELLABLE = Pattern.compile("\\p{L}{6,20}");
  private static final int MAX_RESPELT = 4;

  private final IndexSearcher searcher;
  private final IndexReader reader;

  IndexCorpus(IndexSearcher searcher) {
    this.searcher = searcher;
    reader = searcher.getIndexReader();
  }

  @Override
  public List<Passage> passages(String question, float @Nullable [] embedding) {
    Set<Integer> docs =
        new LinkedHashSet<>(top(anyOf(Schema.TERMS, termsInEachLanguage(question)), PASSAGES));
    if (embedding != null) {
      docs.addAll(
          top(new KnnFloatVectorQuery(Schema.PASSAGE_EMBEDDING, embedding, NEIGHBOURS), PASSAGES));
    }
    return docs.stream().flatMap(doc -> read(() -> Schema.passage(reader, doc)).stream()).toList();
  }

  @Override
  public List<PageSummary> summaries(Set<String> keys) {
    Set<String> spellings = read(() -> withRespellings(keys));
    Query query = inEitherField(Schema.NAME_KEYS, Schema.OTHER_KEYS, spellings, NAME_BOOST);
    return top(query, SUMMARIES).stream().map(this::summary).toList();
  }

  private PageSummary summary(int doc) {
    return read(() -> Schema.summary(reader, doc));
  }

  /** Adds, for the shortest words that no name has, the names' words that differ by a letter. */
  private Set<String> withRespellings(Set<String> keys) throws IOException {
    Set<String> all = new LinkedHashSet<>(keys);
    Terms names = MultiTerms.getTerms(reader, Schema.NAME_KEYS);
    List<String> words =
        keys.stream()
            .filter(RESPELLABLE.asMatchPredicate())
            .sorted(Comparator.comparing(String::length).thenComparing(word -> word))
            .limit(MAX_RESPELT)
            .toList();
    for (String word : words) {
      Term term = Schema.term(Schema.NAME_KEYS, word);
      if (names != null && reader.docFreq(term) == 0) {
        var near = new FuzzyTermsEnum(names, term, 1, 1, true);
        for (BytesRef other = near.next(); other != null; other = near.next()) {
          all.add(other.utf8ToString());
        }
      }
    }
    return all;
  }

  /** The documents of the best pages by BM25 over all their words, with titles counting double. */
  List<Integer> pagesWith(String words, int count) {
    return top(inEitherField(Schema.TITLE, Schema.BODY, termsInEachLanguage(words), 2), count);
  }

  @Override
  public List<Near> nearest(float[] embedding) {
    var query = new KnnFloatVectorQuery(Schema.PAGE_EMBEDDING, embedding, NEIGHBOURS);
    // Lucene maps the cosine onto 0 to 1.
    return hits(query, 2).map(hit -> new Near(summary(hit.doc), 2 * hit.score - 1)).toList();
  }

  @Override
  public int size() {
    return read(() -> reader.getDocCount(Schema.LANGUAGE));
  }

  @Override
  public int frequency(String term) {
    return frequency(Schema.TERMS, term);
  }

  private int frequency(String field, String term) {
    return read(() -> reader.docFreq(Schema.term(field, term)));
  }

  @Override
  public List<String> terms(String text, String language) {
    return Languages.terms(text, language);
  }

  private Set<String> termsInEachLanguage(String text) {
    Set<String> terms = new LinkedHashSet<>(terms(text, Languages.ENGLISH));
    for (String language : Languages.codes()) {
      if (frequency(Schema.LANGUAGE, language) > 0) {
        terms.addAll(terms(text, language));
      }
    }
    return terms;
  }

  private Query inEitherField(String nameField, String otherField, Set<String> terms, float boost) {
    return new BooleanQuery.Builder()
        .add(new BoostQuery(anyOf(nameField, terms), boost), Occur.SHOULD)
        .add(anyOf(otherField, terms), Occur.SHOULD)
        .build();
  }

  private Query anyOf(String field, Set<String> terms) {
    var query = new BooleanQuery.Builder();
    terms.stream()
        .filter(term -> frequency(field, term) > 0)
        .limit(MAX_TERMS)
        .forEach(term -> query.add(new TermQuery(Schema.term(field, term)), Occur.SHOULD));
    return query.build();
  }

  private List<Integer> top(Query query, int count) {
    return hits(query, count).map(hit -> hit.doc).toList();
  }

  private Stream<ScoreDoc> hits(Query query, int count) {
    return Stream.of(read(() -> searcher.search(query, count)).scoreDocs);
  }

  private static <T> T read(IOSupplier<T> reading) {
    try {
      return reading.get();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

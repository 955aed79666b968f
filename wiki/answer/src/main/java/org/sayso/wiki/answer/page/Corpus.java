package org.sayso.wiki.answer.page;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pages that an answer is picked from: a whole index, or a few pages that were fetched. */
public interface Corpus {
  /** The passages nearest to the question by their words, and by its embedding if that is given. */
  List<Passage> passages(String question, float @Nullable [] embedding);

  /** The pages whose names, or else whose contents or descriptions, have most of these keys. */
  List<PageSummary> summaries(Set<String> keys);

  /**
   * The inventory pages whose {@link PageSummary#embeddedText} has the nearest embedding, nearest
   * first.
   */
  List<Near> nearest(float[] embedding);

  /** A page with the cosine between its embedding and what was asked for. */
  record Near(PageSummary summary, double cosine) {}

  /** The number of passages. */
  int size();

  /** The term's document frequency: the number of passages that have it. */
  int frequency(String term);

  /** A text's search terms, stemmed as passages in this language are. */
  List<String> terms(String text, String language);
}

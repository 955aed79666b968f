package org.sayso.wiki.answer;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pages that an answer is picked from: a whole index, or a few pages that were fetched. */
public interface Library {
  /** The passages nearest to the question in words, and in meaning if that is given. */
  List<Passage> passages(String question, float @Nullable [] meaning);

  /** The pages that have most of these keys; see {@link Card#nameKeys}. */
  List<Card> cards(Set<String> keys);

  /** The inventory pages whose {@link Card#gist} is nearest in meaning, nearest first. */
  List<Near> nearest(float[] meaning);

  /** A page with the cosine between its gist and what was asked for. */
  record Near(Card card, double cosine) {}

  /** The number of passages. */
  int size();

  /** The number of passages that have this term. */
  int frequency(String term);

  /** The words that matter in a text, stemmed as passages in this language are. */
  List<String> terms(String text, String language);
}

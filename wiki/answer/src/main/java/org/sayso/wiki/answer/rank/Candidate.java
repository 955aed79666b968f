package org.sayso.wiki.answer.rank;

import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.page.Passage;
import org.sayso.wiki.answer.page.Sentences;

/** A sentence that may answer, with its odds against there being no answer. */
public record Candidate(Passage passage, int position, double odds) {
  public Source source() {
    return passage.source();
  }

  public String sentence() {
    return passage.sentences().get(position);
  }

  /** An entry of a list or a row of a table, which means little without its heading. */
  public boolean isFragment() {
    return !Sentences.isFinished(sentence());
  }
}

package org.sayso.wiki.answer;

/** A sentence that may answer, with its odds against there being no answer. */
record Candidate(Passage passage, int position, double odds) {
  Source source() {
    return passage.source();
  }

  String sentence() {
    return passage.sentences().get(position);
  }

  /** An entry of a list or a row of a table, which means little without its heading. */
  boolean isFragment() {
    return !Sentences.isFinished(sentence());
  }
}

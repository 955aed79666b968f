package org.sayso.wiki.answer.rank;

import java.util.Optional;
import org.sayso.wiki.answer.page.Corpus;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.answer.question.InventoryQuestion;
import org.sayso.wiki.answer.question.SpokenWords;

/**
 * A question, with what was read from it before sentences are ranked.
 *
 * @param text with spelt-out codes put together
 * @param aboutItem what it asks, if it has the form of an inventory question
 * @param page the one page that it names
 */
public record ParsedQuestion(
    String text, Optional<InventoryQuestion> aboutItem, Optional<PageSummary> page) {
  /** Joins spelt-out codes and split words, where the corpus has them so. */
  public static String asWritten(Corpus corpus, String spoken) {
    return new SpokenWords(spoken).asWritten(term -> corpus.frequency(term) > 0).orElse(spoken);
  }
}

package org.sayso.wiki.client;

import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.briefing.Briefing;

/**
 * A wiki that can be asked, such as a {@link WikiClient}. Calls block. An empty or overlong
 * question is a {@link org.sayso.core.error.BadInputException}; all other trouble is in the result.
 */
public interface Wiki extends AutoCloseable {
  /** For a follow-up, {@code before} is the last answer's subject; else {@link Subject#NONE}. */
  Fetched<Answer> ask(String question, Subject before);

  /** The best pages, within a budget of tokens, for an assistant that has a language model. */
  Fetched<Briefing> brief(String question, int budget);

  @Override
  void close();
}

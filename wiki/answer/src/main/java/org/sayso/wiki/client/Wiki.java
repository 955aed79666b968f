package org.sayso.wiki.client;

import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.briefing.Briefing;

/**
 * A wiki that can be asked, such as a {@link WikiClient}. Calls block. An empty or overlong
 * question is a {@link org.sayso.core.error.BadInputException}; all other trouble is in the result.
 */
public interface Wiki extends AutoCloseable {
  /** {@link Conversation} keeps the subject from one question to the next. */
  Fetched<Answer> ask(String question, Subject before);

  /** The best pages, within a budget of tokens, for an assistant that has a language model. */
  Fetched<Briefing> brief(String question, int budget);

  @Override
  void close();
}

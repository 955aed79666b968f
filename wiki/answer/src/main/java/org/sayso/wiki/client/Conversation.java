package org.sayso.wiki.client;

import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;

/** Questions in a row, of which each may lean on the last: "and what else is in there?" */
public final class Conversation {
  private final Wiki wiki;
  private Subject subject;

  public Conversation(Wiki wiki) {
    this.wiki = wiki;
    subject = Subject.NONE;
  }

  /** A failed call keeps the subject, so that the user can simply ask again. */
  public Fetched<Answer> ask(String question) {
    Fetched<Answer> reply = wiki.ask(question, subject);
    subject = reply.value().map(Answer::subject).orElse(subject);
    return reply;
  }
}

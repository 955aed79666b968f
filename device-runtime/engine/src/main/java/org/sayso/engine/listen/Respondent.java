package org.sayso.engine.listen;

import org.sayso.engine.language.Language;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.session.Session;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Interruption;

/** What a {@link Listener} hands utterances to: a session, or a phone that stands before one. */
public interface Respondent {
  Language language();

  /** Called between utterances, several times a second. Returns what makes sense now. */
  Expectation refresh();

  Outcome hear(String words, Interruption interruption);

  /** Whether words with this outcome may have been a password, and so must not be shown. */
  boolean mayBeSecret(Outcome outcome);

  static Respondent of(Session session) {
    return new Respondent() {
      @Override
      public Language language() {
        return session.language();
      }

      @Override
      public Expectation refresh() {
        session.refresh();
        return session.expectation();
      }

      @Override
      public Outcome hear(String words, Interruption interruption) {
        return session.hear(words, interruption);
      }

      @Override
      public boolean mayBeSecret(Outcome outcome) {
        return session.mayBeSecret(outcome);
      }
    };
  }
}

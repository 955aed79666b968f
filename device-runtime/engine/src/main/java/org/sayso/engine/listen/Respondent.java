package org.sayso.engine.listen;

import org.sayso.engine.language.Language;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Interruption;

/** What a {@link Listener} hands utterances to: a session, or a phone that stands before one. */
public interface Respondent {
  Language language();

  /** Called between utterances, several times a second. Returns what makes sense now. */
  Expectation nextExpectation();

  Outcome hear(String words, Interruption interruption);

  /** Whether words with this outcome may have been a password, and so must not be shown. */
  boolean mayBeSecret(Outcome outcome);
}

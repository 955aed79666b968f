package org.sayso.engine.decide;

/** Where a proposal comes from. {@link Chooser} has the order in which they are heard. */
public enum Source {
  /** "Stop listening", "start listening", and all that is said in between. */
  SLEEP,
  /** A yes, a no or a number, for an open question about the screen. */
  ANSWER,
  /** An answer to the assistant's question, such as "For how long?". */
  ASSISTANT_ANSWER,
  DICTATION,
  /** A number, while the overlay shows numbers or the grid. */
  NUMBER,
  TAUGHT_PHRASE,
  /** A taught command of several steps, said just as it was taught. */
  SEQUENCE,
  /** "Select the last sentence" and the like, which are for a text and never for a button. */
  SELECTION,
  LABEL,
  /** Words that only sound like a taught phrase. */
  TAUGHT_SOUND,
  /** A command that came from VoiceOS. */
  IMPORTED,
  /** Two commands joined by "and" or "then", or one with a count. */
  CHAIN,
  /** A command of the grammar, such as "scroll down", but for those under {@link #DESCRIPTION}. */
  COMMAND,
  /** A taught command of several steps, with other words in its gaps. */
  SEQUENCE_TEMPLATE,
  /** What other users called an unlabelled icon. */
  FLEET_NAME,
  /** A request for the lights or the heating, which a switch on the screen merely resembles. */
  HOME,
  /** A target elsewhere in the app. */
  ROUTE,
  /** An element that is described or partly named, alone or after "tap", "turn on" or "toggle". */
  DESCRIPTION,
  /** A request for the assistant. */
  REQUEST,
  WIKI;

  /** Whether words that this source takes are for it alone, even if it has to refuse them. */
  public boolean isExclusive() {
    return this == SLEEP
        || this == ANSWER
        || this == DICTATION
        || this == NUMBER
        || this == SELECTION
        || this == HOME;
  }

  public boolean isAssistant() {
    return this == REQUEST || this == WIKI;
  }
}

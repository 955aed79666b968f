package org.sayso.engine.route;

/** The lists {@code route.*} of a language's {@code routes.ava}. */
enum RouteWords {
  /** Stop words. */
  EMPTY,
  /** As often padding as part of a name: "open", "page". */
  LIGHT,
  /** Asks for a switch to be on. */
  ON,
  /** A negation, in a command or in a label: "turn off", "no more", "hide". */
  OFF,
  /** A negation only in a label, such as the option "None". */
  NONE,
  /** Comes before what the user doesn't want: "instead of". */
  INSTEAD,
  /** Opens a clause, in which a negation is no direction: "pause when I stop". */
  CLAUSE,
  /** Asks for a change, without saying to what. */
  FLIP,
  /** Asks to see something. */
  LOOK,
  /** Asks for a value to be set. */
  SET,
  /** Opens a question to which the answer is yes or no. */
  QUESTION,
  /** Far commoner in talk between people than in commands. */
  TALK,
  /** A value that depends on the present one: "bigger". */
  RELATIVE,
  /** Pairs of words. Each stands for its synonyms too. */
  OPPOSITES,
  /** Follows an app's name. */
  APP,
  FROM,
  TO,
  AND,
  /** Opens a command. */
  VERB
}

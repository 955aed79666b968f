package org.sayso.engine.learn;

/** Why a control was not pressed. */
public enum SkipReason implements CrawlDecision {
  RISKY("may delete, pay, send, call or sign out"),
  PERMISSION("may grant a permission"),
  CHANGES("may change something"),
  SWITCH("a switch or slider"),
  OPTION("an option to pick"),
  FIELD("a text field"),
  LEAVES("leads out of the app"),
  LANGUAGE("in a language that Sayso can't judge"),
  UNKNOWN("nothing shows that it is safe"),
  ALIKE("a row like others that were opened"),
  DISMISSES("only closes, as Back does"),
  UNREACHABLE("could not be found again");

  private final String explanation;

  SkipReason(String explanation) {
    this.explanation = explanation;
  }

  /** In English. */
  public String explanation() {
    return explanation;
  }
}

package org.sayso.engine.decide;

/** What the check makes of a proposal, and why. */
public enum Verdict {
  ACT_AS_SAID("act: it was asked for in so many words"),
  ACT_ON_GUESS("act: it is a good guess, and nothing says that it does harm"),
  REFUSE("do nothing: it can't be done"),
  ASK_WHICH("ask which one: no element fits clearly"),
  CONFIRM_UNSURE("ask first: the match is weak"),
  CONFIRM_RISKY("ask first: it is a guess, and may delete, pay, send, call or sign out");

  private final String reason;

  Verdict(String reason) {
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }

  public boolean asks() {
    return this == ASK_WHICH || this == CONFIRM_UNSURE || this == CONFIRM_RISKY;
  }
}

package org.sayso.engine.decide;

/** What the check makes of a proposal, and why. */
public enum Verdict {
  ACT_AS_SAID("act: it was asked for in so many words"),
  ACT_ON_GUESS("act: it is a good guess, and known to be harmless"),
  REFUSE("do nothing: it can't be done"),
  ASK_WHICH("ask which one: no element fits clearly"),
  CONFIRM_UNACCOUNTED("ask first: some of the words have no part in it"),
  CONFIRM_UNSURE("ask first: the match is weak"),
  CONFIRM_UNKNOWN("ask first: it is a guess, and nothing shows that it is harmless"),
  CONFIRM_RISKY("ask first: it is a guess, and may delete, pay, send, call or sign out");

  private final String reason;

  Verdict(String reason) {
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }

  public boolean asks() {
    return this != ACT_AS_SAID && this != ACT_ON_GUESS && this != REFUSE;
  }
}

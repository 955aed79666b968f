package org.sayso.engine.fleet;

/** A code to enrol with, and the fleet's addresses. Empty ones mean the stack in the same home. */
public record Invitation(String code, String server, String cdn) {
  @Override
  public String toString() {
    return "Invitation to " + server;
  }
}

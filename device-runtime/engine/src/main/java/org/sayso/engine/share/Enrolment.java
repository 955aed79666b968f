package org.sayso.engine.share;

/** Where this device shares and syncs. Empty addresses mean the stack in its own home. */
public record Enrolment(String server, String cdn, String token) {
  @Override
  public String toString() {
    return "Enrolment at " + server;
  }
}

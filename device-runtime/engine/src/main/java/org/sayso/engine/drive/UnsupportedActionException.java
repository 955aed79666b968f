package org.sayso.engine.drive;

/** The display can't do that, and nothing was done. The message is a sentence fit to be spoken. */
public final class UnsupportedActionException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnsupportedActionException(String message) {
    super(message);
  }
}

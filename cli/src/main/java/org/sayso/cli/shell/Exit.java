package org.sayso.cli.shell;

/** The exit statuses that scripts rely on. */
public enum Exit {
  DONE(0),
  NOTHING_DONE(1),
  BAD_INPUT(2),
  SERVICE_FAILED(3);

  private final int status;

  Exit(int status) {
    this.status = status;
  }

  public static Exit doneIf(boolean done) {
    return done ? DONE : NOTHING_DONE;
  }

  public int status() {
    return status;
  }
}

package org.sayso.core.route;

/** See {@link Control#commits}. */
public final class LabelWords {
  private LabelWords() {}

  public static boolean commits(Control control) {
    return control.commits();
  }
}

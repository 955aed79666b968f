package org.sayso.cli.shell;

/** Counts in words. */
public final class Counts {
  private Counts() {}

  /** "1 screen", "2 screens". */
  public static String of(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}

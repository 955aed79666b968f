package org.sayso.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.sayso.core.io.Bytes;

/** What stands in for a text in a device's outline. Each folds to a single word. */
public final class Digests {
  /** For a text that must not leave in any form. */
  public static final String WITHHELD = "withheld";

  private static final int DIGITS = 16;

  private Digests() {}

  /** The same in every version of one app, and different in every other app. */
  public static String of(String packageName, String words) {
    return "d" + Bytes.sha256((packageName + "\n" + words).getBytes(UTF_8), DIGITS);
  }

  public static boolean isDigest(String text) {
    return text.length() == 1 + DIGITS && text.charAt(0) == 'd' && Bytes.isHex(text);
  }

  public static boolean isStandIn(String text) {
    return text.equals(WITHHELD) || isDigest(text);
  }
}

package org.sayso.engine.share;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Knows codes, amounts, phone numbers and addresses by their shape. */
final class Secrets {
  private static final Pattern SHAPES =
      Pattern.compile(
          String.join(
              "|",
              // Three digits anywhere: codes, phone and card numbers, dates, most amounts.
              "(?s:\\p{Nd}.*\\p{Nd}.*\\p{Nd})",
              // Small amounts.
              "\\p{Nd}[.,]\\p{Nd}",
              "\\p{Sc}\\W{0,2}\\p{Nd}|\\p{Nd}\\W?\\p{Sc}",
              "\\b[A-Z]{3}\\W?\\p{Nd}|\\p{Nd}\\W?[A-Z]{3}\\b",
              "\\p{Nd}\\W?(?i:(?:kr|zł|kč|lei|euros?|dollars?|pounds?)(?!\\p{L})|[円元원])",
              // A word of five or more that mixes letters and digits, or groups of capitals.
              "(?<![A-Za-z0-9])(?=[A-Za-z]*[0-9])(?=[0-9]*[A-Za-z])[A-Za-z0-9]{5}",
              "[A-Z0-9]{3}-[A-Z0-9]{3}",
              // A code without digits, which gives itself away by what it is called.
              "(?i:\\b(?:code|pin|otp|password|passcode|passphrase))(?: is\\b:?|:) *\\S",
              // Mail addresses, handles and links.
              "@\\S|://|www\\."));

  private Secrets() {}

  static boolean mayBeIn(String text) {
    return SHAPES.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).find();
  }
}

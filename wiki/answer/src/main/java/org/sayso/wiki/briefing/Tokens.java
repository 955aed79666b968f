package org.sayso.wiki.briefing;

/** Guesses a text's length in tokens. Every model counts differently, so it guesses high. */
final class Tokens {
  /** English prose has about four letters to a token. */
  private static final int LETTERS_PER_TOKEN = 4;

  private Tokens() {}

  /** A digit, a sign, a line's end and a character outside ASCII each count as a whole token. */
  static int in(String text) {
    int tokens = 0;
    int letters = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if ((c < 0x80 && Character.isLetter(c)) || c == ' ') {
        tokens += letters++ % LETTERS_PER_TOKEN == 0 ? 1 : 0;
      } else {
        tokens++;
        letters = 0;
      }
    }
    return tokens;
  }
}

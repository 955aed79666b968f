package org.sayso.wiki.answer;

import java.util.Optional;

/**
 * A question with what has been made of it.
 *
 * @param text with spelt-out codes put together
 * @param page the one page that it names
 */
record Question(String text, Optional<Request> request, Optional<Card> page) {
  static String asWritten(Library library, String spoken) {
    return new Spoken(spoken).asWritten(term -> library.frequency(term) > 0).orElse(spoken);
  }
}

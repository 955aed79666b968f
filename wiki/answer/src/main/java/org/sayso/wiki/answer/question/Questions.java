package org.sayso.wiki.answer.question;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.Numbers;

/** Checks a question, and prepares it for a keyword search. */
public final class Questions {
  /** Far more than anyone says in one breath. */
  public static final int MAX_CHARS = 1000;

  private Questions() {}

  /** Refuses what can't be a question. */
  public static String check(String question) {
    if (question.trim().isEmpty()) {
      throw new BadInputException("the question is empty");
    }
    if (question.length() > MAX_CHARS) {
      throw new BadInputException(
          "the question is longer than the limit of " + MAX_CHARS + " characters");
    }
    return question;
  }

  /** Adds the codes that it may spell out, so that "c r twenty thirty two" finds CR2032. */
  public static String toKeywords(String question) {
    Set<String> written = new HashSet<>(Terms.of(question));
    Stream<String> codes =
        new SpokenWords(question)
            .keys().stream()
                .filter(key -> Numbers.hasDigit(key) && !written.contains(key))
                .sorted();
    // To simple_wiki, a word after # is a tag that every hit must have.
    return Stream.concat(Stream.of(question.replace('#', ' ')), codes).collect(joining(" "));
  }
}

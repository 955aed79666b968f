package org.sayso.wiki.answer;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.text.Numbers;

/** A spoken question, made ready for a search that knows only words as they are written. */
public final class SearchWords {
  private SearchWords() {}

  /** Adds the codes that it may spell out, so that "c r twenty thirty two" finds CR2032. */
  public static String of(String question) {
    Set<String> written = new HashSet<>(Terms.of(question));
    Stream<String> codes =
        new Spoken(question)
            .keys().stream()
                .filter(key -> Numbers.hasDigit(key) && !written.contains(key))
                .sorted();
    // To simple_wiki, a word after # is a tag that every hit must have.
    return Stream.concat(Stream.of(question.replace('#', ' ')), codes).collect(joining(" "));
  }
}

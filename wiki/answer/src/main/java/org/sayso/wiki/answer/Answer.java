package org.sayso.wiki.answer;

import java.util.List;

/**
 * What to say to a question.
 *
 * @param sources best first; when nothing was found, the nearest pages
 * @param subject to be passed with the next question
 */
public record Answer(boolean found, String text, List<Source> sources, Subject subject) {
  public static final int MAX_SOURCES = 5;
  public static final String NOT_IN_WIKI = "I don't have that information in the wiki.";
}

package org.sayso.wiki.answer;

import java.util.List;
import org.sayso.wiki.answer.question.Questions;

/**
 * What the last answer was about, so that the next question can say "it" or "there".
 *
 * @param thing the name that "it" stands for
 * @param place the container that "there" stands for, or nothing
 * @param frame the question with {@code *} for the thing, for "and the drill?"; or nothing
 * @param pages the pages behind the answer, which win over others of the same name
 */
public record Subject(String thing, String place, String frame, List<String> pages) {
  public static final Subject NONE = new Subject("", "", "", List.of());

  /** The question with its subject put in: what to search for, before pages can be picked from. */
  public String complete(String question) {
    String completed = FollowUps.complete(question, this);
    // A subject may come from a caller, and the limit is what bounds the picker's work.
    return completed.length() <= Questions.MAX_CHARS ? completed : question;
  }
}

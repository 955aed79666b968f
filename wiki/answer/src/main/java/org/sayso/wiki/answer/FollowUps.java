package org.sayso.wiki.answer;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.wiki.answer.question.Terms;

/** Rewrites a question that leans on the one before, so that it stands alone. */
public final class FollowUps {
  private static final Pattern SAME_AGAIN =
      Pattern.compile("(?i)^\\W*(?:(?:and )?(?:what|how) about|and) (.+?)\\W*$");
  private static final Pattern THERE =
      Pattern.compile(
          "(?i)\\b(in|inside|on) (?:there|(?:that|this|the same) (?:one|bin|box|drawer|shelf|container|place))\\W*$"
              + "|(?<=else (?:is|are) )there\\W*$|(?<=else is )with (?:it|them)\\W*$");
  private static final Pattern IN_IT = Pattern.compile("(?i)\\b(in|inside|on) (?:it|that)\\W*$");
  private static final Pattern IT =
      Pattern.compile(
          "(?i)\\b(?:its?|they|them|their|he|she|him|his|her)\\b"
              + "|\\b(?:that|this|those|these)(?: ones?)?(?=\\W*$| do\\b| are\\b| kept\\b)");
  private static final Pattern HOW_MANY =
      Pattern.compile("(?i)^\\W*(?:and )?how many(?=\\W*$| (?:do|have|are)\\b)");
  private static final Pattern ELSE = Pattern.compile("(?i)\\belse\\b");

  private FollowUps() {}

  static String complete(String question, Subject subject) {
    if (subject.thing().isEmpty()) {
      return question;
    }
    Matcher there = THERE.matcher(question);
    Matcher inIt = IN_IT.matcher(question);
    boolean itIsThePlace = inIt.find() && asksForOthers(question);
    if (!subject.place().isEmpty() && (itIsThePlace || there.find())) {
      return question.substring(0, (itIsThePlace ? inIt : there).start()) + "in " + subject.place();
    }
    Matcher it = IT.matcher(question);
    if (it.find()) {
      return question.substring(0, it.start()) + subject.thing() + question.substring(it.end());
    }
    Matcher howMany = HOW_MANY.matcher(question);
    if (howMany.find()) {
      return "how many " + subject.thing() + question.substring(howMany.end());
    }
    Matcher again = SAME_AGAIN.matcher(question);
    if (again.find() && !subject.frame().isEmpty()) {
      String name = requireNonNull(again.group(1));
      if (!Terms.opensQuestion(name)) {
        return subject.frame().replace("*", name);
      }
    }
    return question;
  }

  /** "And the warranty?" may ask about the same thing, rather than the same about another. */
  public static Optional<String> asAttribute(String question, Subject subject) {
    Matcher again = SAME_AGAIN.matcher(question);
    return again.find() && !subject.thing().isEmpty()
        ? Optional.of(again.group(1) + " of " + subject.thing())
        : Optional.empty();
  }

  public static boolean asksForOthers(String question) {
    return ELSE.matcher(question).find();
  }
}

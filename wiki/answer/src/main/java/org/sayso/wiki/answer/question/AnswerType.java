package org.sayso.wiki.answer.question;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Stemmer;

/** The expected answer type: a "when" asks for a time, a "who" for a person, and so on. */
public enum AnswerType {
  TIME(
      "\\bwhen\\b(?!.*,)|\\b(?:what|which) (?:year|date|day|month|century|decade|time)\\b",
      "\\b(?:\\d{3,4}s?|\\d+(?:st|nd|rd|th)|\\d+:\\d+|January|February|March|April|May|June|July|August"
          + "|September|October|November|December|\\w+days?|(?i:century|years?|months?|weeks?|every"
          + "|spring|summer|autumn|winter))\\b"),
  AMOUNT(
      "\\bhow (?:many|much|long|old|far|big|large|tall|high|fast|often|deep|heavy|wide)\\b"
          + "|\\bwhat (?:percent|percentage|number|age|size)\\b",
      "\\d+|(?i)\\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|twenty"
          + "|thirty|forty|fifty|sixty|hundreds?|thousands?|millions?|billions?|dozens?|half|twice)\\b"),
  PERSON("\\bwho(?:m|se)?\\b", "\\p{Lu}\\p{L}+(?= \\p{Lu})|(?<=[\\p{L},] )\\p{Lu}\\p{L}+"),
  PLACE(
      "\\bwhere\\b|\\b(?:what|which) (?:country|city|state|town)\\b",
      "(?<=\\b(?:in|at|on|from|near|to|under|behind|inside) (?:the )?)\\p{Lu}\\p{L}+"
          + "|(?<=\\b(?:in|on|under|behind|inside|beside) the )\\p{L}+");

  private final Pattern inQuestion;
  private final Pattern inAnswer;

  AnswerType(String inQuestion, String inAnswer) {
    this.inQuestion = Pattern.compile(inQuestion, Pattern.CASE_INSENSITIVE);
    this.inAnswer = Pattern.compile(inAnswer);
  }

  public static Optional<AnswerType> of(String question) {
    return Stream.of(values()).filter(type -> type.inQuestion.matcher(question).find()).findFirst();
  }

  /** Whether the sentence has a phrase of this type that the question doesn't. */
  public boolean isIn(String sentence, Set<String> asked) {
    for (Matcher found = inAnswer.matcher(sentence); found.find(); ) {
      if (!asked.contains(Stemmer.stem(Folding.fold(found.group())))) {
        return true;
      }
    }
    return false;
  }
}

package org.sayso.wiki.answer;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Stemmer;

/** What a question's form says that its answer must hold. */
enum Clue {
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

  private final Pattern asking;
  private final Pattern answering;

  Clue(String asking, String answering) {
    this.asking = Pattern.compile(asking, Pattern.CASE_INSENSITIVE);
    this.answering = Pattern.compile(answering);
  }

  static Optional<Clue> of(String question) {
    return Stream.of(values()).filter(clue -> clue.asking.matcher(question).find()).findFirst();
  }

  /** Whether the sentence has such a thing, other than the words that were asked with. */
  boolean isIn(String sentence, Set<String> asked) {
    for (Matcher found = answering.matcher(sentence); found.find(); ) {
      if (!asked.contains(Stemmer.stem(Folding.fold(found.group())))) {
        return true;
      }
    }
    return false;
  }
}

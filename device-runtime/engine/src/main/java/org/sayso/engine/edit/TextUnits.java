package org.sayso.engine.edit;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sayso.engine.language.TextRange;
import org.sayso.engine.language.Words;

/** Splits a text into its characters, words, sentences, lines or paragraphs. */
final class TextUnits {
  private static final String SENTENCE_END = "(?:[.!?…؟।]+[\"'”’)\\]]*(?=\\s|$)|[。！？]+)";
  private static final Pattern ENDED = Pattern.compile(SENTENCE_END + "\\s*\\z");
  private static final Pattern SENTENCE = Pattern.compile("(?m)\\S.*?(?:" + SENTENCE_END + "|$)");
  private static final Pattern CHARACTER = Pattern.compile("\\X");

  /** Up to a line break: no driver tells where a line wraps. */
  private static final Pattern LINE = Pattern.compile("\\S(?:.*\\S)?");

  private TextUnits() {}

  /** Each unit in turn, selected. */
  static List<Draft> of(String text, TextRange.Unit unit) {
    return switch (unit) {
      case CHARACTER -> matches(text, CHARACTER);
      case WORD -> {
        Words words = Words.of(text);
        yield IntStream.range(0, words.size())
            .mapToObj(word -> new Draft(text, words.start(word), words.end(word)))
            .collect(toList());
      }
      case SENTENCE -> matches(text, SENTENCE);
      case LINE, PARAGRAPH -> matches(text, LINE);
    };
  }

  private static List<Draft> matches(String text, Pattern pattern) {
    List<Draft> units = new ArrayList<>();
    for (Matcher found = pattern.matcher(text); found.find(); ) {
      units.add(new Draft(text, found.start(), found.end()));
    }
    return units;
  }

  static boolean endsASentence(String text) {
    return ENDED.matcher(text).find();
  }
}

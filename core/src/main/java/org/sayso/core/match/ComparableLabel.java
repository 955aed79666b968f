package org.sayso.core.match;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Stemmer;

/** A label, in the forms in which it is compared across versions. */
final class ComparableLabel {
  /** The "(3)" of "Inbox (3)", which is no part of its name. */
  private static final Pattern COUNT =
      Pattern.compile("(?<=\\S)\\s*[(\\[（]\\s*\\d{1,6}\\+?\\s*[)\\]）]\\s*$");

  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final int MAX_LENGTH = 300;

  /** Roots are cut to this, which does for the suffixes of languages other than English. */
  private static final int STEM_LENGTH = 6;

  private static final Map<String, String> PURPOSES = purposes();

  /** The words run together; for a label of symbols alone, the label itself. */
  final String key;

  /** The words with spaces between them, or else the key, with each number masked as "#". */
  final String template;

  /** The starts of its words, so that "Notification" and "Notifications" agree. */
  final Set<String> stems;

  /** What a control so labelled is for, if that is a common thing; else empty. */
  final String purpose;

  ComparableLabel(String label) {
    String name =
        COUNT
            .matcher(label.substring(0, Math.min(label.length(), MAX_LENGTH)))
            .replaceFirst("")
            .trim();
    List<String> words = Folding.words(name);
    key = words.isEmpty() ? name : String.join("", words);
    template = DIGITS.matcher(words.isEmpty() ? key : String.join(" ", words)).replaceAll("#");
    stems = words.stream().flatMap(ComparableLabel::stems).collect(toSet());
    purpose = PURPOSES.getOrDefault(key, "");
  }

  /** A script without spaces has no words to go by, so its pairs of characters stand in. */
  private static Stream<String> stems(String word) {
    if (word.length() > 2 && Folding.isUnspaced(word.codePointAt(0))) {
      return IntStream.range(1, word.length()).mapToObj(at -> word.substring(at - 1, at + 1));
    }
    String root = Stemmer.root(word);
    return Stream.of(
        Character.isDigit(word.charAt(0))
            ? word
            : root.substring(0, Math.min(root.length(), STEM_LENGTH)));
  }

  boolean hasNumbers() {
    return template.indexOf('#') >= 0 && !key.equals("#");
  }

  private static Map<String, String> purposes() {
    Map<String, String> purposes = new HashMap<>();
    for (AvaFile.Intent purpose : AvaFile.builtIn("same-purpose").intents()) {
      purpose
          .phrases()
          .forEach(label -> purposes.put(String.join("", Folding.words(label)), purpose.id()));
    }
    return purposes;
  }
}

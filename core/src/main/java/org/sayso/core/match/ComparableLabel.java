package org.sayso.core.match;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Iterables;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Digests;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;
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

  /** Folded. A digest is one word that is like no other. */
  final Set<String> words;

  /** The starts of its words, so that "Notification" and "Notifications" agree. */
  final Set<String> stems;

  /** What a control so labelled, or with one of these words, is for. Only common things count. */
  final Set<String> purposes = new LinkedHashSet<>();

  ComparableLabel(String label) {
    String name =
        COUNT
            .matcher(label.substring(0, Math.min(label.length(), MAX_LENGTH)))
            .replaceFirst("")
            .trim();
    List<String> folded = Folding.words(name);
    key = folded.isEmpty() ? name : String.join("", folded);
    words = new LinkedHashSet<>(folded);
    template =
        Digests.isDigest(key)
            ? key
            : DIGITS.matcher(folded.isEmpty() ? key : String.join(" ", folded)).replaceAll("#");
    stems =
        folded.stream().flatMap(ComparableLabel::stems).collect(toCollection(LinkedHashSet::new));
    for (String word : PURPOSES.containsKey(key) ? List.of(key) : folded) {
      Optional.ofNullable(PURPOSES.get(word)).ifPresent(purposes::add);
    }
  }

  /** A script without spaces has no words to go by, so its pairs of characters stand in. */
  private static Stream<String> stems(String word) {
    if (word.length() > 2 && Folding.isUnspaced(word.codePointAt(0))) {
      return IntStream.range(1, word.length()).mapToObj(at -> word.substring(at - 1, at + 1));
    }
    String root = Stemmer.root(word);
    return Stream.of(
        Numbers.hasDigit(word) ? word : root.substring(0, Math.min(root.length(), STEM_LENGTH)));
  }

  boolean hasNumbers() {
    return template.indexOf('#') >= 0 && !key.equals("#");
  }

  /** "Room 3" and "Room 4". */
  boolean differsInNumbersFrom(ComparableLabel other) {
    return hasNumbers() && template.equals(other.template) && !key.equals(other.key);
  }

  /** "Light" and "Light theme", in either order. */
  boolean extendsOrShortens(ComparableLabel other) {
    return !Collections.disjoint(stems, other.stems)
        && (stems.containsAll(other.stems) || other.stems.containsAll(stems));
  }

  /** Whether it is the other in one of the forms that a label takes while it means the same. */
  boolean isAkinTo(ComparableLabel other) {
    return hasLetters()
        && other.hasLetters()
        && (extendsOrShortens(other) || isSwappableFor(other) || differsInNumbersFrom(other));
  }

  /** Whether these words of an id name the label. The last tells what it is, the others where. */
  boolean spells(ComparableLabel label) {
    String last = Iterables.getLast(words, "");
    return (label.stems.contains(Iterables.getLast(stems, ""))
            && stems.containsAll(label.stems)
            && label.hasLetters())
        || (PURPOSES.containsKey(last) && PURPOSES.get(last).equals(PURPOSES.get(label.key)));
  }

  boolean hasLetters() {
    return template.chars().anyMatch(Character::isLetter);
  }

  /** "OK" and "Save". */
  boolean isSwappableFor(ComparableLabel other) {
    return PURPOSES.containsKey(key) && PURPOSES.get(key).equals(PURPOSES.get(other.key));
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

package org.sayso.core.intent;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Prefixes;

/**
 * Replaces synonyms by their key, and words such as numbers by a placeholder that stands for them
 * all.
 */
public final class Rewrites {
  static final String UNIT_PLACEHOLDERS = "%°";

  /** The units, a room and a day. */
  private static final String PLACEHOLDERS = UNIT_PLACEHOLDERS + "⌂☼";

  private static final Pattern AROUND_PLACEHOLDERS =
      Pattern.compile("(?=[" + PLACEHOLDERS + "])|(?<=[" + PLACEHOLDERS + "])");
  private static final String STEM = "*";

  private final NavigableMap<String, String> replacements;
  private final Prefixes<String> prefixes = new Prefixes<>();

  private Rewrites(NavigableMap<String, String> replacements) {
    this.replacements = replacements;
    replacements.keySet().stream()
        .map(listed -> listed.replace(STEM, ""))
        .forEach(text -> prefixes.add(text, text));
  }

  /** Each key takes the place of its phrases. A phrase that ends in * is a stem. */
  public static Rewrites of(Map<String, List<String>> phrasesByKey) {
    NavigableMap<String, String> replacements = new TreeMap<>();
    phrasesByKey.forEach(
        (key, phrases) -> {
          for (String phrase : phrases) {
            String folded = fold(phrase);
            if (!folded.isEmpty()) {
              replacements.putIfAbsent(phrase.endsWith(STEM) ? folded + STEM : folded, key);
            }
          }
        });
    return new Rewrites(replacements);
  }

  /** The synonyms of all the files; where two disagree, the earlier file wins. */
  public static Rewrites synonymsOf(List<AvaFile> files) {
    NavigableMap<String, String> replacements = new TreeMap<>();
    for (AvaFile file : files) {
      of(file.synonyms())
          .replacements
          .forEach((from, to) -> replacements.putIfAbsent(from, fold(to)));
    }
    return new Rewrites(replacements);
  }

  /** Folds as everywhere else, but keeps the placeholders. */
  static String fold(String text) {
    var folded = new StringJoiner(" ");
    for (String part :
        AROUND_PLACEHOLDERS.split(text.replace('％', '%').replace('º', '°').replace('℃', '°'), -1)) {
      String words = part.length() == 1 && PLACEHOLDERS.contains(part) ? part : Folding.fold(part);
      if (!words.isEmpty()) {
        folded.add(words);
      }
    }
    return folded.toString();
  }

  /** The text itself if nothing in it is listed, and else its folded, rewritten form. */
  public String apply(String text) {
    if (replacements.isEmpty()) {
      return text;
    }
    String folded = fold(text);
    String rewritten = rewrite(folded);
    return rewritten.equals(folded) ? text : rewritten;
  }

  String applyFolded(String text) {
    return rewrite(fold(text));
  }

  private String rewrite(String folded) {
    var rewritten = new StringBuilder();
    int copied = 0;
    for (int at = 0; at < folded.length(); at = Math.max(at + 1, copied)) {
      String listed = Folding.isBoundary(folded, at) ? longestAt(folded, at) : null;
      if (listed != null) {
        rewritten.append(folded, copied, at).append(requireNonNull(replacements.get(listed)));
        copied = at + listed.length() - (listed.endsWith(STEM) ? 1 : 0);
      }
    }
    return rewritten.append(folded, copied, folded.length()).toString();
  }

  private @Nullable String longestAt(String text, int from) {
    for (Prefixes.Found<String> found : prefixes.at(text, from)) {
      if (Folding.isBoundary(text, found.end()) && replacements.containsKey(found.meaning())) {
        return found.meaning();
      }
      if (replacements.containsKey(found.meaning() + STEM)) {
        return found.meaning() + STEM;
      }
    }
    return null;
  }

  void write(DataOutputStream out) throws IOException {
    ModelIo.writeMap(out, replacements);
  }

  static Rewrites read(DataInputStream in) throws IOException {
    return new Rewrites(ModelIo.readMap(in));
  }
}

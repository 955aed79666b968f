package org.sayso.engine.language;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;

/** Links what people call an icon ("three dots") to what apps call it ("overflow"). */
public final class Icons {
  /** Marks a keyword that must be the whole name: "up" is a back arrow, "sign up" is not. */
  private static final String WHOLE_NAME_PREFIX = "=";

  /** Marks a tag that is a side of the screen, such as "@top". */
  private static final String SIDE_PREFIX = "@";

  /** Shorter words turn up inside others by chance. */
  private static final int MIN_EMBEDDED_LENGTH = 5;

  /** One picture: its everyday names, the commonest first, and where on a screen it usually is. */
  public record Icon(List<String> names, Set<Term.Side> usualSides) {}

  /** Words that apps use for the icon, in an id or a description. */
  private record Keyword(Icon icon, List<String> words, boolean whole) {}

  private final Map<List<String>, Set<Icon>> byName = new HashMap<>();
  private final Map<String, List<Keyword>> keywordsByFirstWord = new HashMap<>();

  Icons(Pack pack, Numbers numbers) {
    for (Pack.Entry entry : pack.merged("icon").values()) {
      Set<Term.Side> sides = EnumSet.noneOf(Term.Side.class);
      List<String> keywords = new ArrayList<>();
      for (String tag : entry.tags()) {
        if (tag.startsWith(SIDE_PREFIX)) {
          sides.add(Term.Side.valueOf(tag.substring(1).toUpperCase(Locale.ROOT)));
        } else {
          keywords.add(tag);
        }
      }
      var icon = new Icon(entry.phrases(), sides);
      for (String name : entry.phrases()) {
        byName
            .computeIfAbsent(
                numbers.toDigits(Words.of(name).folded()), unused -> new LinkedHashSet<>())
            .add(icon);
      }
      for (String tag : keywords) {
        List<String> words = Folding.words(tag);
        keywordsByFirstWord
            .computeIfAbsent(words.get(0), unused -> new ArrayList<>())
            .add(new Keyword(icon, words, tag.startsWith(WHOLE_NAME_PREFIX)));
      }
    }
  }

  /** The icons that people call by these words, with numbers as digits. */
  public Set<Icon> called(List<String> words) {
    return byName.getOrDefault(words, Set.of());
  }

  /** The icons that an id or description of these words points to. */
  public Set<Icon> suggestedBy(List<String> words) {
    Set<Icon> icons = new LinkedHashSet<>();
    for (int at = 0; at < words.size(); at++) {
      for (Keyword keyword : keywordsByFirstWord.getOrDefault(words.get(at), List.of())) {
        int end = keyword.whole ? words.size() : Math.min(words.size(), at + keyword.words.size());
        if (words.subList(keyword.whole ? 0 : at, end).equals(keyword.words)) {
          icons.add(keyword.icon);
        }
      }
    }
    return icons;
  }

  /** The same for an id whose words run together, as in "sharebtn". */
  public Set<Icon> embeddedIn(String id) {
    return keywordsByFirstWord.values().stream()
        .flatMap(List::stream)
        .filter(
            keyword ->
                !keyword.whole && keyword.words.size() == 1 && isEmbedded(keyword.words.get(0), id))
        .map(Keyword::icon)
        .collect(toSet());
  }

  /** Whether the word opens or ends the longer one, and is too long to do so by chance. */
  private static boolean isEmbedded(String word, String in) {
    return word.length() >= MIN_EMBEDDED_LENGTH
        && (in.startsWith(word) || in.endsWith(word))
        && in.length() > word.length() + 2;
  }
}

package org.sayso.engine.language;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;

/** Links what people call an icon ("three dots") to what apps call it ("overflow"). */
public final class Icons {
  /**
   * A sign that starts with this must be the whole name: "up" is a back arrow, "sign up" is not.
   */
  private static final String WHOLE = "=";

  private static final String SIDE = "@";

  /** Shorter words turn up inside others by chance. */
  private static final int MIN_EMBEDDED_LENGTH = 5;

  /** One picture: its everyday names, the commonest first, and where on a screen it usually is. */
  public record Icon(List<String> names, Set<Term.Side> usualSides) {}

  private record Sign(Icon icon, List<String> words, boolean whole) {}

  private final Map<List<String>, Set<Icon>> byName = new HashMap<>();
  private final Map<String, List<Sign>> signsByFirstWord = new HashMap<>();

  Icons(Pack pack, Numbers numbers) {
    for (Pack.Entry entry : pack.merged("icon").values()) {
      Map<Boolean, List<String>> tags =
          entry.tags().stream().collect(Collectors.partitioningBy(tag -> tag.startsWith(SIDE)));
      var icon =
          new Icon(
              entry.phrases(),
              tags.getOrDefault(true, List.of()).stream()
                  .map(tag -> Term.Side.valueOf(tag.substring(1).toUpperCase(Locale.ROOT)))
                  .collect(toSet()));
      for (String name : entry.phrases()) {
        byName
            .computeIfAbsent(
                numbers.toDigits(Words.of(name).folded()), unused -> new LinkedHashSet<>())
            .add(icon);
      }
      for (String tag : tags.getOrDefault(false, List.of())) {
        List<String> words = Folding.words(tag);
        signsByFirstWord
            .computeIfAbsent(words.get(0), unused -> new ArrayList<>())
            .add(new Sign(icon, words, tag.startsWith(WHOLE)));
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
      for (Sign sign : signsByFirstWord.getOrDefault(words.get(at), List.of())) {
        int end = sign.whole ? words.size() : Math.min(words.size(), at + sign.words.size());
        if (words.subList(sign.whole ? 0 : at, end).equals(sign.words)) {
          icons.add(sign.icon);
        }
      }
    }
    return icons;
  }

  /** The same for an id whose words run together, as in "sharebtn". */
  public Set<Icon> embeddedIn(String id) {
    return signsByFirstWord.values().stream()
        .flatMap(List::stream)
        .filter(sign -> !sign.whole && sign.words.size() == 1 && isEmbedded(sign.words.get(0), id))
        .map(Sign::icon)
        .collect(toSet());
  }

  /** Whether the word opens or ends the longer one, and is too long to do so by chance. */
  public static boolean isEmbedded(String word, String in) {
    return word.length() >= MIN_EMBEDDED_LENGTH
        && (in.startsWith(word) || in.endsWith(word))
        && in.length() > word.length() + 2;
  }
}

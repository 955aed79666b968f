package org.sayso.engine.language;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.text.Folding;

/** Links what people call an icon ("three dots") to what apps call it ("overflow"). */
public final class Icons {
  /**
   * A sign that starts with this must be the whole name: "up" is a back arrow, "sign up" is not.
   */
  private static final String WHOLE = "=";

  /** One picture. {@code names} are the everyday ones, the commonest first. */
  public record Icon(List<String> names) {}

  private record Sign(Icon icon, List<String> words, boolean whole) {}

  private final Map<List<String>, Set<Icon>> byName = new HashMap<>();
  private final Map<String, List<Sign>> signsByFirstWord = new HashMap<>();

  Icons(Pack pack, Numbers numbers) {
    for (Pack.Entry entry : pack.group("icon")) {
      var icon = new Icon(entry.phrases());
      for (String name : entry.phrases()) {
        byName
            .computeIfAbsent(
                numbers.toDigits(Words.of(name).folded()), unused -> new LinkedHashSet<>())
            .add(icon);
      }
      for (String tag : entry.tags()) {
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
}

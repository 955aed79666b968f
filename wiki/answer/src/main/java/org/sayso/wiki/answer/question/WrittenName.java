package org.sayso.wiki.answer.question;

import static java.util.stream.Collectors.toSet;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.Stemmer;

/** A name as it is written, with the keys that spoken words may match. */
public final class WrittenName {
  /** "Wi-Fi", "CR 2032" and "Space Mouse" may each be heard as one word. */
  static final int MAX_JOINED = 3;

  /** People leave the letters off a long part number: "a 2032". */
  private static final Pattern PART_NUMBER = Pattern.compile("\\d{3,}");

  private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)|(?i) (?:for|with|of) .*");

  private final String text;
  private final List<String> words;
  private final Map<String, BitSet> positions = new HashMap<>();

  public WrittenName(String text) {
    this.text = text;
    words = SpokenWords.wordsOf(text);
    for (int start = 0; start < words.size(); start++) {
      for (int end = start + 1; end <= Math.min(words.size(), start + MAX_JOINED); end++) {
        add(
            Terms.stemOfJoined(String.join("", words.subList(start, end)), words.get(end - 1)),
            start,
            end);
      }
      for (Matcher number = PART_NUMBER.matcher(words.get(start)); number.find(); ) {
        add(number.group(), start, start + 1);
      }
    }
  }

  private void add(String key, int start, int end) {
    positions.computeIfAbsent(key, absent -> new BitSet()).set(start, end);
  }

  public static Set<String> keysOf(List<String> names) {
    return names.stream()
        .flatMap(name -> new WrittenName(name).positions.keySet().stream())
        .collect(toSet());
  }

  /**
   * How some spoken words meet a name.
   *
   * @param heard the positions of the spoken words that the name accounts for
   * @param whole whether all of the name was said
   * @param head whether its head noun was said: a drill is a "Cordless Drill", but not "Drill Bits"
   */
  public record Overlap(BitSet heard, boolean whole, boolean head) {}

  public Overlap overlap(SpokenWords spoken) {
    var heard = new BitSet();
    var said = new BitSet();
    for (SpokenWords.Run run : spoken.runs()) {
      BitSet matched = match(run);
      if (matched != null) {
        heard.set(run.start(), run.end());
        said.or(matched);
      }
    }
    if (said.isEmpty()) {
      return new Overlap(heard, false, false);
    }
    boolean whole =
        IntStream.range(0, words.size())
            .allMatch(at -> said.get(at) || (at == 0 && words.get(0).equals("the")));
    return new Overlap(heard, whole, whole || isHeadAmong(said));
  }

  public boolean accountsFor(SpokenWords spoken) {
    BitSet left = spoken.contentWords();
    left.andNot(overlap(spoken).heard());
    return left.isEmpty();
  }

  private @Nullable BitSet match(SpokenWords.Run run) {
    BitSet exact = positions.get(run.key());
    if (exact != null || run.end() - run.start() > 1) {
      return exact;
    }
    return words.stream()
        .map(Stemmer::stem)
        .filter(word -> Terms.isTypo(word, run.key()))
        .findFirst()
        .map(positions::get)
        .orElse(null);
  }

  /** A code names an item as well as its noun does, and may come after it. */
  private boolean isHeadAmong(BitSet said) {
    List<String> core = SpokenWords.wordsOf(ASIDE.matcher(text).replaceAll(" "));
    int last = core.size() - 1;
    while (last > 0 && (Numbers.hasDigit(core.get(last)) || core.get(last).length() == 1)) {
      last--;
    }
    String head = last < 0 ? "" : core.get(last);
    return said.stream().mapToObj(words::get).anyMatch(w -> w.equals(head) || Numbers.hasDigit(w));
  }
}

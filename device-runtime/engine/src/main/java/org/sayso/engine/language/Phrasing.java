package org.sayso.engine.language;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One way to say a command, such as {@code replace {text} with {replacement}}. */
public final class Phrasing {
  private static final Pattern SLOT = Pattern.compile("\\{(\\w+)\\}");

  /** A fixed word, or else a slot. */
  private record Part(String word, @Nullable Slot slot) {}

  private final Command command;
  private final String written;
  private final List<Part> parts = new ArrayList<>();
  private final Set<Slot> slots = EnumSet.noneOf(Slot.class);

  Phrasing(Command command, String written) {
    this.command = command;
    this.written = written;
    int copied = 0;
    for (Matcher found = SLOT.matcher(written); found.find(); copied = found.end()) {
      addWords(written.substring(copied, found.start()));
      Slot slot = slotOf(found);
      parts.add(new Part("", slot));
      slots.add(slot);
    }
    addWords(written.substring(copied));
  }

  private void addWords(String text) {
    Words.of(text).bySyllable().folded().forEach(word -> parts.add(new Part(word, null)));
  }

  public Command command() {
    return command;
  }

  public Set<Slot> slots() {
    return Collections.unmodifiableSet(slots);
  }

  /** The phrasing with one slot filled in. */
  public String fill(Slot slot, String words) {
    return fill(Map.of(slot, words));
  }

  @SuppressWarnings("JdkObsolete") // Android 8 has no StringBuilder here.
  public String fill(Map<Slot, String> words) {
    var filled = new StringBuffer();
    Matcher gap = SLOT.matcher(written);
    while (gap.find()) {
      gap.appendReplacement(
          filled, Matcher.quoteReplacement(words.getOrDefault(slotOf(gap), gap.group())));
    }
    return gap.appendTail(filled).toString();
  }

  private static Slot slotOf(Matcher gap) {
    return Slot.valueOf(requireNonNull(gap.group(1)).toUpperCase(Locale.ROOT));
  }

  /** The phrasing with an ellipsis for each slot, wherever in it that stands. */
  public String outline() {
    return SLOT.matcher(written).replaceAll("…");
  }

  /** The phrasing up to its first slot; all of it if it has none. */
  public String opening() {
    int slot = written.indexOf('{');
    return slot < 0 ? written : written.substring(0, slot).trim();
  }

  /** Null if that part is a fixed word. */
  @Nullable Slot slotAt(int part) {
    return parts.get(part).slot;
  }

  /** Whether the part can match at that word, or else the phrasing and the words both end there. */
  boolean mayContinue(int part, Words said, int at) {
    if (part == parts.size() || at == said.size()) {
      return part == parts.size() && at == said.size();
    }
    return slotAt(part) != null || parts.get(part).word.equals(said.folded().get(at));
  }

  /** The number of its parts that not just any words can match. */
  int specificity() {
    return parts.size() - (int) slots.stream().filter(Slot::isFree).count();
  }
}

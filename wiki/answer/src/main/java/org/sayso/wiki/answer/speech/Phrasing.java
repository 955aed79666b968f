package org.sayso.wiki.answer.speech;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.page.Sentences;
import org.sayso.wiki.answer.question.Terms;

/** Puts names, places and lists into words that sound right. */
public final class Phrasing {
  /** Enough to walk to it: the bin, the desk and the room. */
  private static final int MAX_PLACES = 3;

  private static final Set<String> SURFACES =
      Terms.setOf(
          "desk shelf shelves bookshelf table bench workbench counter worktop rack pegboard board"
              + " hook wall floor windowsill nightstand balcony porch");

  /** "Bin C1", "Shelf B", "Ann's Desk" and "The Loft" take no article. */
  private static final Pattern NO_ARTICLE =
      Pattern.compile(
          "(?i)^(?:the|my|our|in|on|at|under|behind) |['’]s\\b|(?:\\d\\p{L}?|\\s\\p{L})$");

  private static final Pattern HAS_PREPOSITION =
      Pattern.compile("(?i)(?:in|on|at|under|behind) .*");

  private Phrasing() {}

  /** "in Wall Bin C1, on the Lab Desk". */
  public static String place(List<Source> path) {
    List<String> steps = new ArrayList<>();
    for (int at = path.size() - 1; at >= Math.max(0, path.size() - MAX_PLACES); at--) {
      steps.add(within(path.get(at).title()));
    }
    return String.join(", ", steps);
  }

  public static String within(String container) {
    if (HAS_PREPOSITION.matcher(container).matches()) {
      return container;
    }
    String noun =
        Folding.words(container).stream()
            .filter(word -> word.length() > 1 && !Numbers.hasDigit(word))
            .reduce("", (before, last) -> last);
    return (SURFACES.contains(noun) ? "on " : "in ") + the(container);
  }

  public static String the(String name) {
    return NO_ARTICLE.matcher(name).find() ? name : "the " + name;
  }

  /** "a, b and c", or "a, b and 3 more". */
  public static String list(List<String> entries, int most) {
    List<String> said = new ArrayList<>(entries.subList(0, Math.min(most, entries.size())));
    if (said.size() < entries.size()) {
      said.add(entries.size() - most + " more");
    }
    String last = said.remove(said.size() - 1);
    return said.isEmpty() ? last : String.join(", ", said) + " and " + last;
  }

  /** With a capital and a full stop. */
  public static String sentence(String words) {
    return withFullStop(words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1));
  }

  public static String labelled(String name, String words) {
    return withFullStop(words.isEmpty() ? name : name + ": " + words);
  }

  public static String withFullStop(String words) {
    return Sentences.isFinished(words) || Folding.isUnspaced(words.charAt(words.length() - 1))
        ? words
        : words + ".";
  }
}

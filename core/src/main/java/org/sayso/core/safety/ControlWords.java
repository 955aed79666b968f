package org.sayso.core.safety;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Folding;

/**
 * The English word lists of {@code control-words.ava}: what a label or an id says about a tap.
 * Words of harm are in {@link org.sayso.core.ava.RiskyWords}. Lists of words must be folded.
 */
public enum ControlWords {
  /** Names a part of an app. */
  PLACE,
  /** Starts a label that leads to a part of an app: "Manage favorites". */
  BROWSE,
  /** Leads on only before the name of a page, since a door is opened too. */
  OPEN,
  /** Names something that is set from a list of options. */
  CHOICE,
  /** Names a setting, though its last word is also a risky verb: "Date format". */
  FORMAT_SETTING,
  /** Ends the name of a setting whose value completes the sentence. */
  BEFORE_A_VALUE,
  /** Starts a label that leads to a list of options. */
  CHOOSE,
  /** Starts a label that leads to a form. */
  FORM,
  /** Leads to a form before one noun, and otherwise acts at once. */
  ADD,
  /** Keeps what was entered or chosen. */
  COMMIT,
  /** Closes a message that asks nothing. */
  ACKNOWLEDGE,
  /** Goes on from a welcome message. */
  PROCEED,
  DISMISS,
  BACK,
  /** Starts a label that does something. */
  ACTION_VERB,
  /** Starts labels that act, and some that only lead on: "End day at". Only a crawl avoids it. */
  POSSIBLE_ACTION,
  /** Anywhere in a label, says that it does something. */
  ACTION_PHRASE,
  /** Starts a label that is itself an option: "Dark theme". */
  VALUE,
  PERMISSION,
  LEAVES_APP,
  /** Says nothing in an id. */
  ID_FILLER,
  SETTINGS,
  /** In a list's ids: each row has a page. */
  ROWS_WITH_PAGES,
  /** In a list's ids: a tap on a row ticks, plays or picks it. */
  ROWS_TO_PICK,
  /** Common words that only English has. */
  ENGLISH;

  private static final int LONGEST_PHRASE = 3;
  private static final Map<ControlWords, Set<List<String>>> PHRASES =
      new EnumMap<>(ControlWords.class);

  static {
    for (AvaFile.Intent list : AvaFile.builtIn("control-words").intents()) {
      PHRASES.put(
          valueOf(list.id().substring("control.".length()).toUpperCase(Locale.ROOT)),
          list.phrases().stream().map(Folding::words).collect(toSet()));
    }
  }

  /** Whether the label is such as "Cancel" or "Navigate up". */
  public static boolean returns(String label) {
    List<String> words = Folding.words(label);
    return DISMISS.is(words) || BACK.is(words);
  }

  public boolean is(List<String> words) {
    return requireNonNull(PHRASES.get(this)).contains(words);
  }

  public boolean starts(List<String> words) {
    return lengths(words).anyMatch(length -> is(words.subList(0, length)));
  }

  public boolean ends(List<String> words) {
    return lengths(words)
        .anyMatch(length -> is(words.subList(words.size() - length, words.size())));
  }

  public boolean isIn(List<String> words) {
    return IntStream.range(0, words.size()).anyMatch(at -> starts(words.subList(at, words.size())));
  }

  private static IntStream lengths(List<String> words) {
    return IntStream.rangeClosed(1, Math.min(words.size(), LONGEST_PHRASE));
  }
}

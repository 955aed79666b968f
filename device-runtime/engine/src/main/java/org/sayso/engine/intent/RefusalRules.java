package org.sayso.engine.intent;

import static org.sayso.engine.intent.Sentence.NOWHERE;

import java.util.List;
import java.util.Set;
import org.sayso.core.text.Span;

/**
 * Rules that overrule the classifier for sentences that resemble a request but don't ask for it:
 * negations, questions, cancellations and exceptions.
 */
final class RefusalRules {
  /** The intents that change something. */
  static final Set<String> CHANGING_INTENTS =
      Set.of(
          "control_lights",
          "control_temperature",
          "control_volume",
          "set_alarm",
          "cancel_alarm",
          "set_timer",
          "set_reminder",
          "play_media");

  private RefusalRules() {}

  static boolean refuses(String intent, Sentence sentence) {
    return CHANGING_INTENTS.contains(intent)
        && (isNegated(intent, sentence)
            || isCalledOff(intent, sentence)
            || hasException(intent, sentence)
            || startsWith("word.question", sentence));
  }

  /** True of "delete the timer", and not of "a timer for ten minutes to remove the cake". */
  static boolean plainlyCancels(String intent, Sentence sentence) {
    return !intent.equals("set_alarm")
        && isCalledOff(intent, sentence)
        && !sentence.has("word.negation")
        && (startsWith("word.cancel", sentence) || new DurationReader(sentence).all().isEmpty());
  }

  /** A negation inside a longer phrase, as in "don't let me forget", is none. */
  private static boolean isNegated(String intent, Sentence sentence) {
    List<Span<String>> negations =
        sentence.mentions(
            "word.negation", "reminder.", "change.", "word.polite", "volume.", "state.");
    if (negations.isEmpty()) {
      return false;
    }
    int next = negations.get(0).to();
    return switch (intent) {
      // What follows the verb is the user's own text: "remind me not to smoke".
      case "set_reminder" -> isFirstAt("reminder.opener", next, sentence);
      case "play_media" -> isFirstAt("media.", next, sentence);
      // "Don't wake me" cancels, and "don't cancel it" doesn't.
      case "cancel_alarm" -> sentence.has("word.cancel");
      default -> true;
    };
  }

  /** "Cancel the five minute timer" must not start one. */
  private static boolean isCalledOff(String intent, Sentence sentence) {
    return switch (intent) {
      case "set_timer", "set_alarm" -> sentence.has("word.cancel");
      case "set_reminder" -> startsWith("word.cancel", sentence);
      default -> false;
    };
  }

  /** "All but the kitchen" names the one room to leave alone. */
  private static boolean hasException(String intent, Sentence sentence) {
    return !intent.equals("set_reminder")
        && !intent.equals("play_media")
        && sentence.has("word.except");
  }

  private static boolean startsWith(String id, Sentence sentence) {
    return sentence.after(id, sentence.skip("word.polite", 0)) != NOWHERE;
  }

  private static boolean isFirstAt(String id, int at, Sentence sentence) {
    return sentence.mentions(id).stream().limit(1).anyMatch(first -> first.from() == at);
  }
}

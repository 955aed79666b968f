package org.sayso.engine.intent;

import static java.util.stream.Collectors.toList;

import java.time.LocalDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.intent.Classifier;
import org.sayso.core.intent.Guess;
import org.sayso.core.intent.IntentModel;

/** Intent classification and slot filling for one language. Several threads may use it at once. */
public final class IntentReader {
  private static final String SET_REMINDER = "set_reminder";
  private static final String CANCEL_ALARM = "cancel_alarm";

  /** A shorter opener may start a question, as in "remind me, when is my alarm?". */
  private static final int SURE_OPENER_WORDS = 3;

  private final Classifier classifier;
  private final SlotVocabulary vocabulary;

  IntentReader(Classifier classifier, SlotVocabulary vocabulary) {
    this.classifier = classifier;
    this.vocabulary = vocabulary;
  }

  /** The same, but knowing these names of rooms too, which come back as they are given. */
  public IntentReader withRooms(Collection<String> names) {
    return new IntentReader(
        classifier,
        vocabulary.with(
            names.stream()
                .map(name -> new AvaFile.Intent("room." + name, List.of(name), List.of()))
                .collect(toList())));
  }

  /** The ids that it can give, in order. */
  public SortedSet<String> intents() {
    return classifier.intents();
  }

  /** Times are counted from {@code now}, the user's local time. */
  public Understanding understand(String said, LocalDateTime now) {
    Guess guess = classifier.classify(checked(said));
    if (!guess.accepted()) {
      return new Understanding(said, guess, Map.of());
    }
    var sentence = new Sentence(classifier.rewritten(said), vocabulary);
    boolean listed = classifier.listedUnder(said).isPresent();
    if (!listed && isForLater(guess.best(), sentence)) {
      guess = new Guess(SET_REMINDER, guess.confidence(), true);
    }
    if (!listed
        && RefusalRules.plainlyCancels(guess.best(), sentence)
        && intents().contains(CANCEL_ALARM)) {
      guess = new Guess(CANCEL_ALARM, guess.confidence(), true);
    }
    if (RefusalRules.refuses(guess.best(), sentence)) {
      return new Understanding(said, listed ? guess : guess.refused(), Map.of());
    }
    var reader = new SlotReader(sentence, now, Map.of());
    reader.read(guess.best());
    return new Understanding(said, guess, reader.slots(), reader.unaccounted());
  }

  /**
   * Fills the request's missing slot from the answer to a question about it. If the answer holds no
   * such value, the request comes back as it was.
   */
  public Understanding answer(Understanding request, String answer, LocalDateTime now) {
    var sentence = new Sentence(checked(answer), vocabulary);
    Slot<?> missing = request.missing().orElse(null);
    String intent = request.guess().best();
    if (missing == null || RefusalRules.refuses(intent, sentence)) {
      return request;
    }
    var reader = new SlotReader(sentence, now, request.slots());
    if (missing.equals(Slot.TIME)) {
      reader.readTimeAfter(intent, new Sentence(request.said(), vocabulary));
    } else if (missing.equals(Slot.TEXT) && request.get(Slot.TIME).isPresent()) {
      reader.readText();
    } else {
      reader.read(intent);
    }
    return new Understanding(
        request.said(),
        request.guess(),
        reader.slots(),
        Stream.concat(request.unaccounted().stream(), reader.unaccounted().stream())
            .collect(toList()));
  }

  /** "Remind me to turn off the lights" must not turn them off. */
  private boolean isForLater(String intent, Sentence sentence) {
    return RefusalRules.CHANGING_INTENTS.contains(intent)
        && sentence.after("reminder.opener", sentence.skip("word.polite", 0)) >= SURE_OPENER_WORDS
        && intents().contains(SET_REMINDER);
  }

  private static String checked(String said) {
    if (said.length() > IntentModel.MAX_CHARACTERS) {
      throw new BadInputException(
          "the request is longer than the limit of " + IntentModel.MAX_CHARACTERS + " characters");
    }
    return said;
  }
}

package org.sayso.engine.assist;

import java.time.Clock;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sayso.engine.intent.IntentReader;
import org.sayso.engine.intent.Slot;
import org.sayso.engine.intent.Understanding;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;

/**
 * One request on its way to being carried out, and the ways to respond to it.
 *
 * @param needsYes the check wants the user to agree before anything changes
 */
record PendingRequest(
    Understanding parsed, IntentReader reader, Language language, Clock clock, boolean needsYes) {
  private static final Map<Slot<?>, Reply> QUESTIONS =
      Map.of(
          Slot.SECONDS, Reply.ASK_DURATION,
          Slot.TIME, Reply.ASK_TIME,
          Slot.TEXT, Reply.ASK_REMINDER,
          Slot.STATE, Reply.ASK_STATE);

  String intent() {
    return parsed.guess().best();
  }

  <T> Optional<T> get(Slot<T> slot) {
    return parsed.get(slot);
  }

  LocalDateTime now() {
    return LocalDateTime.now(clock);
  }

  ReplyFormat format() {
    return new ReplyFormat(language, clock);
  }

  Turn done(Reply reply, Object... values) {
    return end(Response.Status.DONE, language.say(reply, values));
  }

  Turn decline(Reply reply) {
    return end(Response.Status.DECLINED, language.say(reply));
  }

  /** For what the platform was asked to do. */
  Turn doneIf(boolean done) {
    return done ? done(Reply.DONE) : decline(Reply.NOT_HERE);
  }

  Turn end(Response.Status status, String message) {
    return new Turn(new Response(intent(), status, message));
  }

  Turn ask(String question, Function<String, Optional<Turn>> onAnswer) {
    return new Turn(new Response(intent(), Response.Status.ASKED, question), onAnswer, false);
  }

  /** Every change goes through here, so that a question names it with the values that were read. */
  Turn change(String action, Supplier<Turn> carryOut) {
    return needsYes ? confirm(language.askWhether(action), carryOut) : carryOut.get();
  }

  /** For a key of the player or the like, which has no wording but the user's own. */
  Turn changeAsSaid(Supplier<Turn> carryOut) {
    if (!parsed.unaccounted().isEmpty()) {
      return decline(Reply.NOT_HERE);
    }
    return change('"' + parsed.said().trim() + '"', carryOut);
  }

  Turn confirm(String question, Supplier<Turn> onYes) {
    return ask(
        question,
        answer ->
            language.grammar().is(Command.YES, Words.of(answer))
                ? Optional.of(onYes.get())
                : Optional.empty());
  }

  /** Slot filling: asks for each value that is missing, and then carries the request out. */
  Turn whenComplete(Function<PendingRequest, Turn> carryOut) {
    Slot<?> missing = parsed.missing().orElse(null);
    if (missing == null) {
      return carryOut.apply(this);
    }
    String question = language.say(QUESTIONS.getOrDefault(missing, Reply.ASK_LEVEL));
    return new Turn(
        new Response(intent(), Response.Status.ASKED, question),
        answer ->
            Optional.of(reader.answer(parsed, answer, now()))
                .filter(filled -> !filled.slots().equals(parsed.slots()))
                .map(
                    filled ->
                        new PendingRequest(
                                filled,
                                reader,
                                language,
                                clock,
                                needsYes || !filled.unaccounted().isEmpty())
                            .whenComplete(carryOut)),
        missing.equals(Slot.TEXT));
  }
}

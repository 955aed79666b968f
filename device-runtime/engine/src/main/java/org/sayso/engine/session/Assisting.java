package org.sayso.engine.session;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.sayso.core.screen.Node;
import org.sayso.engine.assist.Conversation;
import org.sayso.engine.assist.Response;
import org.sayso.engine.drive.Action;
import org.sayso.engine.intent.Understanding;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Keys;
import org.sayso.engine.scene.Passwords;

/** Decides whether words are for the assistant, and turns its responses into outcomes. */
final class Assisting {
  /** Commands whose wordings are those of requests too: "turn off the lights", "start a timer". */
  private static final Set<Command> LIKE_REQUESTS =
      EnumSet.of(
          Command.TAP,
          Command.OPEN_APP,
          Command.SELECT_TEXT,
          Command.TURN_ON,
          Command.TURN_OFF,
          Command.TOGGLE,
          Command.SET_SLIDER,
          Command.DELETE_TEXT,
          Command.REPLACE);

  private static final Set<Command> TAPS =
      EnumSet.of(Command.TAP, Command.SELECT_TEXT, Command.OPEN_APP);

  /** "Find my passport" and "open my alarms" are requests, but "press mute" is for a button. */
  private static final Set<String> WORDED_AS_TAPS =
      Set.of(Conversation.ASK_WIKI, Conversation.SHOW_ALARMS);

  private final DriverSession stage;
  private final Conversation conversation;
  private final Recording recording;

  Assisting(DriverSession stage, Conversation conversation, Recording recording) {
    this.stage = stage;
    this.conversation = conversation;
    this.recording = recording;
  }

  /** Nothing unless the words are surely a request. */
  Optional<Outcome> ifSure(Words said, List<ParsedCommand> orders) {
    return sureRequest(said, orders)
        .flatMap(
            request ->
                request.guess().best().equals(Conversation.TEACH_COMMAND)
                    ? Optional.of(
                        recording.obey(
                            new ParsedCommand(
                                Command.START_RECORDING, Map.of(), null, OptionalInt.empty())))
                    : conversation.carryOut(request).map(Assisting::outcome));
  }

  /** Many descriptions of an element sound like a question, so the wiki must have an answer. */
  Optional<Outcome> ifBetterThanAnOffer(Words said, List<ParsedCommand> orders) {
    return sureRequest(said, orders)
            .filter(request -> !request.guess().best().equals(Conversation.ASK_WIKI))
            .isPresent()
        ? ifSure(said, orders)
        : tryTheWiki(said, orders);
  }

  Optional<Outcome> ifPlainlyForTheHome(Words said, List<ParsedCommand> orders) {
    return sureRequest(said, orders)
        .filter(Conversation::isPlainlyForTheHome)
        .flatMap(conversation::carryOut)
        .map(Assisting::outcome);
  }

  /** For words that nothing else wants. They may be a password, where there is a field for one. */
  Optional<Outcome> atAll(Words said, List<ParsedCommand> orders) {
    return stage.showsAPassword()
        ? Optional.empty()
        : request(said, orders)
            .map(request -> conversation.carryOut(request).map(Assisting::outcome))
            .orElseGet(() -> tryTheWiki(said, orders));
  }

  /** A reminder takes the rest of the utterance as its text, "and then" and all. */
  boolean setsAReminder(Words said, List<ParsedCommand> orders) {
    return orders.isEmpty() && conversation.setsAReminder(said.source());
  }

  Optional<Understanding> sureRequest(Words said, List<ParsedCommand> orders) {
    return request(said, orders)
        .filter(conversation::isSure)
        // A password must not reach the wiki for sounding a little like a question.
        .filter(
            request ->
                request.guess().confidence() >= Conversation.SURE || !stage.showsAPassword());
  }

  private Optional<Understanding> request(Words said, List<ParsedCommand> orders) {
    boolean wordedAsATap =
        orders.stream().anyMatch(order -> order.command() == Command.TAP)
            && orders.stream().map(ParsedCommand::command).allMatch(TAPS::contains);
    return isForTheScreen(said, orders)
        ? Optional.empty()
        : conversation
            .understand(said.source())
            .filter(request -> !wordedAsATap || WORDED_AS_TAPS.contains(request.guess().best()));
  }

  /** The wiki's answer, if it has one. */
  private Optional<Outcome> tryTheWiki(Words said, List<ParsedCommand> orders) {
    return isForTheScreen(said, orders) || stage.showsAPassword()
        ? Optional.empty()
        : conversation.tryTheWiki(said.source()).map(Assisting::outcome);
  }

  private boolean isForTheScreen(Words said, List<ParsedCommand> orders) {
    return orders.stream()
        .anyMatch(order -> !LIKE_REQUESTS.contains(order.command()) || isAPlainTap(said, order));
  }

  private boolean isAPlainTap(Words said, ParsedCommand order) {
    if (order.command() != Command.TAP) {
      return false;
    }
    String usual =
        stage
            .language()
            .grammar()
            .usual(Command.TAP)
            .fill(Slot.TARGET, order.get(Slot.TARGET).source());
    return Collections.indexOfSubList(said.folded(), Words.of(usual).folded()) >= 0;
  }

  /** Nothing if no question is open or the words don't answer it, which drops the question. */
  Optional<Outcome> answer(Words said, List<ParsedCommand> orders) {
    if (!conversation.awaitsAnswer()) {
      return Optional.empty();
    }
    if (orders.stream()
        .anyMatch(order -> order.command() == Command.NO || order.command() == Command.STOP)) {
      conversation.dropQuestion();
      return Optional.of(stage.tell(Command.STOP, Reply.CANCELLED));
    }
    // "Scroll down" doesn't answer "up or down?", but "open the window" is fit for a reminder.
    boolean isACommand =
        conversation.awaitsAnyWords()
            ? orders.stream()
                .anyMatch(order -> !order.hasFreeWords() || order.command() == Command.TYPE)
            : isForTheScreen(said, orders)
                && !stage.language().grammar().is(Command.YES, said)
                && !stage.language().grammar().choiceIn(said).isPresent();
    if (isACommand) {
      conversation.dropQuestion();
    }
    return conversation.answer(said.source()).map(Assisting::outcome);
  }

  /** Keeps a command for the history, unless it typed, or may be a key of a password. */
  void remember(Words said, Outcome.Acted acted) {
    if (acted.steps().stream().noneMatch(Assisting::mayEnterText)) {
      conversation.remember(said.source());
    }
  }

  private static boolean mayEnterText(Outcome.Step step) {
    Node target = step.target();
    return step.action() instanceof Action.SetText
        || step.action() instanceof Action.Append
        || (target != null && Keys.isKey(target))
        || Passwords.areAskedFor(step.screen());
  }

  static Outcome outcome(Response response) {
    return response.status() == Response.Status.ASKED
        ? new Outcome.Ambiguous(response.message(), List.of())
        : new Outcome.Assisted(response);
  }
}

package org.sayso.engine.propose;

import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sayso.engine.assist.Conversation;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.intent.Understanding;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;

/** Words that are for the assistant or the wiki, and not for the screen. */
final class RequestSource {
  private static final Set<Command> FLIPS =
      EnumSet.of(Command.TURN_ON, Command.TURN_OFF, Command.TOGGLE);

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
          Command.CLEAR,
          Command.DELETE_TEXT,
          Command.REPLACE);

  private static final Set<Command> TAPS =
      EnumSet.of(Command.TAP, Command.SELECT_TEXT, Command.OPEN_APP);

  /** "Find my passport" and "open my alarms" are requests, but "press mute" is for a button. */
  private static final Set<String> WORDED_AS_TAPS =
      Set.of(Conversation.ASK_WIKI, Conversation.SHOW_ALARMS);

  private final Conversation conversation;
  private final TargetFinder targets;

  RequestSource(Conversation conversation, TargetFinder targets) {
    this.conversation = conversation;
    this.targets = targets;
  }

  /** An unsure request may be a password, where there is a field for one. */
  Optional<Proposal> request(Utterance said) {
    return understand(said)
        .filter(request -> !request.guess().best().equals(Conversation.ASK_WIKI))
        .flatMap(
            request -> {
              boolean sure = isSure(said, request);
              if (request.guess().best().equals(Conversation.TEACH_COMMAND)) {
                return Optional.of(
                        Proposal.of(Source.REQUEST, new Plan.Obey(Command.START_RECORDING)))
                    .filter(unused -> sure);
              }
              return sure || !showsAPassword(said)
                  ? assist(Source.REQUEST, request, sure)
                  : Optional.empty();
            });
  }

  /** Many descriptions of an element sound a little like a question, and are only weak ones. */
  Optional<Proposal> wiki(Utterance said) {
    Optional<Understanding> question =
        understand(said).filter(request -> request.guess().best().equals(Conversation.ASK_WIKI));
    if (question.isPresent() && isSure(said, question.get())) {
      return assist(Source.WIKI, question.get(), true);
    }
    return isForTheScreen(said) || showsAPassword(said)
        ? Optional.empty()
        : conversation
            .asAQuestion(said.words().source())
            .flatMap(request -> assist(Source.WIKI, request, false));
  }

  /** "Turn on the lights" is not for a switch called "Light theme". */
  Optional<Proposal> home(Utterance said) {
    Scene scene = said.scene();
    List<Resolution> switches =
        said.commands().stream()
            .filter(parsed -> FLIPS.contains(parsed.command()))
            .map(
                parsed ->
                    targets.find(scene, parsed.get(Slot.TARGET), Resolver.forSwitching(scene)))
            .filter(found -> !found.isEmpty())
            .collect(toList());
    return switches.isEmpty() || switches.stream().anyMatch(Resolution::verbatim)
        ? Optional.empty()
        : understand(said)
            .filter(Conversation::isPlainlyForTheHome)
            .flatMap(request -> assist(Source.HOME, request, true));
  }

  private Optional<Proposal> assist(Source source, Understanding request, boolean sure) {
    return conversation.hasSkillFor(request)
        ? Optional.of(
            new Proposal(
                source,
                new Plan.Assist(request),
                sure ? Confidence.LIKELY : Confidence.WEAK,
                request.unaccounted()))
        : Optional.empty();
  }

  Plan answer(Utterance said) {
    if (!conversation.awaitsAnswer()) {
      return Plan.NOTHING;
    }
    if (said.reads(Command.NO) || said.reads(Command.STOP)) {
      return Plan.Tell.of(said.scene(), Command.STOP, Reply.CANCELLED);
    }
    // "Scroll down" doesn't answer "up or down?", but "open the window" is fit for a reminder.
    boolean isACommand =
        conversation.awaitsAnyWords()
            ? said.commands().stream()
                .anyMatch(parsed -> !parsed.hasFreeWords() || parsed.command() == Command.TYPE)
            : isForTheScreen(said)
                && !said.reads(Command.YES)
                && !said.language().grammar().choiceIn(said.words()).isPresent();
    return isACommand ? Plan.NOTHING : new Plan.AnswerAssistant(said.words());
  }

  boolean setsAReminder(Utterance said) {
    return said.commands().isEmpty() && conversation.setsAReminder(said.words().source());
  }

  boolean isSure(Utterance said) {
    return understand(said).filter(request -> isSure(said, request)).isPresent();
  }

  /** A password must not reach the wiki for sounding a little like a question. */
  private boolean isSure(Utterance said, Understanding request) {
    return conversation.isSure(request)
        && (request.guess().confidence() >= Conversation.SURE || !showsAPassword(said));
  }

  private static boolean showsAPassword(Utterance said) {
    return said.scene().screen().asksForPassword();
  }

  private Optional<Understanding> understand(Utterance said) {
    boolean wordedAsATap =
        said.reads(Command.TAP)
            && said.commands().stream().map(ParsedCommand::command).allMatch(TAPS::contains);
    return isForTheScreen(said)
        ? Optional.empty()
        : conversation
            .understand(said.words().source())
            .filter(request -> !wordedAsATap || WORDED_AS_TAPS.contains(request.guess().best()));
  }

  private static boolean isForTheScreen(Utterance said) {
    return said.commands().stream()
        .anyMatch(parsed -> !LIKE_REQUESTS.contains(parsed.command()) || isAPlainTap(said, parsed));
  }

  /** With the language's usual verb for it, which no request uses. */
  private static boolean isAPlainTap(Utterance said, ParsedCommand parsed) {
    if (parsed.command() != Command.TAP) {
      return false;
    }
    String usual =
        said.language()
            .grammar()
            .usual(Command.TAP)
            .fill(Slot.TARGET, parsed.get(Slot.TARGET).source());
    return Collections.indexOfSubList(said.words().folded(), Words.of(usual).folded()) >= 0;
  }
}

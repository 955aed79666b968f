package org.sayso.engine.session;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Folding;
import org.sayso.engine.assist.Response;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.memory.Memory;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.store.GeneratedCommand;
import org.sayso.engine.teach.Recall;

/**
 * Decides what an utterance asks for. In order: an overlay number, a taught phrase, a label on the
 * screen, a command, a fleet name, a guess, a sure route, a sure intent, and last an unsure route
 * or intent.
 */
final class Interpreter {
  /** Commands whose target may be on another screen. */
  private static final Set<Command> AIMED =
      EnumSet.of(Command.TAP, Command.TURN_ON, Command.TURN_OFF, Command.TOGGLE);

  /** The refusals that "delete my alarm" and the like meet on their way to the assistant. */
  private static final Set<Reply> FOUND_NOTHING =
      EnumSet.of(Reply.NO_MATCH, Reply.NO_FIELD, Reply.NOT_IN_TEXT, Reply.FIELD_EMPTY);

  private final DriverSession stage;
  private final Routing routing;
  private final Replaying replaying;
  private final Chains chains;
  private final Dialogue dialogue;
  private final Overlays overlays;
  private final Targeting targeting;
  private final Touching touching;
  private final Assisting assisting;
  private final Memory memory;

  Interpreter(
      DriverSession stage,
      Dialogue dialogue,
      Overlays overlays,
      Targeting targeting,
      Touching touching,
      Routing routing,
      Replaying replaying,
      Chains chains,
      Assisting assisting,
      Memory memory) {
    this.assisting = assisting;
    this.routing = routing;
    this.replaying = replaying;
    this.chains = chains;
    this.stage = stage;
    this.dialogue = dialogue;
    this.overlays = overlays;
    this.targeting = targeting;
    this.touching = touching;
    this.memory = memory;
  }

  /** {@code obey} carries out one of the words' {@code orders}, or says why it doesn't fit. */
  Outcome interpret(Words said, List<ParsedCommand> orders, Function<ParsedCommand, Outcome> obey) {
    List<Words> forms = stage.language().grammar().withoutFiller(said);
    List<Words> names = new ArrayList<>(forms);
    orders.stream()
        .filter(order -> order.command() == Command.TAP)
        .forEach(order -> names.add(order.get(Slot.TARGET)));

    // While numbers show, a number is never taken for a label, even if it stands for nothing.
    for (Words name : names) {
      if (overlays.showsNumbers() && targeting.number(name).isPresent()) {
        return forms.contains(name) && targeting.square(name).isPresent()
            ? overlays.zoomGrid(targeting.number(name).getAsInt())
            : touching.touch(Command.TAP, name);
      }
    }

    List<Supplier<Outcome>> attempts = new ArrayList<>();
    names.forEach(name -> attempts.add(() -> byTaughtPhrase(name, false)));

    attempts.add(() -> replaying.attemptAsTaught(forms));
    names.forEach(name -> attempts.add(() -> byLabel(name, orders)));
    names.forEach(name -> attempts.add(() -> byTaughtPhrase(name, true)));
    forms.forEach(form -> attempts.add(() -> byImportedCommand(form)));
    Words plain = forms.get(forms.size() - 1);
    Routing.Lookup route = routing.lookUp(plain, orders);
    attempts.add(
        () ->
            assisting.setsAReminder(said, orders)
                ? stage.refuse(Reply.NO_MATCH)
                : chains.attempt(said, route::isWhole));
    int unaimed =
        IntStream.range(0, orders.size())
            .filter(at -> AIMED.contains(orders.get(at).command()))
            .findFirst()
            .orElse(orders.size());
    orders.subList(0, unaimed).forEach(order -> attempts.add(() -> obey.apply(order)));
    attempts.add(
        () ->
            orders.stream().allMatch(ParsedCommand::hasFreeWords)
                ? replaying.attempt(plain)
                : stage.refuse(Reply.NO_MATCH));
    names.forEach(name -> attempts.add(() -> byFleetName(name)));
    attempts.add(() -> byRequestForTheHome(said, orders));
    attempts.add(route::ifBetterThanTheScreen);
    orders
        .subList(unaimed, orders.size())
        .forEach(order -> attempts.add(() -> unlessOutbid(obey.apply(order), order, said, orders)));
    attempts.add(() -> byGuess(plain));
    attempts.add(route::ifSure);
    int actionsBefore = stage.actions();
    Outcome outcome = firstOf(attempts);
    if (!(outcome instanceof Outcome.NoMatch) || stage.actions() != actionsBefore) {
      return outcome;
    }
    return firstOf(
        namesSomething(outcome)
            ? List.of(() -> outcome, route::atAll)
            : List.of(
                () -> outcome,
                () -> byIntent(said, orders, route),
                route::atAll,
                () -> assisting.atAll(said, orders).orElse(outcome)));
  }

  private Outcome firstOf(List<Supplier<Outcome>> attempts) {
    Outcome nothing = stage.refuse(Reply.NO_MATCH);
    Outcome refusal = nothing;
    int actionsBefore = stage.actions();
    for (Supplier<Outcome> attempt : attempts) {
      Outcome outcome = attempt.get();
      if (!(outcome instanceof Outcome.NoMatch) || stage.actions() != actionsBefore) {
        return outcome;
      }
      // The first attempt that had more to say than "no match" knows best what was meant.
      refusal = refusal.equals(nothing) ? outcome : refusal;
    }
    return refusal;
  }

  /** Whether the words were for something taught or on screen, which just can't be used. */
  private boolean namesSomething(Outcome refusal) {
    return FOUND_NOTHING.stream().map(stage::refuse).noneMatch(refusal::equals);
  }

  /** "Turn on the lights" is not for a switch called "Light theme". */
  private Outcome byRequestForTheHome(Words said, List<ParsedCommand> orders) {
    List<Resolution> switches =
        orders.stream()
            .filter(order -> order.command() != Command.TAP && AIMED.contains(order.command()))
            .map(
                order ->
                    targeting.find(order.get(Slot.TARGET), Resolver.forSwitching(stage.scene())))
            .filter(found -> !found.isEmpty())
            .collect(toList());
    Optional<Outcome> outcome =
        switches.isEmpty() || switches.stream().anyMatch(Resolution::verbatim)
            ? Optional.empty()
            : assisting.ifPlainlyForTheHome(said, orders);
    return outcome.orElseGet(() -> stage.refuse(Reply.NO_MATCH));
  }

  /** A request goes before a row of offers that share only a word or so with it. */
  private Outcome unlessOutbid(
      Outcome outcome, ParsedCommand order, Words said, List<ParsedCommand> orders) {
    boolean weak =
        outcome instanceof Outcome.Ambiguous
            && order.has(Slot.TARGET)
            && Resolver.forTapping(stage.scene())
                .resolveUnprompted(order.get(Slot.TARGET))
                .isEmpty();
    Optional<Outcome> request =
        weak ? assisting.ifBetterThanAnOffer(said, orders) : Optional.empty();
    request.ifPresent(unused -> dialogue.drop());
    return request.orElse(outcome);
  }

  /** What the assistant has to decline, the app may have a place for. */
  private Outcome byIntent(Words said, List<ParsedCommand> orders, Routing.Lookup route) {
    Outcome outcome = assisting.ifSure(said, orders).orElseGet(() -> stage.refuse(Reply.NO_MATCH));
    if (outcome instanceof Outcome.Assisted assisted
        && assisted.response().status() == Response.Status.DECLINED) {
      Outcome offer = route.atAll();
      return offer instanceof Outcome.NoMatch ? outcome : offer;
    }
    return outcome;
  }

  private Outcome byTaughtPhrase(Words name, boolean bySound) {
    Recall recall = memory.taught().recall(name, stage.scene(), bySound).orElse(null);
    if (recall == null) {
      return stage.refuse(Reply.NO_MATCH);
    }
    if (recall.targets().isEmpty()) {
      return stage.refuse(
          recall.removed() ? Reply.TAUGHT_REMOVED : Reply.TAUGHT_ELSEWHERE,
          '"' + recall.phrase().label() + '"');
    }
    Screen screen = stage.scene().screen();
    return dialogue.settle(
        Resolution.among(recall.targets(), recall.trusted()),
        touching.plan(Command.TAP, () -> memory.taught().noteUse(recall, screen)));
  }

  private Outcome byLabel(Words name, List<ParsedCommand> orders) {
    // "Enable sync" may be both the label of a switch and an order not to turn it off.
    boolean flips =
        orders.stream()
            .map(ParsedCommand::command)
            .anyMatch(command -> command == Command.TURN_ON || command == Command.TURN_OFF);
    Resolution switches =
        flips ? Resolver.forSwitching(stage.scene()).byLabel(name) : Resolution.NONE;
    return switches.isEmpty()
        ? dialogue.settle(
            Resolver.forTapping(stage.scene()).byLabel(name), touching.plan(Command.TAP, () -> {}))
        : touching.flip(Command.TURN_ON, switches);
  }

  private Outcome byImportedCommand(Words said) {
    List<GeneratedCommand> found =
        memory.importedCommands(stage.scene().screen(), Folding.fold(said.source()));
    List<UiElement> targets =
        stage.scene().targetsFor(found.stream().map(GeneratedCommand::target).collect(toList()));
    GeneratedCommand.Type type =
        found.isEmpty() ? GeneratedCommand.Type.CLICK : found.get(0).type();
    Command command =
        type == GeneratedCommand.Type.CLICK
            ? Command.TAP
            : type == GeneratedCommand.Type.LONG_CLICK ? Command.LONG_PRESS : Command.FOCUS;
    return dialogue.settle(Resolution.among(targets, false), touching.plan(command, () -> {}));
  }

  private Outcome byFleetName(Words name) {
    Scene scene = stage.scene();
    Set<String> hashes =
        memory
            .maps()
            .fleetNames(scene.screen())
            .getOrDefault(Folding.fold(name.source()), Set.of());
    List<UiElement> targets =
        hashes.isEmpty()
            ? List.of()
            : scene.targetsFor(
                scene.screen().nodes().stream()
                    .filter(node -> node.isNameless() && hashes.contains(scene.screen().hash(node)))
                    .collect(toList()));
    return dialogue.settle(Resolution.among(targets, false), touching.plan(Command.TAP, () -> {}));
  }

  private Outcome byGuess(Words said) {
    if (targeting.number(said).isPresent()) {
      return touching.touch(Command.TAP, said);
    }
    Outcome.NoMatch reason = targeting.explain(said);
    if (!reason.equals(stage.refuse(Reply.NO_MATCH))) {
      return reason;
    }
    return dialogue.settle(
        Resolver.forTapping(stage.scene()).resolveUnprompted(said),
        touching.plan(Command.TAP, () -> {}));
  }
}

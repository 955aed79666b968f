package org.sayso.engine.propose;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.Dialogue;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Words;
import org.sayso.engine.overlay.Overlays;
import org.sayso.engine.scene.Name;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.teach.TaughtPhrases;

/** Plans each of the grammar's commands. */
final class CommandSource {
  /** Commands whose target may be on another screen, so that a route competes with them. */
  private static final Set<Command> AIMED =
      EnumSet.of(Command.TAP, Command.TURN_ON, Command.TURN_OFF, Command.TOGGLE);

  private static final int MAX_HELP_NAMES = 12;
  private static final List<Command> IN_HELP =
      List.of(
          Command.TAP,
          Command.LONG_PRESS,
          Command.TURN_ON,
          Command.SCROLL,
          Command.TYPE,
          Command.BACK,
          Command.OPEN_APP,
          Command.SHOW_NUMBERS,
          Command.SHOW_LABELS,
          Command.SHOW_GRID,
          Command.SLEEP);

  private final Dialogue dialogue;
  private final Overlays overlays;
  private final ElementCommands elements;
  private final EditCommands edits;
  private final TaughtPhrases taught;
  private final Supplier<List<App>> apps;

  CommandSource(
      Dialogue dialogue,
      Overlays overlays,
      ElementCommands elements,
      EditCommands edits,
      TaughtPhrases taught,
      Supplier<List<App>> apps) {
    this.dialogue = dialogue;
    this.overlays = overlays;
    this.elements = elements;
    this.edits = edits;
    this.taught = taught;
    this.apps = apps;
  }

  /** The readings that fit the words better than any that is aimed at an element, and typing. */
  Stream<Proposal> plain(Utterance said) {
    return Stream.concat(
        said.commands().stream()
            .limit(firstAimed(said))
            .map(parsed -> Proposal.of(Source.COMMAND, plan(said, parsed))),
        Stream.of(edits.typing(said)));
  }

  /** "Tap X", "turn on X" and the like, and any readings that fit the words less well. */
  Stream<Proposal> aimed(Utterance said) {
    return said.commands().stream().skip(firstAimed(said)).map(parsed -> aimed(said, parsed));
  }

  /** A row of candidates that share only a word or so with the command is weak. */
  private Proposal aimed(Utterance said, ParsedCommand parsed) {
    Proposal proposal = Proposal.of(Source.DESCRIPTION, plan(said, parsed));
    boolean weak =
        proposal.plan() instanceof Plan.OnElement on
            && !on.targets().clear()
            && on.targets().needsAVerb();
    return weak ? proposal.with(Confidence.WEAK) : proposal;
  }

  private static int firstAimed(Utterance said) {
    List<ParsedCommand> commands = said.commands();
    return IntStream.range(0, commands.size())
        .filter(at -> AIMED.contains(commands.get(at).command()))
        .findFirst()
        .orElse(commands.size());
  }

  Plan dictation(Utterance said) {
    if (!dialogue.isDictating() || said.words().isEmpty()) {
      return Plan.NOTHING;
    }
    return said.reads(Command.STOP_DICTATION)
        ? new Plan.Obey(Command.STOP_DICTATION)
        : edits.dictation(said);
  }

  private Plan plan(Utterance said, ParsedCommand parsed) {
    Scene scene = said.scene();
    Command command = parsed.command();
    return switch (command) {
      case TAP, LONG_PRESS, FOCUS -> elements.touch(scene, command, parsed.get(Slot.TARGET));
      case TURN_ON, TURN_OFF, TOGGLE -> elements.flip(scene, command, parsed.get(Slot.TARGET));
      case SET_SLIDER -> elements.slide(scene, parsed.get(Slot.TARGET), parsed.number().getAsInt());
      case SWIPE -> elements.swipe(scene, parsed);
      case DRAG -> elements.drag(said, parsed);
      case ZOOM_IN, ZOOM_OUT -> elements.pinch(scene, parsed);
      case BACK, HOME, RECENTS, NOTIFICATIONS, QUICK_SETTINGS, ENTER ->
          new Plan.Perform(Action.Key.valueOf(command.name()), said.language().say(Reply.DONE));
      case OPEN_APP -> openApp(scene, parsed.get(Slot.APP));
      case SCROLL,
          SCROLL_TO_TOP,
          SCROLL_TO_BOTTOM,
          SCROLL_TO_EDGE,
          SCROLL_TO,
          KEEP_SCROLLING,
          SHOW_NUMBERS,
          SHOW_LABELS,
          SHOW_GRID,
          HIDE,
          START_RECORDING,
          STOP_RECORDING,
          NAME_RECORDING,
          CANCEL_RECORDING,
          STOP_DICTATION,
          WAKE ->
          new Plan.Obey(parsed);
      case START_DICTATION ->
          edits.hasAField(scene) ? new Plan.Obey(parsed) : Plan.Refuse.of(scene, Reply.NO_FIELD);
      case STOP -> overlays.tags(scene).isEmpty() ? Plan.NOTHING : new Plan.Obey(Command.HIDE);
      case YES, NO, SLEEP, TYPE, TYPE_INTO, TYPE_IN -> Plan.NOTHING;
      case AGAIN ->
          dialogue
              .lastCommand()
              .<Plan>map(Plan.Repeat::new)
              .orElseGet(() -> Plan.Refuse.of(scene, Reply.NOTHING_TO_REPEAT));
      case HELP -> help(scene);
      default -> edits.plan(said, parsed);
    };
  }

  /** By its name, then by that name's sound; by its package where two apps share a name. */
  private Plan openApp(Scene scene, Words name) {
    Sounds sounds = scene.language().sounds();
    List<Name> said = Name.heard(name, sounds);
    List<App> found =
        appsCalled(
            sounds, own -> said.stream().anyMatch(reading -> reading.key().equals(own.key())));
    if (found.isEmpty()) {
      found = appsCalled(sounds, own -> said.stream().anyMatch(reading -> reading.soundsLike(own)));
    }
    if (found.size() == 1) {
      App app = found.get(0);
      return new Plan.Perform(
          new Action.OpenApp(app), scene.language().say(Reply.OPENED, app.name()));
    }
    return found.isEmpty()
        ? Plan.NOTHING
        : Plan.Refuse.of(
            scene, Reply.WHICH_APP, found.stream().map(App::packageName).collect(joining(", ")));
  }

  private List<App> appsCalled(Sounds sounds, Predicate<Name> test) {
    return apps.get().stream()
        .filter(
            app ->
                Stream.of(app.name(), app.packageName())
                    .flatMap(
                        name -> Name.readings(Name.Source.LABEL, Words.of(name), sounds).stream())
                    .anyMatch(test))
        .collect(toList());
  }

  private Plan help(Scene scene) {
    String commands =
        IN_HELP.stream()
            .map(scene.language().grammar()::usual)
            .map(usual -> '"' + usual.outline() + '"')
            .collect(joining(", "));
    String names =
        Stream.concat(
                taught.phrasesFor(scene.screen()).stream(),
                scene.controls().stream().map(UiElement::title))
            .filter(name -> !name.isEmpty())
            .distinct()
            .limit(MAX_HELP_NAMES)
            .collect(joining(", "));
    return Plan.Tell.of(scene, Command.HELP, Reply.HELP, commands, names);
  }
}

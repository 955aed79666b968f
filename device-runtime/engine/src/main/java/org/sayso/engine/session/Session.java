package org.sayso.engine.session;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.assist.Conversation;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.drive.UnsupportedActionException;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.memory.Memory;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Expectations;
import org.sayso.engine.speech.Interruption;

/** One user talking to one display. Not for use by several threads. */
public final class Session implements AutoCloseable {
  /** Far more than is said in one breath; parsing grows with the square of the length. */
  private static final int MAX_WORDS = 300;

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

  /** While dictating, these are still obeyed, if they are all that was said. */
  private static final Set<Command> WHILE_DICTATING =
      EnumSet.of(
          Command.STOP_DICTATION,
          Command.BACKSPACE,
          Command.DELETE_WORD,
          Command.DELETE_THAT,
          Command.SELECT_ALL,
          Command.UNDO,
          Command.REDO);

  private final Memory memory;
  private final ScrapeThrottle throttle;
  private final DriverSession stage;
  private final Dialogue dialogue;
  private final Overlays overlays;
  private final Touching touching;
  private final Gestures gestures;
  private final Scrolling scrolling;
  private final Navigating navigating;
  private final Typing typing;
  private final Interpreter interpreter;
  private final Routing routing;
  private final Chains chains;
  private final Recording recording;
  private final Conversation conversation;
  private final Assisting assisting;
  private @Nullable Consumer<Outcome> announcer;
  private boolean learnsRoutes = true;
  private boolean asleep;
  private boolean dictating;
  private @Nullable Words lastCommand;

  /** The command behind the latest question, which becomes the last one if it is carried out. */
  private @Nullable Words askedAbout;

  /** Closing the session leaves the driver open. */
  public Session(Driver driver, Language language, Memory memory) {
    this.memory = memory;
    throttle =
        new ScrapeThrottle(memory.clock(), scene -> memory.scrape(scene.screen(), () -> scene));
    stage = new DriverSession(driver, language, throttle::offer, this::noteStep);
    dialogue = new Dialogue(stage);
    overlays = new Overlays(stage, memory.clock());
    var targeting = new Targeting(stage, overlays, memory.taught());
    touching = new Touching(stage, dialogue, targeting, overlays);
    gestures = new Gestures(stage, dialogue, targeting);
    scrolling = new Scrolling(stage);
    navigating = new Navigating(stage);
    typing = new Typing(stage, targeting, memory.observer());
    routing = new Routing(stage, dialogue, scrolling, touching, memory.maps());
    chains = new Chains(stage, this::run);
    recording = new Recording(stage, memory.sequences());
    var replaying = new Replaying(stage, dialogue, scrolling, touching, memory);
    conversation = new Conversation(memory.assistant(), language);
    assisting = new Assisting(stage, conversation, recording);
    interpreter =
        new Interpreter(
            stage, dialogue, overlays, targeting, touching, routing, replaying, chains, assisting,
            memory);
  }

  /**
   * From now on nothing affects a later command: steps stay out of the app's graph, no history is
   * kept, and what would change alerts, sound or the home is declined.
   */
  public void leaveNoTrace() {
    learnsRoutes = false;
    conversation.leaveNoTrace();
  }

  /**
   * From now on {@link #refresh} passes on each alert that is due, or was missed, even when asleep.
   */
  public void announceTo(Consumer<Outcome> announcer) {
    this.announcer = announcer;
  }

  /**
   * Whether the words are plainly a route, a taught sequence, a chain or a request, none of which a
   * recogniser's grammar can list.
   */
  public boolean isRequest(String words) {
    Words said = Words.of(words);
    if (asleep || said.size() > MAX_WORDS) {
      return false;
    }
    List<ParsedCommand> orders = language().grammar().parse(said);
    return memory.sequences().match(said).isPresent()
        || chains.joinsCommands(said)
        || routing.lookUp(said, orders).isWhole()
        || assisting.sureRequest(said, orders).isPresent();
  }

  /** Notes a tap or scroll that the user made by hand. Call it once the screen has settled. */
  public void userDid(Screen before, Action.OnNode action) {
    noteStep(new Outcome.Step(before, action, action.node()), stage.look());
  }

  private void noteStep(Outcome.Step step, Scene after) {
    recording.note(step);
    // A saved screen stays as it is, which says nothing about the app.
    if (learnsRoutes && (stage.driver().isLive() || after.screen() != step.screen())) {
      memory.record(step.screen(), step.action(), after.screen());
    }
  }

  public Language language() {
    return stage.language();
  }

  /** Reads the screen, scrapes it if it is due, and keeps the overlay in step. Call it often. */
  public void refresh() {
    if (announcer != null) {
      conversation.takeDue().stream().map(Assisting::outcome).forEach(announcer);
    }
    stage.look();
    overlays.follow(false);
    overlays.draw(dialogue.tags());
  }

  public Outcome hear(String words) {
    return hear(words, Interruption.NEVER);
  }

  /** Runs one utterance against the screen as it is at this moment. */
  public Outcome hear(String words, Interruption interruption) {
    stage.look();
    overlays.follow(false);
    stage.listenFor(interruption);
    Words said = Words.of(words);
    Outcome outcome;
    try {
      outcome = said.size() > MAX_WORDS ? stage.refuse(Reply.TOO_LONG) : respond(said);
    } catch (UnsupportedActionException e) {
      outcome = new Outcome.NoMatch(String.valueOf(e.getMessage()));
    }
    if (outcome instanceof Outcome.Acted acted) {
      acted.steps().stream().limit(1).forEach(memory::countUse);
      acted.steps().stream()
          .map(Outcome.Step::target)
          .filter(Objects::nonNull)
          .forEach(typing::noteTouch);
    }
    overlays.follow(true);
    overlays.draw(dialogue.tags());
    return outcome;
  }

  private Outcome respond(Words said) {
    Grammar grammar = language().grammar();
    List<ParsedCommand> orders = grammar.parse(said);
    Set<Command> commands = orders.stream().map(ParsedCommand::command).collect(toSet());
    if (asleep || commands.contains(Command.SLEEP)) {
      // Before all else, so that no label or open question can keep the microphone on.
      boolean obeyed = !asleep || commands.contains(Command.WAKE);
      dialogue.drop();
      conversation.dropQuestion();
      asleep = !commands.contains(Command.WAKE);
      String message =
          asleep
              ? language().say(Reply.ASLEEP, grammar.usual(Command.WAKE).opening())
              : language().say(Reply.AWAKE);
      return obeyed
          ? new Outcome.Told(message, asleep ? Command.SLEEP : Command.WAKE)
          : new Outcome.NoMatch(message);
    }
    Optional<Outcome> answer = dialogue.answer(said);
    if (answer.isPresent()) {
      Outcome outcome = chains.resume(answer.get());
      if (typedASecret(outcome)) {
        askedAbout = null;
        lastCommand = null;
      } else if (answer.get() instanceof Outcome.Acted) {
        lastCommand = askedAbout;
      }
      return outcome;
    }
    Optional<Outcome> value = assisting.answer(said, orders);
    if (value.isPresent()) {
      lastCommand = null;
      return chains.resume(value.get());
    }
    chains.drop();
    if (dictating && !said.isEmpty()) {
      lastCommand = null;
      return obey(
          orders.stream()
              .filter(order -> WHILE_DICTATING.contains(order.command()) && !order.hasFreeWords())
              .findFirst()
              .orElseGet(
                  () ->
                      new ParsedCommand(
                          Command.TYPE, Map.of(Slot.TEXT, said), null, OptionalInt.empty())));
    }
    Outcome outcome = interpreter.interpret(said, orders, this::obey);
    Words repeatable =
        commands.contains(Command.AGAIN) ? lastCommand : typedASecret(outcome) ? null : said;
    if (outcome instanceof Outcome.Acted acted) {
      lastCommand = repeatable;
      assisting.remember(said, acted);
    } else if (outcome instanceof Outcome.Assisted) {
      // "Again" after "louder" must not repeat the tap before it.
      lastCommand = outcome.isDone() ? repeatable : null;
    } else if (outcome instanceof Outcome.Confirm || outcome instanceof Outcome.Ambiguous) {
      askedAbout = repeatable;
    }
    return outcome;
  }

  private Outcome run(Words said) {
    return interpreter.interpret(said, language().grammar().parse(said), this::obey);
  }

  private Outcome obey(ParsedCommand order) {
    Command command = order.command();
    return switch (command) {
      case TAP, LONG_PRESS, FOCUS -> touching.touch(command, order.get(Slot.TARGET));
      case TURN_ON, TURN_OFF, TOGGLE -> touching.flip(command, order.get(Slot.TARGET));
      case SET_SLIDER -> touching.slide(order.get(Slot.TARGET), order.number().getAsInt());
      case SCROLL, SCROLL_TO_TOP, SCROLL_TO_BOTTOM, SCROLL_TO_EDGE, SCROLL_TO, KEEP_SCROLLING ->
          scrolling.scroll(order);
      case SWIPE -> gestures.swipe(order);
      case DRAG -> gestures.drag(order);
      case ZOOM_IN, ZOOM_OUT -> gestures.pinch(order);
      case BACK, HOME, RECENTS, NOTIFICATIONS, QUICK_SETTINGS, ENTER ->
          navigating.press(Action.Key.valueOf(command.name()));
      case OPEN_APP -> navigating.open(order.get(Slot.APP));
      case SHOW_NUMBERS, SHOW_LABELS, SHOW_GRID, HIDE -> overlays.show(command);
      case STOP ->
          overlays.tags().isEmpty() ? stage.refuse(Reply.NO_MATCH) : overlays.show(Command.HIDE);
      case YES, NO, SLEEP -> stage.refuse(Reply.NO_MATCH);
      case WAKE -> stage.tell(command, Reply.AWAKE);
      case AGAIN -> again();
      case START_RECORDING, STOP_RECORDING, NAME_RECORDING, CANCEL_RECORDING ->
          recording.obey(order);
      case HELP -> help();
      case START_DICTATION, STOP_DICTATION -> setDictating(command);
      case TYPE,
          TYPE_INTO,
          SPELL,
          NEW_LINE,
          BACKSPACE,
          DELETE_WORD,
          DELETE_THAT,
          DELETE_TEXT,
          CLEAR,
          REPLACE,
          CAPITALIZE,
          SELECT_ALL,
          SELECT_WORD,
          SELECT_TEXT,
          UNSELECT,
          CURSOR_TO_START,
          CURSOR_TO_END,
          CURSOR_BEFORE,
          CURSOR_AFTER,
          CURSOR_BY_CHARACTERS,
          CURSOR_BY_WORDS,
          UNDO,
          REDO ->
          typing.edit(order);
    };
  }

  /** The words are resolved anew, and "again" is not the label of whatever they now reach. */
  private Outcome again() {
    Words last = lastCommand;
    return last == null
        ? stage.refuse(Reply.NOTHING_TO_REPEAT)
        : dialogue.asAGuess(() -> run(last));
  }

  private Outcome setDictating(Command command) {
    if (command == Command.START_DICTATION && !typing.field(false).isPresent()) {
      return stage.refuse(Reply.NO_FIELD);
    }
    dictating = command == Command.START_DICTATION;
    return stage.tell(command, dictating ? Reply.DICTATING : Reply.COMMANDING);
  }

  private Outcome help() {
    Grammar grammar = language().grammar();
    String commands =
        IN_HELP.stream()
            .map(grammar::usual)
            .map(usual -> '"' + usual.outline() + '"')
            .collect(joining(", "));
    String names =
        Stream.concat(
                taughtHere().stream(), stage.scene().controls().stream().map(UiElement::title))
            .filter(name -> !name.isEmpty())
            .distinct()
            .limit(MAX_HELP_NAMES)
            .collect(joining(", "));
    return stage.tell(Command.HELP, Reply.HELP, commands, names);
  }

  private List<String> taughtHere() {
    return memory.taught().phrasesFor(stage.scene().screen());
  }

  private static boolean typedASecret(Outcome outcome) {
    return outcome.taken().stream()
        .anyMatch(
            step ->
                step.action() instanceof Action.Append append && append.node().is(Trait.PASSWORD));
  }

  /** Whether words with this outcome may have been a password, and so must not be shown. */
  public boolean mayBeSecret(Outcome outcome) {
    return typedASecret(outcome) || (!outcome.isDone() && stage.showsAPassword());
  }

  /** What a recogniser should listen for now. */
  public Expectation expectation() {
    var expected = new Expectations(language());
    if (asleep) {
      return expected.command(Command.WAKE).build(false);
    }
    if (dialogue.wantsYes()) {
      expected.command(Command.YES).command(Command.NO);
    }
    List<Integer> numbers =
        IntStream.rangeClosed(
                1, Math.max(dialogue.choices(), overlays.grid().isPresent() ? Grid.SQUARES : 0))
            .boxed()
            .collect(toList());
    return expected
        .everydayCommands()
        .numbers(
            numbers.isEmpty() && overlays.showsNumbers() ? overlays.numbered().keySet() : numbers)
        .names(taughtHere())
        .names(memory.sequences().phrases())
        .scene(stage.scene())
        .apps(stage.driver().apps())
        .build(dictating || conversation.awaitsAnswer());
  }

  /** Stores what is still waiting to be scraped. */
  @Override
  public void close() {
    throttle.flush();
  }
}

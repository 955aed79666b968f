package org.sayso.engine.session;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Screen;
import org.sayso.engine.act.Actor;
import org.sayso.engine.act.DriverSession;
import org.sayso.engine.act.Recorder;
import org.sayso.engine.assist.Conversation;
import org.sayso.engine.decide.Decision;
import org.sayso.engine.decide.Dialogue;
import org.sayso.engine.decide.SafetyCheck;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.drive.UnsupportedActionException;
import org.sayso.engine.edit.TextFields;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.listen.Respondent;
import org.sayso.engine.memory.Memory;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.overlay.Grid;
import org.sayso.engine.overlay.Overlays;
import org.sayso.engine.propose.Sources;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Expectations;
import org.sayso.engine.speech.Interruption;

/**
 * One user talking to one display. {@link #hear} hands each utterance to the {@link Pipeline}, and
 * keeps the overlay, the history and "again" in step. Not for use by several threads.
 */
public final class Session implements Respondent, AutoCloseable {
  /** Far more than is said in one breath; parsing grows with the square of the length. */
  private static final int MAX_WORDS = 300;

  private final Driver display;
  private final Memory memory;
  private final Dialogue dialogue;
  private final TextFields fields;
  private final ScrapeThrottle throttle;
  private final DriverSession driver;
  private final Overlays overlays;
  private final Recorder recorder;
  private final Conversation conversation;
  private final Sources sources;
  private final Pipeline pipeline;
  private final CommandHistory history;
  private @Nullable Consumer<Outcome> announcer;
  private boolean learnsRoutes = true;

  /** Closing the session leaves the driver open. */
  public Session(Driver display, Language language, Memory memory) {
    this.display = display;
    this.memory = memory;
    fields = new TextFields(display::inputTypeOf);
    dialogue = new Dialogue(memory.clock());
    throttle =
        new ScrapeThrottle(
            memory.clock(), scene -> memory.scrapeInPassing(scene.screen(), language));
    driver = new DriverSession(display, language, throttle::offer, this::noteStep);
    overlays = new Overlays(memory.clock());
    recorder = new Recorder(driver, memory.sequences());
    conversation = new Conversation(memory.assistant(), language);
    sources =
        new Sources(language, memory, dialogue, overlays, fields, conversation, display::apps);
    var check = new SafetyCheck(memory.maps());
    var actor =
        new Actor(
            driver,
            dialogue,
            overlays,
            fields,
            conversation,
            memory,
            recorder,
            check,
            sources.routes(),
            this::run);
    pipeline = new Pipeline(driver, sources, check, actor);
    history = new CommandHistory(language, dialogue, conversation);
  }

  @Override
  public Language language() {
    return driver.language();
  }

  /**
   * From now on a command doesn't bear on the next: steps stay out of the app's graph, no history
   * is kept, and what would change alerts, sound or the home is declined. Screens are still stored,
   * and shared if the app is.
   */
  public void isolateCommands() {
    learnsRoutes = false;
    conversation.isolateCommands();
  }

  /**
   * From now on {@link #refresh} passes on each alert that is due, or was missed, even when asleep.
   */
  public void announceTo(Consumer<Outcome> announcer) {
    this.announcer = announcer;
  }

  /** From now on every source is asked, and each decision is passed on before it is acted on. */
  public void explainTo(Consumer<Decision> explainer) {
    pipeline.explainTo(explainer);
  }

  public Outcome hear(String words) {
    return hear(words, Interruption.NEVER);
  }

  /** Runs one utterance against the screen as it is at this moment. */
  @Override
  public Outcome hear(String words, Interruption interruption) {
    overlays.follow(driver.look(), false);
    driver.listenFor(interruption);
    Words said = Words.of(words);
    Outcome outcome;
    try {
      outcome = said.size() > MAX_WORDS ? driver.refuse(Reply.TOO_LONG) : respond(said);
    } catch (UnsupportedActionException e) {
      outcome = new Outcome.NoMatch(String.valueOf(e.getMessage()));
    }
    if (outcome instanceof Outcome.Acted acted) {
      acted.steps().stream().limit(1).forEach(memory::countUse);
      acted.steps().stream()
          .map(Outcome.Step::target)
          .filter(Objects::nonNull)
          .forEach(fields::noteTouch);
    }
    overlays.follow(driver.scene(), true);
    drawOverlay();
    return outcome;
  }

  private Outcome run(Words words) {
    return pipeline.run(words).outcome();
  }

  private Outcome respond(Words said) {
    Pipeline.Result result = pipeline.run(said);
    history.note(said, result.source(), result.outcome());
    return result.outcome();
  }

  @Override
  public boolean mayBeSecret(Outcome outcome) {
    return outcome.typedAPassword()
        || (!outcome.isDone() && driver.scene().screen().asksForPassword());
  }

  /** Notes a tap or scroll that the user made by hand. Call it once the screen has settled. */
  public void userDid(Screen before, Action.OnNode action) {
    noteStep(new Outcome.Step(before, action, action.node()), driver.look());
  }

  private void noteStep(Outcome.Step step, Scene after) {
    recorder.note(step);
    // A saved screen stays as it is, which says nothing about the app.
    if (learnsRoutes && (driver.isLive() || after.screen() != step.screen())) {
      memory.record(step.screen(), step.action(), after.screen());
    }
  }

  /** Reads the screen, scrapes it if it is due, and keeps the overlay in step. Call it often. */
  public void refresh() {
    if (announcer != null) {
      conversation.takeDue().stream().map(Outcome::of).forEach(announcer);
    }
    overlays.follow(driver.look(), false);
    drawOverlay();
  }

  private void drawOverlay() {
    Scene scene = driver.scene();
    overlays.draw(
        display, scene, dialogue.question().map(open -> open.tags(scene)).orElse(List.of()));
  }

  /** See {@link Sources#isRequest}. */
  public boolean isRequest(String words) {
    Words said = Words.of(words);
    return !dialogue.isAsleep()
        && said.size() <= MAX_WORDS
        && sources.isRequest(Utterance.of(said, driver.scene(), false));
  }

  /** What a recogniser should listen for now. */
  public Expectation expectation() {
    var expected = new Expectations(language());
    if (dialogue.isAsleep()) {
      return expected.command(Command.WAKE).build(false);
    }
    Optional<Dialogue.Question> question = dialogue.question();
    if (question.filter(Dialogue.Question::wantsYes).isPresent()) {
      expected.command(Command.YES).command(Command.NO);
    }
    Scene scene = driver.scene();
    int choices =
        Math.max(
            question
                .filter(open -> !open.wantsYes())
                .map(open -> open.candidates().size())
                .orElse(0),
            overlays.grid().isPresent() ? Grid.SQUARES : 0);
    return expected
        .everydayCommands()
        .numbers(
            choices == 0 && overlays.showsNumbers()
                ? overlays.numbered(scene).keySet()
                : IntStream.rangeClosed(1, choices).boxed().collect(toList()))
        .names(memory.taught().phrasesFor(scene.screen()))
        .names(memory.sequences().phrases())
        .scene(scene)
        .apps(driver.apps())
        .build(dialogue.isDictating() || conversation.awaitsAnswer());
  }

  /** Stores what is still waiting to be scraped. */
  @Override
  public Expectation nextExpectation() {
    refresh();
    return expectation();
  }

  @Override
  public void close() {
    throttle.flush();
  }
}

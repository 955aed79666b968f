package org.sayso.engine.act;

import static java.util.stream.Collectors.toList;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.sayso.core.screen.Screen;
import org.sayso.engine.assist.Conversation;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.Dialogue;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.SafetyCheck;
import org.sayso.engine.decide.Source;
import org.sayso.engine.decide.Verdict;
import org.sayso.engine.drive.Action;
import org.sayso.engine.edit.TextFields;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.memory.Memory;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.overlay.Overlays;
import org.sayso.engine.propose.RouteSource;
import org.sayso.engine.teach.PhraseMatch;

/** The one place that acts: carries out a checked proposal, or asks the check's question. */
public final class Actor {
  private final DriverSession driver;
  private final Dialogue dialogue;
  private final Overlays overlays;
  private final Conversation conversation;
  private final Memory memory;
  private final Recorder recorder;
  private final SafetyCheck check;
  private final Scroller scroller;
  private final EditRunner edits;
  private final RouteRunner routes;
  private final SequenceRunner sequences;
  private final Function<Words, Outcome> utter;

  /** The rest of a chain or sequence that an open question holds up. */
  private List<UnaryOperator<Outcome>> waiting = new ArrayList<>();

  private boolean repeating;

  /** {@code utter} takes words through the whole decision, as the parts of a chain need. */
  public Actor(
      DriverSession driver,
      Dialogue dialogue,
      Overlays overlays,
      TextFields fields,
      Conversation conversation,
      Memory memory,
      Recorder recorder,
      SafetyCheck check,
      RouteSource routeSource,
      Function<Words, Outcome> utter) {
    this.driver = driver;
    this.dialogue = dialogue;
    this.overlays = overlays;
    this.conversation = conversation;
    this.memory = memory;
    this.recorder = recorder;
    this.check = check;
    this.utter = utter;
    scroller = new Scroller(driver);
    edits = new EditRunner(driver, fields);
    routes = new RouteRunner(this, driver, routeSource, memory.maps());
    sequences = new SequenceRunner(this, driver, memory);
  }

  /** Whether "again" is being carried out. */
  public boolean isRepeating() {
    return repeating;
  }

  public void dropQuestion() {
    waiting = new ArrayList<>();
    dialogue.setQuestion(null);
    conversation.dropQuestion();
  }

  /** Acts on the choice for an utterance, which answers the open question or else drops it. */
  public Outcome act(Proposal choice, Verdict verdict) {
    List<UnaryOperator<Outcome>> heldUp = waiting;
    Optional<Dialogue.Question> asked = dialogue.question();
    boolean answers =
        choice.source() == Source.ANSWER || choice.source() == Source.ASSISTANT_ANSWER;
    waiting = new ArrayList<>();
    dialogue.setQuestion(null);
    if (!(choice.plan() instanceof Plan.AnswerAssistant)) {
      conversation.dropQuestion();
    }
    Outcome outcome = askOrCarryOut(choice, verdict);
    if (!answers || (outcome instanceof Outcome.Told told && told.command() == Command.STOP)) {
      return outcome;
    }
    if (verdict == Verdict.REFUSE
        && asked.filter(question -> driver.scene().looksLike(question.scene())).isPresent()) {
      // A number that is out of range leaves the question open.
      dialogue.setQuestion(asked.get());
      waiting = heldUp;
      return outcome;
    }
    for (UnaryOperator<Outcome> rest : heldUp) {
      outcome = then(outcome, rest);
    }
    return outcome;
  }

  /** Checks and takes one step of a route or sequence, which only its own screen could show. */
  Outcome step(Proposal step) {
    Proposal proposal = repeating ? step.asRepeated() : step;
    return askOrCarryOut(proposal, check.of(proposal));
  }

  boolean wouldAsk(Proposal proposal) {
    return check.of(proposal).asks();
  }

  /** Goes on with {@code rest} once {@code sofar} is done: now, or after its question's answer. */
  Outcome then(Outcome sofar, UnaryOperator<Outcome> rest) {
    if (sofar.isQuestion()) {
      waiting.add(rest);
    }
    return sofar.isDone() ? rest.apply(sofar) : sofar;
  }

  /** As {@link #then}, for a further command, which "stop" prevents. */
  Outcome thenUnlessStopped(Outcome sofar, Supplier<Outcome> next) {
    return then(
        sofar,
        done ->
            (driver.stopsWithin(Duration.ZERO) ? driver.refuse(Reply.CANCELLED) : next.get())
                .after(done.taken()));
  }

  private Outcome askOrCarryOut(Proposal proposal, Verdict verdict) {
    Outcome outcome =
        verdict.asks() ? ask(proposal, verdict) : carryOut(proposal.plan(), proposal.confidence());
    if (proposal.plan() instanceof Plan.OnElement on && on.taught() != null) {
      PhraseMatch phrase = on.taught();
      return then(
          outcome,
          done -> {
            memory.taught().recordUse(phrase);
            return done;
          });
    }
    return outcome;
  }

  private Outcome ask(Proposal proposal, Verdict verdict) {
    Plan plan = proposal.plan();
    if (plan instanceof Plan.Assist assist) {
      return Outcome.of(conversation.askAbout(assist.request()));
    }
    Outcome question =
        plan instanceof Plan.FollowRoute follow
            ? RouteQuestion.about(follow.route(), driver)
            : question((Plan.OnElement) plan, verdict);
    if (question.isQuestion()) {
      dialogue.setQuestion(
          new Dialogue.Question(driver.scene(), proposal, verdict != Verdict.ASK_WHICH));
    }
    return question;
  }

  private Outcome question(Plan.OnElement plan, Verdict verdict) {
    Screen screen = plan.scene().screen();
    if (verdict == Verdict.ASK_WHICH) {
      return new Outcome.Ambiguous(
          driver.language().say(Reply.WHICH),
          plan.targets().candidates().stream()
              .map(element -> new Outcome.Element(screen, element.node()))
              .collect(toList()));
    }
    Plan.Perform perform = plan.touchOfBest().get();
    closeGridFor(perform);
    return new Outcome.Confirm(
        Questions.about(plan), new Outcome.Step(screen, perform.first(), perform.target()));
  }

  private Outcome carryOut(Plan plan, Confidence confidence) {
    if (plan instanceof Plan.Refuse refuse) {
      return new Outcome.NoMatch(refuse.message());
    } else if (plan instanceof Plan.Tell tell) {
      return tell.reply();
    } else if (plan instanceof Plan.Perform perform) {
      closeGridFor(perform);
      return perform.first() instanceof Action.OpenApp open
          ? ReadBack.open(driver, perform, open.app())
          : driver.perform(perform);
    } else if (plan instanceof Plan.Flip flip) {
      return ReadBack.flip(driver, flip);
    } else if (plan instanceof Plan.OnElement on) {
      return carryOut(on.onBest(), confidence);
    } else if (plan instanceof Plan.Edit edit) {
      return edits.edit(edit);
    } else if (plan instanceof Plan.EditSecret edit) {
      return edits.edit(edit);
    } else if (plan instanceof Plan.FindField find) {
      return edits.find(find, this::step);
    } else if (plan instanceof Plan.FollowRoute follow) {
      return routes.follow(follow, confidence == Confidence.EXACT);
    } else if (plan instanceof Plan.RunSequence run) {
      return sequences.run(run.call());
    } else if (plan instanceof Plan.Chain chain) {
      return thenUnlessStopped(utter.apply(chain.first()), () -> utter.apply(chain.rest()));
    } else if (plan instanceof Plan.Times times) {
      Outcome sofar = utter.apply(times.command());
      for (int done = 1; done < times.count(); done++) {
        sofar = thenUnlessStopped(sofar, () -> repeat(times.command()));
      }
      return sofar;
    } else if (plan instanceof Plan.Repeat repeat) {
      return repeat(repeat.command());
    } else if (plan instanceof Plan.Obey obey) {
      return obey(obey.parsed());
    } else if (plan instanceof Plan.ZoomGrid zoom) {
      return overlays.zoomGrid(driver.scene(), zoom.square());
    } else if (plan instanceof Plan.Assist assist) {
      return Outcome.of(conversation.carryOut(assist.request()));
    }
    return conversation
        .answer(((Plan.AnswerAssistant) plan).answer().source())
        .map(Outcome::of)
        .orElseGet(() -> driver.refuse(Reply.NO_MATCH));
  }

  private void closeGridFor(Plan.Perform perform) {
    if (perform.first() instanceof Action.TapAt || perform.first() instanceof Action.LongPressAt) {
      overlays.closeGrid();
    }
  }

  private Outcome repeat(Words command) {
    repeating = true;
    try {
      return utter.apply(command);
    } finally {
      repeating = false;
    }
  }

  private Outcome obey(ParsedCommand parsed) {
    Command command = parsed.command();
    return switch (command) {
      case SHOW_NUMBERS, SHOW_LABELS, SHOW_GRID, HIDE -> overlays.show(driver.scene(), command);
      case START_RECORDING, STOP_RECORDING, NAME_RECORDING, CANCEL_RECORDING ->
          recorder.obey(parsed);
      case START_DICTATION, STOP_DICTATION -> {
        dialogue.setDictating(command == Command.START_DICTATION);
        yield driver.tell(command, dialogue.isDictating() ? Reply.DICTATING : Reply.COMMANDING);
      }
      case SLEEP, WAKE -> {
        dialogue.setAsleep(command == Command.SLEEP);
        yield dialogue.isAsleep()
            ? driver.tell(
                command, Reply.ASLEEP, driver.language().grammar().usual(Command.WAKE).opening())
            : driver.tell(command, Reply.AWAKE);
      }
      default -> scroller.scroll(parsed);
    };
  }
}

package org.sayso.engine.assist;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.intent.Guess;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.text.Folding;
import org.sayso.engine.home.HomeAssistant;
import org.sayso.engine.intent.Slot;
import org.sayso.engine.intent.Understanding;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.client.Fetched;
import org.sayso.wiki.client.Wiki;

/** One session's talk with the assistant. Not for use by several threads. */
public final class Conversation {
  /** The intent that the session carries out itself, by recording what it is shown. */
  public static final String TEACH_COMMAND = "teach_command";

  public static final String ASK_WIKI = "ask_wiki";
  public static final String SHOW_ALARMS = "show_alarms";

  private static final String SET_REMINDER = "set_reminder";
  private static final String LIGHTS = "control_lights";
  private static final String TEMPERATURE = "control_temperature";

  /** Of 200 sentences of stray talk, none that would change anything by itself came above this. */
  public static final double SURE = 0.45;

  /** Below this, stray talk outnumbers requests by far. */
  private static final double POSSIBLE = 0.2;

  /** Later words are more likely talk in the room than an answer. */
  private static final Duration QUESTION_LASTS = Duration.ofSeconds(30);

  /** "Tomorrow at seven thirty" is an answer, however much it is like setting an alarm. */
  private static final int SHORT_ANSWER_WORDS = 4;

  /** Words that mean something else, such as "turn on light theme", stay below this. */
  private static final double PLAIN = 0.7;

  /** An alert that is announced later than this was missed. */
  private static final Duration ON_TIME = Duration.ofMinutes(1);

  /** These neither change anything nor depend on what was said before. */
  private static final Set<String> INDEPENDENT =
      Set.of("show_time", "check_weather", ASK_WIKI, SHOW_ALARMS);

  private static final Set<String> ABOUT_HISTORY = Set.of("show_history", "new_conversation");

  private final Assistant assistant;
  private final Language language;
  private final Clock clock;
  private boolean traceless;
  private @Nullable Question open;
  private String askedFor = "";
  private Instant askedAt = Instant.EPOCH;

  public Conversation(Assistant assistant, Language language) {
    this.assistant = assistant;
    this.language = language;
    clock = assistant.clock();
  }

  /** From now on nothing is remembered, and what would change anything is declined. */
  public void leaveNoTrace() {
    traceless = true;
  }

  /** The request that the words are, if any. The first call loads the classifier. */
  public Optional<Understanding> understand(String said) {
    return read(said)
        .map(heard -> !isSure(heard) && followsUp(said) ? asAQuestion(heard) : heard)
        .filter(
            heard ->
                isSure(heard)
                    || (heard.intent().isPresent() && heard.guess().confidence() >= POSSIBLE));
  }

  /** The wiki judges a question for itself, and answering one changes nothing. */
  public boolean isSure(Understanding request) {
    return request
        .intent()
        .filter(
            intent ->
                intent.equals(ASK_WIKI)
                    || request.guess().confidence() >= SURE
                    || isUnmistakable(request))
        .isPresent();
  }

  /** A reminder's own words lower its confidence, and a lone "pause" has too few to raise it. */
  private boolean isUnmistakable(Understanding request) {
    boolean saysRemind =
        request.guess().best().equals(SET_REMINDER)
            && new Wording(language, clock).names(Alert.Kind.REMINDER, request.said());
    boolean namesAKey =
        Words.of(request.said()).size() == 1
            && request.get(Slot.ACTION).isPresent()
            && !request.get(Slot.TEXT).isPresent();
    return request.guess().confidence() >= POSSIBLE && (saysRemind || namesAKey);
  }

  public static boolean isPlainlyForTheHome(Understanding request) {
    return request.guess().confidence() >= PLAIN
        && Set.of(LIGHTS, TEMPERATURE).contains(request.guess().best());
  }

  /** Whether the words set a reminder. Few others come as far as the classifier. */
  public boolean setsAReminder(String said) {
    return new Wording(language, clock).names(Alert.Kind.REMINDER, said)
        && understand(said).flatMap(Understanding::intent).equals(Optional.of(SET_REMINDER));
  }

  private Optional<Understanding> read(String said) {
    return Folding.fold(said).isEmpty() || said.length() > IntentModel.MAX_CHARACTERS
        ? Optional.empty()
        : Optional.of(assistant.reader(language).understand(said, LocalDateTime.now(clock)));
  }

  /** "It is a nice day" has an "it" too, but is no question once the subject is put in. */
  private boolean followsUp(String said) {
    String whole = subject().complete(said);
    return !whole.equals(said) && read(whole).filter(Conversation::isNearestAQuestion).isPresent();
  }

  private static boolean isNearestAQuestion(Understanding heard) {
    return heard.guess().best().equals(ASK_WIKI);
  }

  private static Understanding asAQuestion(Understanding heard) {
    return new Understanding(
        heard.said(), new Guess(ASK_WIKI, heard.guess().confidence(), true), Map.of());
  }

  /**
   * For words that were refused: the same as a question for the wiki, if they are nearest to one.
   */
  public Optional<Understanding> asAQuestion(String said) {
    return read(said).filter(Conversation::isNearestAQuestion).map(Conversation::asAQuestion);
  }

  public boolean hasSkillFor(Understanding request) {
    return skillFor(request.guess().best()).isPresent();
  }

  /** Whether the request changes nothing, and so needs no yes. */
  public static boolean onlyReads(Understanding request) {
    return INDEPENDENT.contains(request.guess().best());
  }

  /** Only for a request that it {@linkplain #hasSkillFor has a skill for}. */
  public Response carryOut(Understanding request) {
    return begin(request, errand -> work(errand, isSure(request)));
  }

  /** Asks for a yes, which carries the request out. */
  public Response askAbout(Understanding request) {
    String question = language.say(Reply.CONFIRM, '"' + request.said().trim() + '"');
    return begin(request, errand -> errand.confirm(question, () -> work(errand, true)));
  }

  private Response begin(Understanding request, Function<Errand, Turn> firstTurn) {
    var errand = new Errand(request, assistant.reader(language), language, clock);
    Supplier<Turn> turn =
        traceless && !onlyReads(request)
            ? () -> errand.decline(Reply.NOT_HERE)
            : () -> firstTurn.apply(errand);
    return take(errand.intent(), () -> Optional.of(turn.get())).get();
  }

  /** What may only have been overheard is answered, but kept out of the history. */
  private Turn work(Errand errand, boolean meant) {
    Turn turn = skillFor(errand.intent()).get().apply(errand);
    if (meant
        && turn.response().status() != Response.Status.DECLINED
        && !ABOUT_HISTORY.contains(errand.intent())) {
      remember(errand.request().said());
    }
    return turn;
  }

  private Optional<Function<Errand, Turn>> skillFor(String intent) {
    Platform platform = traceless ? Platform.NONE : assistant.platform();
    var alerts = new Alerts(assistant.schedule(), platform);
    Function<Errand, Turn> skill =
        switch (intent) {
          case "show_time" -> Times::tell;
          case "set_timer" -> alerts::setTimer;
          case "set_alarm" -> errand -> alerts.setForATime(errand, Alert.Kind.ALARM);
          case SET_REMINDER -> errand -> alerts.setForATime(errand, Alert.Kind.REMINDER);
          case SHOW_ALARMS -> alerts::show;
          case "cancel_alarm" -> alerts::cancel;
          case LIGHTS -> atHome((errand, home) -> new Household(home).lights(errand));
          case TEMPERATURE -> atHome((errand, home) -> new Household(home).temperature(errand));
          case "check_weather" -> atHome(Weather::tell);
          case "control_volume" -> errand -> Sound.volume(errand, platform);
          case "play_media" -> errand -> Sound.media(errand, platform);
          case ASK_WIKI -> this::askTheWiki;
          case "show_history" -> this::showHistory;
          case "new_conversation" -> this::startOver;
          default -> null;
        };
    return Optional.ofNullable(skill);
  }

  private Function<Errand, Turn> atHome(BiFunction<Errand, HomeAssistant, Turn> skill) {
    return errand ->
        assistant
            .homeAssistant()
            .map(home -> skill.apply(errand, home))
            .orElseGet(() -> errand.decline(Reply.NO_HOME));
  }

  private Turn askTheWiki(Errand errand) {
    Wiki wiki = assistant.wiki().orElse(null);
    if (wiki == null) {
      return errand.decline(Reply.NO_WIKI);
    }
    Fetched<Answer> fetched = wiki.ask(errand.request().said(), subject());
    String spoken = fetched.spoken(Answer::text);
    Answer answer = fetched.value().orElse(null);
    if (answer == null || !answer.found()) {
      return errand.end(answer == null ? Response.Status.FAILED : Response.Status.DECLINED, spoken);
    }
    if (!traceless) {
      assistant.history().keep(answer.subject());
    }
    return new Turn(new Response(ASK_WIKI, Response.Status.DONE, spoken, answer.sources()), null);
  }

  private Subject subject() {
    return traceless ? Subject.NONE : assistant.history().subject();
  }

  private Turn showHistory(Errand errand) {
    String said =
        assistant.history().commands().stream()
            .map(words -> '"' + words + '"')
            .collect(joining(", "));
    return errand.done(said.isEmpty() ? Reply.NO_HISTORY : Reply.HISTORY, said);
  }

  private Turn startOver(Errand errand) {
    assistant.history().clear();
    return errand.done(Reply.NO_HISTORY);
  }

  /** Adds a command to the history, which is never worth failing the command for. */
  public void remember(String said) {
    try {
      if (!traceless) {
        assistant.history().add(said.trim());
      }
    } catch (BadInputException e) {
      assistant.warn(e.getMessage() + "; the history was not kept");
    }
  }

  public boolean awaitsAnswer() {
    return open != null && clock.instant().isBefore(askedAt.plus(QUESTION_LASTS));
  }

  /** Whether the open question asks for words of the user's own. */
  public boolean awaitsAnyWords() {
    return open != null && open.takesAnyWords();
  }

  public void dropQuestion() {
    open = null;
  }

  /** Nothing if no question is open or the words don't answer it, which drops the question. */
  public Optional<Response> answer(String said) {
    Question question = awaitsAnswer() ? open : null;
    dropQuestion();
    if (question == null
        || said.length() > IntentModel.MAX_CHARACTERS
        || (!question.takesAnyWords() && isANewRequest(said))) {
      return Optional.empty();
    }
    return take(askedFor, () -> question.onAnswer().apply(said));
  }

  /** "Set an alarm for seven" has a time in it, but doesn't say when to be reminded. */
  private boolean isANewRequest(String said) {
    return read(said)
        .filter(
            heard -> heard.guess().confidence() >= PLAIN && !heard.guess().best().equals(askedFor))
        .filter(heard -> heard.intent().isPresent() && Words.of(said).size() > SHORT_ANSWER_WORDS)
        .isPresent();
  }

  private Optional<Response> take(String intent, Supplier<Optional<Turn>> step) {
    try {
      Optional<Turn> turn = step.get();
      open = turn.map(Turn::question).orElse(null);
      askedFor = intent;
      askedAt = clock.instant();
      return turn.map(Turn::response);
    } catch (ServiceException e) {
      String cause = String.valueOf(e.getMessage());
      assistant.warn(cause);
      String message = intent.equals(ASK_WIKI) ? cause : language.say(Reply.HOME_FAILED);
      return Optional.of(new Response(intent, Response.Status.FAILED, message, List.of()));
    } catch (BadInputException e) {
      // Someone who is without their hands still needs the rest of the session.
      return Optional.of(
          new Response(intent, Response.Status.BROKEN, String.valueOf(e.getMessage()), List.of()));
    }
  }

  /** The alerts that have come due since the last call, in this run or an earlier one. */
  public List<Response> takeDue() {
    Instant now = clock.instant();
    var wording = new Wording(language, clock);
    return assistant.schedule().takeDue(now).stream()
        .map(
            alert ->
                new Response(
                    "set_" + alert.kind().name().toLowerCase(Locale.ROOT),
                    Response.Status.ANNOUNCED,
                    language.say(
                        alert.due().plus(ON_TIME).isBefore(now)
                            ? Reply.ALERT_MISSED
                            : Reply.ALERT_DUE,
                        wording.alert(alert)),
                    List.of()))
        .collect(toList());
  }
}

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
import org.sayso.core.error.WrongClock;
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

/**
 * One session's dialogue with the assistant: classifies requests, runs the skill for each intent,
 * and keeps the open question. Not for use by several threads.
 */
public final class Conversation {
  /** The intent that the session carries out itself, by recording what it is shown. */
  public static final String TEACH_COMMAND = "teach_command";

  public static final String ASK_WIKI = "ask_wiki";
  public static final String SHOW_ALARMS = "show_alarms";

  private static final String SET_REMINDER = "set_reminder";
  static final String LIGHTS = "control_lights";
  private static final String TEMPERATURE = "control_temperature";

  /** Of 200 sentences of stray talk, none that would change anything by itself came above this. */
  public static final double SURE = 0.45;

  /** Below this, stray talk outnumbers requests by far. */
  private static final double POSSIBLE = 0.2;

  /** Later words are more likely overheard talk than an answer. */
  private static final Duration QUESTION_TIMEOUT = Duration.ofSeconds(30);

  /** "Tomorrow at seven thirty" is an answer, however much it is like setting an alarm. */
  private static final int SHORT_ANSWER_WORDS = 4;

  /** Words that mean something else, such as "turn on light theme", stay below this. */
  private static final double VERY_SURE = 0.7;

  /** An alert that is this late is likelier a wrong date than a device that was off. */
  private static final Duration SUSPICIOUSLY_LATE = Duration.ofDays(30);

  /** These neither change anything nor depend on what was said before. */
  private static final Set<String> READ_ONLY =
      Set.of("show_time", "check_weather", ASK_WIKI, SHOW_ALARMS);

  private static final Set<String> ABOUT_HISTORY = Set.of("show_history", "new_conversation");

  private final Assistant assistant;
  private final Language language;
  private final Clock clock;
  private final ReplyFormat format;
  private boolean isolated;
  private @Nullable Turn openQuestion;
  private Instant askedAt = Instant.EPOCH;

  public Conversation(Assistant assistant, Language language) {
    this.assistant = assistant;
    this.language = language;
    clock = assistant.clock();
    format = new ReplyFormat(language, clock);
  }

  /** From now on nothing is remembered, and what would change anything is declined. */
  public void isolateCommands() {
    isolated = true;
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
  public boolean isSure(Understanding parsed) {
    Guess guess = parsed.guess();
    return guess.accepted()
        && (guess.best().equals(ASK_WIKI) || guess.confidence() >= SURE || isUnmistakable(parsed));
  }

  /** A reminder's own words lower its confidence, and a lone "pause" has too few to raise it. */
  private boolean isUnmistakable(Understanding parsed) {
    boolean saysRemind =
        parsed.guess().best().equals(SET_REMINDER)
            && format.names(Alert.Kind.REMINDER, parsed.said());
    boolean namesAKey =
        Words.of(parsed.said()).size() == 1
            && parsed.get(Slot.ACTION).isPresent()
            && !parsed.get(Slot.TEXT).isPresent();
    return parsed.guess().confidence() >= POSSIBLE && (saysRemind || namesAKey);
  }

  public static boolean isPlainlyForTheHome(Understanding parsed) {
    return parsed.guess().confidence() >= VERY_SURE
        && Set.of(LIGHTS, TEMPERATURE).contains(parsed.guess().best());
  }

  /** Whether the words set a reminder. Few others come as far as the classifier. */
  public boolean setsAReminder(String said) {
    return format.names(Alert.Kind.REMINDER, said)
        && understand(said).flatMap(Understanding::intent).equals(Optional.of(SET_REMINDER));
  }

  private Optional<Understanding> read(String said) {
    return Folding.fold(said).isEmpty() || said.length() > IntentModel.MAX_CHARACTERS
        ? Optional.empty()
        : Optional.of(assistant.reader(language).understand(said, LocalDateTime.now(clock)));
  }

  /**
   * Whether it is a follow-up question for the wiki. "It is a nice day" has an "it" too, but is no
   * question once the last subject is put in.
   */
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

  public boolean hasSkillFor(Understanding parsed) {
    return skillFor(parsed.guess().best()).isPresent();
  }

  /** Whether the request changes nothing, and so needs no yes. */
  public static boolean onlyReads(Understanding parsed) {
    return READ_ONLY.contains(parsed.guess().best());
  }

  /** Only for a request that it {@linkplain #hasSkillFor has a skill for}. */
  public Response carryOut(Understanding parsed) {
    return begin(parsed, false);
  }

  /** Asks for a yes, which carries the request out. */
  public Response askAbout(Understanding parsed) {
    return begin(parsed, true);
  }

  private Response begin(Understanding parsed, boolean needsYes) {
    var request = new PendingRequest(parsed, assistant.reader(language), language, clock, needsYes);
    Supplier<Turn> turn =
        isolated && !onlyReads(parsed)
            ? () -> request.decline(Reply.NOT_HERE)
            : () -> runSkill(request, isSure(parsed));
    return takeTurn(request.intent(), () -> Optional.of(turn.get())).get();
  }

  /** What may only have been overheard is answered, but kept out of the history. */
  private Turn runSkill(PendingRequest request, boolean meant) {
    Turn turn = skillFor(request.intent()).get().apply(request);
    if (meant
        && turn.response().status() != Response.Status.DECLINED
        && !ABOUT_HISTORY.contains(request.intent())) {
      remember(request.parsed().said());
    }
    return turn;
  }

  private Optional<Function<PendingRequest, Turn>> skillFor(String intent) {
    Platform platform = isolated ? Platform.NONE : assistant.platform();
    var alerts = new Alerts(assistant.schedule(), platform);
    Function<PendingRequest, Turn> skill =
        switch (intent) {
          case "show_time" -> TimeAndDate::tell;
          case "set_timer" -> whenComplete(alerts::setTimer);
          case "set_alarm" ->
              whenComplete(request -> alerts.setForATime(request, Alert.Kind.ALARM));
          case SET_REMINDER ->
              whenComplete(request -> alerts.setForATime(request, Alert.Kind.REMINDER));
          case SHOW_ALARMS -> alerts::show;
          case "cancel_alarm" -> alerts::cancel;
          case LIGHTS -> atHome((request, home) -> new HomeControl(home).lights(request));
          case TEMPERATURE -> atHome((request, home) -> new HomeControl(home).temperature(request));
          case "check_weather" -> atHome(Weather::tell);
          case "control_volume" ->
              whenComplete(asSaid(request -> MediaControl.volume(request, platform)));
          case "play_media" -> asSaid(request -> MediaControl.media(request, platform));
          case ASK_WIKI -> this::askTheWiki;
          case "show_history" -> asSaid(this::showHistory);
          case "new_conversation" -> asSaid(this::startOver);
          default -> null;
        };
    return Optional.ofNullable(skill);
  }

  private static Function<PendingRequest, Turn> whenComplete(Function<PendingRequest, Turn> skill) {
    return request -> request.whenComplete(skill);
  }

  private static Function<PendingRequest, Turn> asSaid(Function<PendingRequest, Turn> skill) {
    return request -> request.changeAsSaid(() -> skill.apply(request));
  }

  /** Declines before asking for any value if Home Assistant isn't set up. */
  private Function<PendingRequest, Turn> atHome(
      BiFunction<PendingRequest, HomeAssistant, Turn> skill) {
    return request ->
        assistant
            .homeAssistant()
            .map(home -> request.whenComplete(complete -> skill.apply(complete, home)))
            .orElseGet(() -> request.decline(Reply.NO_HOME));
  }

  private Turn askTheWiki(PendingRequest request) {
    Wiki wiki = assistant.wiki().orElse(null);
    if (wiki == null) {
      return request.decline(Reply.NO_WIKI);
    }
    Fetched<Answer> fetched = wiki.ask(request.parsed().said(), subject());
    String spoken = fetched.spoken(Answer::text);
    Answer answer = fetched.value().orElse(null);
    if (answer == null || !answer.found()) {
      return request.end(
          answer == null ? Response.Status.FAILED : Response.Status.DECLINED, spoken);
    }
    if (!isolated) {
      assistant.history().keep(answer.subject());
    }
    return new Turn(new Response(ASK_WIKI, Response.Status.DONE, spoken, answer.sources()));
  }

  private Subject subject() {
    return isolated ? Subject.NONE : assistant.history().subject();
  }

  private Turn showHistory(PendingRequest request) {
    String said =
        assistant.history().commands().stream()
            .map(words -> '"' + words + '"')
            .collect(joining(", "));
    return request.done(said.isEmpty() ? Reply.NO_HISTORY : Reply.HISTORY, said);
  }

  private Turn startOver(PendingRequest request) {
    assistant.history().clear();
    return request.done(Reply.NO_HISTORY);
  }

  /** Adds a command to the history, unless it has a secret in it, in digits or in words. */
  public void remember(String said) {
    if (!isolated && !History.holdsASecret(said, language)) {
      assistant.history().add(said.trim());
    }
  }

  public boolean awaitsAnswer() {
    return openQuestion != null
        && Duration.between(askedAt, clock.instant()).abs().compareTo(QUESTION_TIMEOUT) < 0;
  }

  /** Whether the open question asks for words of the user's own. */
  public boolean awaitsAnyWords() {
    return openQuestion != null && openQuestion.takesAnyWords();
  }

  public void dropQuestion() {
    openQuestion = null;
  }

  /** Nothing if no question is open or the words don't answer it, which drops the question. */
  public Optional<Response> answer(String said) {
    Turn question = awaitsAnswer() ? openQuestion : null;
    dropQuestion();
    if (question == null
        || said.length() > IntentModel.MAX_CHARACTERS
        || (!question.takesAnyWords() && isANewRequest(said, question.response().intent()))) {
      return Optional.empty();
    }
    return takeTurn(question.response().intent(), () -> question.onAnswer().apply(said));
  }

  /** "Set an alarm for seven" has a time in it, but doesn't say when to be reminded. */
  private boolean isANewRequest(String said, String askingIntent) {
    return Words.of(said).size() > SHORT_ANSWER_WORDS
        && read(said)
            .filter(heard -> heard.guess().confidence() >= VERY_SURE)
            .flatMap(Understanding::intent)
            .filter(intent -> !intent.equals(askingIntent))
            .isPresent();
  }

  /** Runs a step, keeps its question if it asks one, and turns a failure into a response. */
  private Optional<Response> takeTurn(String intent, Supplier<Optional<Turn>> step) {
    try {
      Optional<Turn> turn = step.get();
      openQuestion =
          turn.filter(next -> next.response().status() == Response.Status.ASKED).orElse(null);
      askedAt = clock.instant();
      return turn.map(Turn::response);
    } catch (ServiceException e) {
      String cause = String.valueOf(e.getMessage());
      assistant.warn(cause);
      String message = intent.equals(ASK_WIKI) ? cause : language.say(Reply.HOME_FAILED);
      return Optional.of(new Response(intent, Response.Status.FAILED, message));
    } catch (BadInputException e) {
      // A broken file must not end a hands-free session.
      return Optional.of(
          new Response(intent, Response.Status.BROKEN, String.valueOf(e.getMessage())));
    }
  }

  /** The alerts that have come due since the last call, in this run or an earlier one. */
  public List<Response> takeDue() {
    return assistant.schedule().takeDue(clock.instant()).stream()
        .map(this::announce)
        .collect(toList());
  }

  private Response announce(Alert alert) {
    Instant now = clock.instant();
    if (alert.due().plus(SUSPICIOUSLY_LATE).isBefore(now)) {
      assistant.warn(
          "an alert is long overdue: " + WrongClock.hint(now) + ", and it will still ring");
    }
    Reply reply = alert.isMissedAt(now) ? Reply.ALERT_MISSED : Reply.ALERT_DUE;
    String intent = "set_" + alert.kind().name().toLowerCase(Locale.ROOT);
    return new Response(
        intent, Response.Status.ANNOUNCED, language.say(reply, format.alert(alert)));
  }
}

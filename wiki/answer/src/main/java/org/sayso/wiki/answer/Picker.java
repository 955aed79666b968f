package org.sayso.wiki.answer;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.SentenceEncoder;

/** Answers a question from a library: exactly if it can, else with a sentence, else not at all. */
public final class Picker {
  static final int MAX_SOURCES = 5;

  /** Far more than anyone says in one breath. */
  static final int MAX_QUESTION_CHARS = 1000;

  private final Library library;
  private final @Nullable SentenceEncoder encoder;

  /** Without an encoder, it goes by words alone. */
  public Picker(Library library, @Nullable SentenceEncoder encoder) {
    this.library = library;
    this.encoder = encoder;
  }

  /** Refuses what can't be a question. */
  public static String check(String question) {
    if (question.trim().isEmpty()) {
      throw new BadInputException("the question is empty");
    }
    if (question.length() > MAX_QUESTION_CHARS) {
      throw new BadInputException(
          "the question is longer than the limit of " + MAX_QUESTION_CHARS + " characters");
    }
    return question;
  }

  /** Answers a question that may lean on the last answer's subject, or on {@link Subject#NONE}. */
  public Answer ask(String question, Subject before) {
    String completed = before.complete(check(question));
    Answer answer = askAlone(completed, before);
    if (answer.found()) {
      return answer;
    }
    // The "it" of "how long does it take to descale the kettle" stands for nothing.
    boolean standsAlone =
        !completed.equals(question) && new Facts(library, question).page().isPresent();
    return (standsAlone ? Optional.of(question) : FollowUps.asAttribute(question, before))
        .filter(other -> other.length() <= MAX_QUESTION_CHARS)
        .map(other -> askAlone(other, before))
        .filter(Answer::found)
        .orElse(answer);
  }

  private Answer askAlone(String question, Subject before) {
    Optional<Request> request = Request.parse(question);
    var things = new Things(library, encoder);
    var inventory = new Inventory(things);
    var contents = new Contents(things, FollowUps.asksForOthers(question), before);
    Optional<Answer> listed =
        request.flatMap(
            asked -> asked.isAboutContents() ? contents.answer(asked) : inventory.answer(asked));
    // A count that the front matter lacks may yet be in the text.
    if (listed.isPresent()
        && (listed.get().found() || request.get().kind() != Request.Kind.COUNT)) {
      return listed.get();
    }
    var facts = new Facts(library, question);
    Optional<Answer> stated = facts.answer();
    if (stated.isPresent()) {
      return stated.get();
    }
    var prose =
        new Prose(
            library,
            encoder,
            new Question(Question.asWritten(library, question), request, facts.page()));
    Optional<Answer> said = fromProse(prose, facts.onlyPage(), question, request);
    if (said.isPresent() || listed.isPresent()) {
      return said.orElseGet(listed::get);
    }
    return request
        .flatMap(inventory::answerByMeaning)
        .orElseGet(() -> decline(request.isPresent() ? facts.onlyPage() : facts.page(), prose));
  }

  /** A question with nothing but a page's name in it is answered from that page. */
  private static Optional<Answer> fromProse(
      Prose prose, Optional<Card> only, String question, Optional<Request> request) {
    boolean open = request.map(Request::isAboutContents).orElse(!Clue.of(question).isPresent());
    if (only.isPresent() && open) {
      return prose.about(only.get().source());
    }
    Optional<Source> item = only.filter(Card::isInventory).map(Card::source);
    return prose.answer(page -> item.orElse(page).equals(page));
  }

  private static Answer decline(Optional<Card> page, Prose prose) {
    if (!page.isPresent()) {
      return new Answer(false, Answer.NOT_IN_WIKI, prose.sources(Stream.empty()), Subject.NONE);
    }
    Source source = page.get().source();
    return new Answer(
        false,
        "I found the page " + source.title() + ", but it doesn't say that.",
        prose.sources(Stream.of(source)),
        Inventory.subject(Thing.of(page.get()), ""));
  }
}

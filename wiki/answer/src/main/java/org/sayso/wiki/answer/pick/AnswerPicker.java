package org.sayso.wiki.answer.pick;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.FollowUps;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.answer.inventory.ContentsAnswers;
import org.sayso.wiki.answer.inventory.FrontMatterAnswers;
import org.sayso.wiki.answer.inventory.Item;
import org.sayso.wiki.answer.inventory.ItemAnswers;
import org.sayso.wiki.answer.inventory.ItemFinder;
import org.sayso.wiki.answer.page.Corpus;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.answer.question.AnswerType;
import org.sayso.wiki.answer.question.InventoryQuestion;
import org.sayso.wiki.answer.question.Questions;
import org.sayso.wiki.answer.rank.ParsedQuestion;

/**
 * Answers a question from a corpus. It tries the inventory, front matter, the best sentence and an
 * item of like meaning, in that order, and otherwise says that it doesn't know.
 */
public final class AnswerPicker {

  private final Corpus corpus;
  private final @Nullable SentenceEncoder encoder;

  /** Without an encoder, it goes by words alone. */
  public AnswerPicker(Corpus corpus, @Nullable SentenceEncoder encoder) {
    this.corpus = corpus;
    this.encoder = encoder;
  }

  /** Answers a question that may lean on the last answer's subject, or on {@link Subject#NONE}. */
  public Answer ask(String question, Subject before) {
    String completed = before.complete(Questions.check(question));
    Answer answer = askAlone(completed, before);
    if (answer.found()) {
      return answer;
    }
    // The "it" of "how long does it take to descale the kettle" stands for nothing.
    boolean standsAlone =
        !completed.equals(question) && new FrontMatterAnswers(corpus, question).page().isPresent();
    return (standsAlone ? Optional.of(question) : FollowUps.asAttribute(question, before))
        .filter(other -> other.length() <= Questions.MAX_CHARS)
        .map(other -> askAlone(other, before))
        .filter(Answer::found)
        .orElse(answer);
  }

  private Answer askAlone(String question, Subject before) {
    Optional<InventoryQuestion> aboutItem = InventoryQuestion.parse(question);
    var finder = new ItemFinder(corpus, encoder);
    var inventory = new ItemAnswers(finder);
    var contents = new ContentsAnswers(finder, FollowUps.asksForOthers(question), before);
    Optional<Answer> listed =
        aboutItem.flatMap(
            asked -> asked.isAboutContents() ? contents.answer(asked) : inventory.answer(asked));
    // A count that the front matter lacks may yet be in the text.
    if (listed.isPresent()
        && (listed.get().found() || aboutItem.get().kind() != InventoryQuestion.Kind.COUNT)) {
      return listed.get();
    }
    var facts = new FrontMatterAnswers(corpus, question);
    Optional<Answer> stated = facts.answer();
    if (stated.isPresent()) {
      return stated.get();
    }
    var prose =
        new ProseAnswers(
            corpus,
            encoder,
            new ParsedQuestion(
                ParsedQuestion.asWritten(corpus, question), aboutItem, facts.page()));
    Optional<Answer> said = fromProse(prose, facts.onlyPage(), question, aboutItem);
    if (said.isPresent() || listed.isPresent()) {
      return said.orElseGet(listed::get);
    }
    return aboutItem
        .flatMap(inventory::answerByMeaning)
        .orElseGet(() -> decline(aboutItem.isPresent() ? facts.onlyPage() : facts.page(), prose));
  }

  /** A question with nothing but a page's name in it is answered from that page. */
  private static Optional<Answer> fromProse(
      ProseAnswers prose,
      Optional<PageSummary> only,
      String question,
      Optional<InventoryQuestion> aboutItem) {
    boolean open =
        aboutItem
            .map(InventoryQuestion::isAboutContents)
            .orElse(!AnswerType.of(question).isPresent());
    if (only.isPresent() && open) {
      return prose.about(only.get().source());
    }
    Optional<Source> item = only.filter(PageSummary::isInventory).map(PageSummary::source);
    return prose.answer(page -> item.orElse(page).equals(page));
  }

  private static Answer decline(Optional<PageSummary> page, ProseAnswers prose) {
    if (!page.isPresent()) {
      return new Answer(false, Answer.NOT_IN_WIKI, prose.sources(Stream.empty()), Subject.NONE);
    }
    Source source = page.get().source();
    return new Answer(
        false,
        "I found the page " + source.title() + ", but it doesn't say that.",
        prose.sources(Stream.of(source)),
        Item.of(page.get()).asSubject(""));
  }
}

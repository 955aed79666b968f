package org.sayso.cli.wiki;

import com.google.gson.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Batch;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.JsonRecords;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.answer.question.Questions;
import org.sayso.wiki.briefing.Briefing;
import org.sayso.wiki.client.Fetched;
import org.sayso.wiki.client.Wiki;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso ask}. */
@Command(description = "Answer a question from your wiki.")
public final class AskCommand extends SaysoCommand {
  @Parameters(arity = "0..*", paramLabel = "QUESTION", description = "As you would say it.")
  private @Nullable List<String> words;

  @Mixin private final WikiOptions where = new WikiOptions();

  @Option(
      names = "--context",
      description =
          "Print the best pages and instructions for a language model, instead of an answer.")
  private boolean forAssistant;

  @Option(
      names = "--budget",
      paramLabel = "TOKENS",
      description =
          "For --context: the tokens for the pages, the prompt and the reply. Default: ${DEFAULT-VALUE}.")
  private int budget = Briefing.DEFAULT_BUDGET;

  @Option(names = "--batch", description = Batch.HELP)
  private boolean batch;

  @Override
  protected Result run(Context context) {
    String question = batch ? "" : Questions.check(String.join(" ", required(words, "QUESTION")));
    Briefing.check(budget);
    try (Wiki wiki = required(where.open(context).orElse(null), "--wiki")) {
      if (batch) {
        return Batch.run(context.terminal(), line -> reply(wiki, line.string("question")));
      }
      Result result = reply(wiki, question);
      if (result.exit() == Exit.SERVICE_FAILED && !context.json()) {
        throw new ServiceException(result.text());
      }
      return result;
    }
  }

  private Result reply(Wiki wiki, String question) {
    return forAssistant
        ? briefing(wiki.brief(question, budget))
        : answer(wiki.ask(question, Subject.NONE));
  }

  private static Result answer(Fetched<Answer> fetched) {
    String spoken = fetched.spoken(Answer::text);
    List<Source> sources = fetched.value().map(Answer::sources).orElse(List.of());
    boolean found = fetched.value().filter(Answer::found).isPresent();
    String from =
        found ? "\nFrom: " + sources.get(0).title() + " (" + sources.get(0).page() + ")" : "";
    Result result = result(fetched, found, sources, spoken + from);
    result.json().addProperty("answer", spoken);
    return result;
  }

  private static Result briefing(Fetched<Briefing> fetched) {
    String text = fetched.spoken(Briefing::text);
    List<Source> sources = fetched.value().map(Briefing::sources).orElse(List.of());
    Result result = result(fetched, !sources.isEmpty(), sources, text);
    result.json().addProperty("context", text);
    result.json().addProperty("tokens", fetched.value().map(Briefing::tokens).orElse(0));
    return result;
  }

  private static Result result(
      Fetched<?> fetched, boolean found, List<Source> sources, String text) {
    boolean failed = fetched.value().isEmpty();
    var json = new JsonObject();
    json.addProperty("outcome", failed ? "error" : found ? "answered" : "not_found");
    json.add("sources", JsonRecords.toArray(sources));
    fetched
        .error()
        .ifPresent(
            error -> {
              json.addProperty("error", error.code().name());
              json.addProperty("retry", error.retry());
              json.addProperty("message", error.sentence());
            });
    return new Result(
        failed ? Exit.SERVICE_FAILED : found ? Exit.DONE : Exit.NOTHING_DONE, json, text);
  }
}

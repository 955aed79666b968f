package org.sayso.cli.diff;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Batch;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Elements;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.match.ElementMatcher;
import org.sayso.core.match.Match;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso diff}. */
@Command(description = "Map a screen's elements to the next version's, as the fleet job does.")
public final class DiffCommand extends SaysoCommand {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "OLD",
      description = "The screen before the update.")
  private @Nullable Path oldFile;

  @Parameters(index = "1", arity = "0..1", paramLabel = "NEW", description = "The screen after it.")
  private @Nullable Path newFile;

  @Option(names = "--batch", description = Batch.HELP)
  private boolean batch;

  @Override
  protected Exit run(Context context) {
    return batch
        ? Batch.run(
            context.terminal(),
            line -> diff(Path.of(line.string("old")), Path.of(line.string("new"))))
        : context.show(diff(required(oldFile, "OLD"), required(newFile, "NEW")));
  }

  private static Result diff(Path oldFile, Path newFile) {
    Screen old = ScreenFiles.read(oldFile, 0);
    Screen now = ScreenFiles.read(newFile, 0);
    var pairs = new JsonArray();
    var text = new StringJoiner("\n").setEmptyValue("The old screen has no labels or controls.");
    for (Match match : new ElementMatcher(RiskyWords.builtIn()).match(old, now)) {
      Node successor = match.successor();
      var pair = new JsonObject();
      pair.add("old", Elements.json(old, match.old()));
      pair.add("new", Elements.json(now, successor));
      pair.addProperty("confidence", match.confidence());
      pairs.add(pair);
      if (match.old().is(Trait.CLICKABLE) || match.old().view().hasLabel()) {
        String fate =
            successor == null
                ? "nothing"
                : String.format(
                    Locale.ROOT,
                    "%d %s  (%.2f)",
                    successor.position(),
                    Elements.name(successor),
                    match.confidence());
        text.add(
            String.format(
                Locale.ROOT,
                "%4d %s -> %s",
                match.old().position(),
                Elements.name(match.old()),
                fate));
      }
    }
    var json = new JsonObject();
    json.add("pairs", pairs);
    return Result.done(json, text.toString());
  }
}

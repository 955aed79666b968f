package org.sayso.cli.wiki;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.io.JsonRecords;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.index.FolderIndex;
import org.sayso.wiki.index.WikiSearcher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code sayso wiki index}. */
@Command(name = "index", description = "Build a wiki's index, or redo what has changed in it.")
final class IndexCommand extends SaysoCommand {
  @Parameters(
      paramLabel = "DIR",
      description = "A folder of Markdown, or simple_wiki's data folder.")
  private Path folder = Path.of("");

  @Override
  protected Result run(Context context) {
    var wiki = new LocalWiki(context, folder);
    FolderIndex.Update update = wiki.update();
    try (WikiSearcher searcher = WikiSearcher.open(wiki.location(), OnnxEncoder.shared())) {
      WikiSearcher.Size size = searcher.size();
      JsonObject json = JsonRecords.toObject(size);
      JsonRecords.toObject(update).asMap().forEach(json::add);
      json.addProperty("index", wiki.location().toString());
      return Result.done(
          json,
          "The index has %s in %s (%d changed, %d deleted, %d left out)."
              .formatted(
                  Counts.of(size.pages(), "page"),
                  Counts.of(size.passages(), "passage"),
                  update.changed(),
                  update.deleted(),
                  size.leftOut()));
    }
  }
}

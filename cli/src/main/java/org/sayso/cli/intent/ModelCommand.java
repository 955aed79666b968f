package org.sayso.cli.intent;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.intent.Corpus;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.io.AtomicFiles;
import org.sayso.lexicon.packs.PackSources;
import org.sayso.models.OnnxEncoder;
import org.sayso.vectors.EnglishVectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code sayso intent-model}, which remakes the model that is built in. */
@Command(
    hidden = true,
    description = "Compile the built-in intent model after a change to its phrases.")
public final class ModelCommand extends SaysoCommand {
  @Parameters(paramLabel = "DIR", description = "The folder ava-packs/en-US.")
  private Path folder = Path.of("");

  @Override
  protected Result run(Context context) {
    Path file = folder.resolve(IntentModel.FILE_NAME);
    PackSources sources = PackSources.read(folder);
    if (!sources.unreadable().isEmpty()) {
      throw new BadInputException(sources.unreadable().get(0));
    }
    try {
      Corpus corpus = Corpus.ofPack(List.copyOf(sources.files().values()));
      // The parts by meaning may differ in their last digits from one kind of processor to another.
      AtomicFiles.write(
          file, IntentModel.fit(corpus, OnnxEncoder.shared(), EnglishVectors.get()).toBytes());
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
    return Result.done("Wrote " + file + ".").with("file", file.toString());
  }
}

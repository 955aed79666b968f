package org.sayso.models.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sayso.core.error.BadInputException;

/** A folder that holds a model's files, laid out as its repository is. */
public record LocalCopy(Path folder) implements ModelSource {
  @Override
  public InputStream open(Model model, Model.File file, long offset) throws IOException {
    return Channels.newInputStream(
        Files.newByteChannel(folder.resolve(file.path())).position(offset));
  }

  @Override
  public RuntimeException unreadable(Model model, Model.File file, IOException cause) {
    return BadInputException.of(folder.resolve(file.path()), cause);
  }

  @Override
  public RuntimeException refused(Model model, Model.File file, String why) {
    return new BadInputException(folder.resolve(file.path()) + ": " + why);
  }
}

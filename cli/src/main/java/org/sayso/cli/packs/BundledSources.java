package org.sayso.cli.packs;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;

/** The {@code ava-packs} folder of the checkout or the archive that this Sayso runs from. */
public final class BundledSources {
  private static final String NAME = "ava-packs";

  private BundledSources() {}

  /** Nothing if the program was copied elsewhere without it. */
  public static Optional<Path> find() {
    try {
      Path program =
          Path.of(BundledSources.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Stream.iterate(program, Objects::nonNull, Path::getParent)
          .map(folder -> folder.resolve(NAME))
          .filter(Files::isDirectory)
          .findFirst();
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  public static Path require() {
    return find()
        .orElseThrow(
            () ->
                new BadInputException(
                    "no " + NAME + " folder lies beside this Sayso; name the pack sources"));
  }
}

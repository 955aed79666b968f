package org.sayso.cli.team;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;

/** A temporary folder, deleted with all that it holds on closing. */
final class ScratchFolder implements AutoCloseable {
  private final Path root;

  ScratchFolder(String prefix) {
    try {
      root = Files.createTempDirectory(prefix);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  Path resolve(String name) {
    return root.resolve(name);
  }

  /** The samples lie in this program's jar, or in a folder while it is being developed. */
  void unpackSamples() {
    URI marker =
        URI.create(
            requireNonNull(ScratchFolder.class.getResource("/samples/postbox/v1/inbox.xml"))
                .toString());
    try (FileSystem unused =
        marker.getScheme().equals("jar") ? FileSystems.newFileSystem(marker, Map.of()) : null) {
      Path samples = Path.of(marker).resolve("../../..").normalize();
      try (Stream<Path> files = Files.walk(samples)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path copy = resolve(samples.relativize(file).toString());
          Files.createDirectories(requireNonNull(copy.getParent()));
          Files.copy(file, copy);
        }
      }
    } catch (IOException e) {
      throw failed(e);
    }
  }

  @Override
  public void close() {
    try {
      AtomicFiles.deleteTree(root);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private static BadInputException failed(IOException e) {
    return BadInputException.of(System.getProperty("java.io.tmpdir", "the temporary folder"), e);
  }
}

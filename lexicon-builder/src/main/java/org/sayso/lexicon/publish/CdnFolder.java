package org.sayso.lexicon.publish;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import org.sayso.core.io.AtomicFiles;

/** The folder that the CDN serves. */
public final class CdnFolder {
  /** A file lock belongs to the whole process, so threads need a lock of their own. */
  private static final Object THREADS = new Object();

  private final Path root;

  public CdnFolder(Path root) {
    this.root = root;
  }

  Optional<byte[]> read(String name) throws IOException {
    try {
      return Optional.of(Files.readAllBytes(root.resolve(name)));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  void write(String name, byte[] bytes) throws IOException {
    AtomicFiles.write(
        root.resolve(name), bytes, staged -> staged.toFile().setReadable(true, false));
  }

  /** Writes only if the file still holds {@code expected}, or is still absent. */
  boolean compareAndSwap(String name, Optional<byte[]> expected, byte[] replacement)
      throws IOException {
    AtomicFiles.createFolder(root);
    synchronized (THREADS) {
      try (FileChannel lock =
          FileChannel.open(
              root.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        lock.lock();
        if (!Arrays.equals(read(name).orElse(null), expected.orElse(null))) {
          return false;
        }
        write(name, replacement);
        return true;
      }
    }
  }
}

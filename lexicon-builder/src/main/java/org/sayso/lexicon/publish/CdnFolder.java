package org.sayso.lexicon.publish;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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

  /** Starts the time that {@link #deleteUnused} counts. */
  void touch(Set<String> names, Instant now) {
    names.forEach(name -> root.resolve(name).toFile().setLastModified(now.toEpochMilli()));
  }

  /**
   * Deletes the files under {@code folder} that are not in use and were last touched before then.
   */
  void deleteUnused(String folder, Set<String> inUse, Instant before) throws IOException {
    if (!Files.isDirectory(root.resolve(folder))) {
      return;
    }
    Set<Path> keep = inUse.stream().map(root::resolve).collect(toSet());
    try (Stream<Path> all = Files.walk(root.resolve(folder))) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        if (!keep.contains(file) && file.toFile().lastModified() < before.toEpochMilli()) {
          Files.deleteIfExists(file);
        }
      }
    }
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

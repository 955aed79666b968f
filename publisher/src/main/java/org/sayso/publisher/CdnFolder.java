package org.sayso.publisher;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sayso.core.io.AtomicFiles;

/** The folder that the CDN serves. */
public final class CdnFolder extends CdnStore {
  private static final long serialVersionUID = 1;

  /** A file lock belongs to the whole process, so threads need a lock of their own. */
  private static final Object THREADS = new Object();

  /** As text, since a path can't be sent to Flink's workers. */
  private final String root;

  private final boolean shared;

  public CdnFolder(Path root) {
    this(root, false);
  }

  private CdnFolder(Path root, boolean shared) {
    this.root = root.toString();
    this.shared = shared;
  }

  /** On a volume to which several machines publish. */
  public static CdnFolder shared(Path root) {
    return new CdnFolder(root, true);
  }

  @Override
  public Optional<byte[]> read(String name) throws IOException {
    try {
      return Optional.of(Files.readAllBytes(file(name)));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  @Override
  void write(String name, byte[] bytes) throws IOException {
    AtomicFiles.write(file(name), bytes, staged -> staged.toFile().setReadable(true, false));
    AtomicFiles.syncFolderOf(file(name));
  }

  @Override
  Map<String, Instant> list(String folder) throws IOException {
    if (!Files.isDirectory(file(folder))) {
      return Map.of();
    }
    try (Stream<Path> all = Files.walk(file(folder))) {
      return all.filter(Files::isRegularFile)
          .collect(
              Collectors.toMap(
                  file -> Path.of(root).relativize(file).toString(),
                  file -> Instant.ofEpochMilli(file.toFile().lastModified())));
    }
  }

  @Override
  void touch(Set<String> names, Instant now) {
    names.forEach(name -> file(name).toFile().setLastModified(now.toEpochMilli()));
  }

  @Override
  void delete(String name) throws IOException {
    Files.deleteIfExists(file(name));
  }

  @Override
  boolean isShared() {
    return shared;
  }

  private Path file(String name) {
    return Path.of(root, name);
  }

  @Override
  boolean compareAndSwap(String name, Optional<byte[]> expected, byte[] replacement)
      throws IOException {
    AtomicFiles.createFolder(Path.of(root));
    synchronized (THREADS) {
      try (FileChannel lock =
          FileChannel.open(file(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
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

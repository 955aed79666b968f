package org.sayso.core.io;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Replaces files so that a reader, or a crash, finds the old one or the new one, whole. */
public final class AtomicFiles {
  private static final String STAGED = ".staged";

  /** No write takes this long, so an older staged file was left by a process that died. */
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

  private AtomicFiles() {}

  /** Deletes what killed writers left in the folder. */
  public static void sweep(Path folder) throws IOException {
    long limit = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
    try (DirectoryStream<Path> staged = Files.newDirectoryStream(folder, STAGED + "*")) {
      for (Path file : staged) {
        if (file.toFile().lastModified() < limit) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  public static void write(Path file, byte[] bytes) throws IOException {
    write(file, bytes, staged -> {});
  }

  /**
   * Writes aside, lets {@code check} throw if it dislikes the result, then moves it into place. The
   * file is for its owner alone.
   */
  public static void write(Path file, byte[] bytes, Consumer<Path> check) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    createFolder(folder);
    Path staged = Files.createTempFile(folder, STAGED, null);
    try {
      try (FileChannel channel = FileChannel.open(staged, StandardOpenOption.WRITE)) {
        Channels.newOutputStream(channel).write(bytes);
        channel.force(true);
      }
      check.accept(staged);
      Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(staged);
    }
  }

  /**
   * Makes a {@link #write} outlast a power cut, after which the old file could otherwise be back.
   * It waits for the disk a second time, so it is for files that others come to rely on.
   */
  public static void syncFolderOf(Path file) {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Windows can't open a folder, and some file systems can't sync one. The file is in place.
    }
  }

  public static void deleteTree(Path root) throws IOException {
    if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> all = Files.walk(root)) {
        for (Path path : all.sorted(Comparator.reverseOrder()).collect(toList())) {
          Files.delete(path);
        }
      }
    }
  }

  /** Unlike {@link Files#createDirectories} on Java 17, accepts a link to a folder. */
  public static void createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }
}

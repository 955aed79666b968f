package org.sayso.infra;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.TextFiles;

/** The layout of the stack's folder. */
final class StackFolder {
  private static final int TOKEN_BYTES = 24;

  private final Path root;

  StackFolder(Path root) {
    this.root = root.toAbsolutePath();
  }

  Path cdn() {
    return root.resolve("cdn");
  }

  Path kafka() {
    return root.resolve("kafka");
  }

  Path flink() {
    return root.resolve("flink");
  }

  /** Two stacks on one folder would corrupt it. The lock ends with the process, however it ends. */
  AutoCloseable lock() throws IOException {
    AtomicFiles.createFolder(root);
    FileChannel file =
        FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (!tryLock(file)) {
      file.close();
      throw new BadInputException(root + ": a stack is already running here");
    }
    return file;
  }

  private static boolean tryLock(FileChannel file) throws IOException {
    try {
      return file.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }

  /** Made at the first start, and readable by its owner alone. */
  String publisherToken() {
    Path file = root.resolve("publisher.token");
    if (!Files.exists(file)) {
      byte[] secret = new byte[TOKEN_BYTES];
      new SecureRandom().nextBytes(secret);
      try {
        AtomicFiles.write(file, (Bytes.hex(secret, TOKEN_BYTES) + "\n").getBytes(UTF_8));
      } catch (IOException e) {
        throw BadInputException.of(file, e);
      }
    }
    return TextFiles.parse(file, String::strip);
  }
}

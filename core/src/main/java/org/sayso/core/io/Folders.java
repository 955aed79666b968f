package org.sayso.core.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.Set;
import org.sayso.core.error.BadInputException;

/** Keeps other accounts and other processes out of a folder. */
public final class Folders {
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rwx------");

  private Folders() {}

  /** Creates the folder if need be, and closes it to other accounts where the file system can. */
  public static void makePrivate(Path folder) {
    try {
      AtomicFiles.createFolder(folder);
      PosixFileAttributeView view =
          Files.getFileAttributeView(folder, PosixFileAttributeView.class);
      // A folder that is private already may be on a read-only disk.
      if (view != null && !view.readAttributes().permissions().equals(OWNER_ONLY)) {
        view.setPermissions(OWNER_ONLY);
      }
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }

  /** Locks the file until the channel closes or the process ends. Empty if it is locked already. */
  public static Optional<FileChannel> tryLock(Path lockFile) throws IOException {
    FileChannel channel =
        FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() != null) {
        return Optional.of(channel);
      }
    } catch (OverlappingFileLockException e) {
      // This process holds it, which counts the same.
    }
    channel.close();
    return Optional.empty();
  }
}

package org.sayso.engine.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.sql.Sql;

/** The device's snapshots, a file for each app, apart from the database that holds its teaching. */
public final class SnapshotFolder {
  private final Path folder;
  private final Sql.Opener opener;
  private final Consumer<String> warnings;

  public SnapshotFolder(Path folder, Sql.Opener opener, Consumer<String> warnings) {
    this.folder = folder;
    this.opener = opener;
    this.warnings = warnings;
  }

  /** Asks the app's snapshot. Without a usable one, whatever is on screen must still work. */
  public <T> T read(String packageName, Function<Snapshot, T> question, T otherwise) {
    if (!PackageNames.isValid(packageName) || !Files.exists(file(packageName))) {
      return otherwise;
    }
    try (var snapshot = new Snapshot(opener.openReadOnly(file(packageName)))) {
      return question.apply(snapshot);
    } catch (BadInputException e) {
      warnings.accept(e.getMessage() + "; sync again to replace it");
      return otherwise;
    }
  }

  /** Changes when the app's snapshot does, so that what was read from it can be kept till then. */
  public long stamp(String packageName) {
    return PackageNames.isValid(packageName) ? file(packageName).toFile().lastModified() : 0;
  }

  /** Whether the snapshot in use is the download with this checksum, undamaged since. */
  public boolean holds(String packageName, String downloadSha256) {
    try {
      return new String(Files.readAllBytes(origin(packageName)), UTF_8)
          .equals(originText(downloadSha256, Files.readAllBytes(file(packageName))));
    } catch (IOException e) {
      return false;
    }
  }

  /** Checks the snapshot aside and swaps it in. If this throws, the last good one stays in use. */
  public void install(String packageName, byte[] database, String downloadSha256)
      throws IOException {
    AtomicFiles.write(
        file(packageName),
        database,
        staged -> {
          try (var snapshot = new Snapshot(opener.openReadOnly(staged))) {
            snapshot.check(packageName);
          }
        });
    AtomicFiles.write(origin(packageName), originText(downloadSha256, database).getBytes(UTF_8));
    AtomicFiles.sweep(folder);
  }

  /** For an app whose snapshot the fleet has withdrawn. */
  public void remove(String packageName) throws IOException {
    Files.deleteIfExists(file(packageName));
    Files.deleteIfExists(origin(packageName));
  }

  private static String originText(String downloadSha256, byte[] database) {
    return downloadSha256 + " " + Bytes.sha256(database) + "\n";
  }

  private Path file(String packageName) {
    return folder.resolve(PackageNames.check(packageName) + ".db");
  }

  private Path origin(String packageName) {
    return folder.resolve(PackageNames.check(packageName) + ".sha256");
  }

  @Override
  public String toString() {
    return folder.toString();
  }
}

package org.sayso.sqlite;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.sql.Sql;
import org.sqlite.NativeLibraryNotFoundException;
import org.sqlite.SQLiteConfig;

/** Opens SQLite files with sqlite-jdbc. */
public final class JdbcOpener implements Sql.Opener {
  /** How long to wait for another Sayso process that is writing. */
  private static final int BUSY_MILLIS = 15_000;

  /** Far longer than a device's own writes take. Android waits about as long. */
  private static final int INTERACTIVE_BUSY_MILLIS = 2_000;

  /** sqlite-jdbc writes "[CODE] its own words (SQLite's words)". */
  private static final Pattern SQLITE_WORDS =
      Pattern.compile("^\\[\\w+][^(]*\\((.*)\\)$", Pattern.DOTALL);

  private final boolean interactive;

  public JdbcOpener() {
    this(false);
  }

  private JdbcOpener(boolean interactive) {
    this.interactive = interactive;
  }

  @Override
  public Sql.Opener interactive() {
    return new JdbcOpener(true);
  }

  @Override
  public Sql open(Path file) {
    if (interactive && isFrozen(file)) {
      // Otherwise even a reader needs room for the index of the log.
      return connect(file, "?immutable=1", readOnly());
    }
    try {
      AtomicFiles.createFolder(requireNonNull(file.toAbsolutePath().getParent()));
      if (!Files.exists(file)) {
        createPrivately(file);
      }
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
    var config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
    config.enforceForeignKeys(true);
    // Otherwise each statement of many rows journals to a temporary file outside the home folder.
    config.setTempStore(SQLiteConfig.TempStore.MEMORY);
    return connect(file, "", config);
  }

  /** Nobody can write to it just now, and no log holds a part of it. */
  private static boolean isFrozen(Path file) {
    return Files.exists(file)
        && (isOnAFullDisk(file)
            || !Files.isWritable(requireNonNull(file.toAbsolutePath().getParent())))
        && new File(file + "-wal").length() == 0;
  }

  private static boolean isOnAFullDisk(Path file) {
    return Files.exists(file) && file.toFile().getUsableSpace() == 0;
  }

  /**
   * For its owner alone: it holds screens, or who may upload. SQLite gives its log the same mode.
   */
  private static void createPrivately(Path file) throws IOException {
    var created = file.toFile();
    if (created.createNewFile() && created.setReadable(false, false)) {
      created.setReadable(true, true);
      created.setWritable(false, false);
      created.setWritable(true, true);
    }
  }

  @Override
  public Sql openReadOnly(Path file) {
    return connect(file, "", readOnly());
  }

  private static SQLiteConfig readOnly() {
    var config = new SQLiteConfig();
    config.setReadOnly(true);
    return config;
  }

  private Sql connect(Path file, String options, SQLiteConfig config) {
    config.setBusyTimeout(interactive ? INTERACTIVE_BUSY_MILLIS : BUSY_MILLIS);
    config.setGetGeneratedKeys(false);
    try {
      // As a URI, so that a "?" in a folder's name isn't taken for the start of options.
      return new JdbcSql(
          config.createConnection("jdbc:sqlite:" + file.toUri() + options), e -> failure(file, e));
    } catch (SQLException e) {
      throw e.getCause() instanceof NativeLibraryNotFoundException
          ? notLoaded(file, e)
          : failure(file, e);
    } catch (UnsatisfiedLinkError e) {
      throw notLoaded(file, e);
    }
  }

  private static BadInputException notLoaded(Path file, Throwable cause) {
    return new BadInputException(
        file
            + ": SQLite can't be unpacked and run in "
            + System.getProperty("java.io.tmpdir")
            + ", which may be full",
        cause);
  }

  private static BadInputException failure(Path file, SQLException e) {
    String words = SQLITE_WORDS.matcher(String.valueOf(e.getMessage())).replaceFirst("$1");
    // SQLite calls it an I/O error when there is no room for the index of its log.

    return new BadInputException(
        file + ": " + (isOnAFullDisk(file) ? "the disk is full" : words), e);
  }
}

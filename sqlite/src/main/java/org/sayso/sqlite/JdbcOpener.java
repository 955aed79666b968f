package org.sayso.sqlite;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.sql.Sql;
import org.sqlite.SQLiteConfig;

/** Opens SQLite files with sqlite-jdbc. */
public final class JdbcOpener implements Sql.Opener {
  /** How long to wait for another Sayso process that is writing. */
  private static final int BUSY_MILLIS = 15_000;

  /** sqlite-jdbc writes "[CODE] its own words (SQLite's words)". */
  private static final Pattern SQLITE_WORDS =
      Pattern.compile("^\\[\\w+][^(]*\\((.*)\\)$", Pattern.DOTALL);

  @Override
  public Sql open(Path file) {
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
    return connect(file, config);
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
    var config = new SQLiteConfig();
    config.setReadOnly(true);
    return connect(file, config);
  }

  private static Sql connect(Path file, SQLiteConfig config) {
    config.setBusyTimeout(BUSY_MILLIS);
    config.setGetGeneratedKeys(false);
    try {
      // As a URI, so that a "?" in a folder's name isn't taken for the start of options.
      return new JdbcSql(
          config.createConnection("jdbc:sqlite:" + file.toUri()), e -> failure(file, e));
    } catch (SQLException e) {
      throw failure(file, e);
    }
  }

  private static BadInputException failure(Path file, SQLException e) {
    String words = SQLITE_WORDS.matcher(String.valueOf(e.getMessage())).replaceFirst("$1");
    // SQLite calls it an I/O error when there is no room for the index of its log.
    boolean full = Files.exists(file) && file.toFile().getUsableSpace() == 0;
    return new BadInputException(file + ": " + (full ? "the disk is full" : words), e);
  }
}

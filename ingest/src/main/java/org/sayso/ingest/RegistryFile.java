package org.sayso.ingest;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.AtomicFiles;
import org.sqlite.SQLiteConfig;

/**
 * A SQLite file for many callers at once. Writes that come together share one transaction, and so
 * one wait for the disk. Reads wait for no write.
 */
final class RegistryFile implements AutoCloseable {
  private static final int BUSY_MILLIS = 15_000;
  private static final int CACHE_KIB = 32 << 10;

  interface Work<T> {
    T run(Statements sql) throws SQLException;
  }

  private record Waiting<T>(Work<T> work, CompletableFuture<T> result) {
    /** Returns what tells the caller, once the work is committed. */
    Runnable run(Statements sql) throws SQLException {
      T value = work.run(sql);
      return () -> result.complete(value);
    }
  }

  private final Path file;
  private final Statements writing;
  private final Statements reading;
  private final BlockingQueue<Waiting<?>> waiting = new LinkedBlockingQueue<>();
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(
          task -> {
            var thread = new Thread(task, "registry");
            thread.setDaemon(true);
            return thread;
          });

  RegistryFile(Path file) {
    this.file = file;
    var config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_MILLIS);
    config.setGetGeneratedKeys(false);
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setCacheSize(-CACHE_KIB);
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    try {
      if (!Files.exists(file)) {
        AtomicFiles.write(file, new byte[0]);
      }
      writing = new Statements(config.createConnection("jdbc:sqlite:" + file.toUri()));
      reading = new Statements(config.createConnection("jdbc:sqlite:" + file.toUri()));
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  <T> List<T> read(String sql, Statements.Row<T> row, Object... arguments) {
    synchronized (reading) {
      try {
        return reading.query(sql, row, arguments);
      } catch (SQLException e) {
        throw failure(e);
      }
    }
  }

  /** Returns once the work is on the disk. */
  <T> T write(Work<T> work) {
    try {
      return submit(work).join();
    } catch (CompletionException e) {
      throw (ServiceException) requireNonNull(e.getCause());
    }
  }

  /** Completes once the work is on the disk, on the one thread that all writes need. */
  <T> CompletableFuture<T> submit(Work<T> work) {
    var result = new CompletableFuture<T>();
    waiting.add(new Waiting<>(work, result));
    try {
      writer.execute(this::commitWaiting);
    } catch (RejectedExecutionException e) {
      result.completeExceptionally(new ServiceException(file.getFileName() + " is closed", e));
    }
    return result;
  }

  private void commitWaiting() {
    List<Waiting<?>> batch = new ArrayList<>();
    if (waiting.drainTo(batch) == 0) {
      return;
    }
    try {
      commit(batch).forEach(Runnable::run);
    } catch (Throwable e) {
      batch.forEach(each -> each.result.completeExceptionally(failure(e)));
    }
  }

  private List<Runnable> commit(List<Waiting<?>> batch) throws SQLException {
    List<Runnable> answers = new ArrayList<>();
    synchronized (writing) {
      writing.update("BEGIN IMMEDIATE");
      try {
        for (Waiting<?> each : batch) {
          answers.add(each.run(writing));
        }
        writing.update("COMMIT");
      } catch (SQLException | RuntimeException e) {
        rollBack(e);
        throw e;
      }
    }
    return answers;
  }

  private void rollBack(Exception cause) {
    try {
      writing.update("ROLLBACK");
    } catch (SQLException e) {
      // On a full disk SQLite has rolled back by itself, and the first failure says why.
      cause.addSuppressed(e);
    }
  }

  /** Deleted rows stay in the write-ahead log until this empties it. */
  void scrub() {
    synchronized (writing) {
      try {
        boolean blocked =
            writing.query("PRAGMA wal_checkpoint(TRUNCATE)", row -> row.getBoolean(1)).get(0);
        if (blocked) {
          throw new SQLException("another program keeps it open for reading");
        }
      } catch (SQLException e) {
        throw failure(e);
      }
    }
  }

  private ServiceException failure(Throwable e) {
    return new ServiceException(file.getFileName() + " can't be used: " + e.getMessage(), e);
  }

  @Override
  public void close() {
    writer.shutdown();
    try {
      synchronized (reading) {
        reading.close();
      }
      synchronized (writing) {
        writing.close();
      }
    } catch (SQLException e) {
      throw failure(e);
    }
  }
}

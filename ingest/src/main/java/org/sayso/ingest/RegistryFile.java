package org.sayso.ingest;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.sql.Sql;
import org.sayso.sqlite.JdbcOpener;

/**
 * The registry's SQLite file, for many callers at once. It does group commit: writes that come
 * together share one transaction, and so one wait for the disk. Reads wait for no write.
 */
final class RegistryFile implements AutoCloseable {

  private static final int CACHE_KIB = 32 << 10;

  private record Waiting<T>(Function<Sql, T> work, CompletableFuture<T> result) {
    /** Returns what tells the caller, once the work is committed. */
    Runnable run(Sql sql) {
      T value = work.apply(sql);
      return () -> result.complete(value);
    }
  }

  private final Path file;
  private final Sql writing;
  private final Sql reading;
  private final BlockingQueue<Waiting<?>> waiting = new LinkedBlockingQueue<>();
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(
          new ThreadFactoryBuilder().setNameFormat("registry").setDaemon(true).build());

  RegistryFile(Path file) {
    this.file = file;
    writing = connect();
    reading = connect();
  }

  private Sql connect() {
    try {
      Sql sql = new JdbcOpener().open(file);
      // An acknowledged call must outlast a power cut, or its records could never be erased.
      sql.execute("PRAGMA synchronous = FULL");
      sql.execute("PRAGMA cache_size = -" + CACHE_KIB);
      sql.queryNumber("PRAGMA secure_delete = ON");
      return sql;
    } catch (BadInputException e) {
      throw e.getCause() instanceof IOException ? e : failure(e);
    }
  }

  <T> List<T> read(String sql, Function<Sql.Row, T> row, Object... arguments) {
    synchronized (reading) {
      try {
        return reading.query(sql, row, arguments);
      } catch (BadInputException e) {
        throw failure(e);
      }
    }
  }

  /** Returns once the work is on the disk. */
  <T> T write(Function<Sql, T> work) {
    try {
      return submit(work).join();
    } catch (CompletionException e) {
      throw (ServiceException) requireNonNull(e.getCause());
    }
  }

  /** Completes once the work is on the disk, on the one thread that all writes need. */
  <T> CompletableFuture<T> submit(Function<Sql, T> work) {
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
      List<Runnable> answers = new ArrayList<>();
      synchronized (writing) {
        writing.transaction(() -> batch.forEach(each -> answers.add(each.run(writing))));
      }
      answers.forEach(Runnable::run);
    } catch (Throwable e) {
      batch.forEach(each -> each.result.completeExceptionally(failure(e)));
    }
  }

  /** Deleted rows stay in the write-ahead log until this empties it. */
  void scrub() {
    synchronized (writing) {
      try {
        if (writing.queryNumber("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
          throw new BadInputException("another program keeps it open for reading");
        }
      } catch (BadInputException e) {
        throw failure(e);
      }
    }
  }

  /** Callers are told this, so it has the file's name and SQLite's words, but not the path. */
  private ServiceException failure(Throwable e) {
    Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
    return new ServiceException(file.getFileName() + " can't be used: " + cause.getMessage(), e);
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
    } catch (BadInputException e) {
      throw failure(e);
    }
  }
}

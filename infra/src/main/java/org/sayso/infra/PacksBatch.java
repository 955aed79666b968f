package org.sayso.infra;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiFunction;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.jobs.packs.PackReport;
import org.sayso.jobs.packs.PackSettings;
import org.sayso.jobs.packs.PacksJob;
import org.sayso.lexicon.packs.PackSources;

/** Runs the packs job for a stack's folder, one run at a time across all processes. */
public final class PacksBatch {
  /** Half of the stack's slots; a build is never urgent enough to take them all. */
  private static final int PARALLELISM = Math.min(2, Runtime.getRuntime().availableProcessors());

  /** A file lock belongs to the whole process, so threads need a lock of their own. */
  private static final Object THREADS = new Object();

  private final StackFolder folder;
  private final Path sources;

  private final BiFunction<Path, Boolean, PackSettings> settingsOf;

  public PacksBatch(StackFolder folder, Path sources) {
    this(folder, sources, folder::packSettings);
  }

  /** {@code folder} holds the lock and the report. */
  PacksBatch(StackFolder folder, Path sources, BiFunction<Path, Boolean, PackSettings> settingsOf) {
    this.settingsOf = settingsOf;
    this.folder = folder;
    this.sources = sources.toAbsolutePath().normalize();
  }

  /** {@code waiting} hears if another run has to end first. */
  public PackReport run(boolean allowWorse, Runnable waiting) {
    return run(BatchRunner.apartFrom(folder), allowWorse, waiting);
  }

  PackReport run(BatchRunner flink, boolean allowWorse, Runnable waiting) {
    Instant asked = Instant.now();
    String digest = PackSources.digest(sources);
    synchronized (THREADS) {
      try (FileChannel lock =
          FileChannel.open(
              folder.packsLock(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        if (lock.tryLock() == null) {
          waiting.run();
          lock.lock();
        }
        // The run that this one waited for may have built these very sources.
        boolean done =
            !allowWorse
                && lastReport()
                    .filter(last -> last.finished().isAfter(asked) && last.sources().equals(digest))
                    .isPresent();
        if (!done) {
          PackSettings settings = settingsOf.apply(sources, allowWorse);
          settings.publisher().maintain();
          flink.runToEnd(PacksJob.NAME, env -> PacksJob.define(env, settings, PARALLELISM));
        }
        return lastReport().orElseThrow(() -> new IOException("it left no report"));
      } catch (BadInputException e) {
        throw e;
      } catch (Exception e) {
        throw new ServiceException("the packs job failed: " + Failures.rootCause(e), e);
      }
    }
  }

  Optional<PackReport> lastReport() {
    return PackReport.read(folder.packsReport());
  }
}

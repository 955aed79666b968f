package org.sayso.infra.batch;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sayso.core.io.AtomicFiles;
import org.sayso.fleet.report.ReleaseReport;
import org.sayso.infra.Failures;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.jobs.fleet.FleetJob;
import org.sayso.jobs.fleet.FleetSettings;
import org.sayso.jobs.fleet.StoredEvidence;
import org.sayso.jobs.packs.PackReport;
import org.sayso.jobs.packs.PackSettings;
import org.sayso.jobs.packs.PacksJob;
import org.sayso.jobs.wiki.PageFeed;
import org.sayso.jobs.wiki.WikiJob;
import org.sayso.models.MultilingualEncoder;
import org.sayso.models.store.ModelStore;

/**
 * The local stack or a cluster. Both run the same batch jobs, and differ only in their settings and
 * in how Kafka and Flink are reached.
 */
public abstract class Deployment {
  /** Half of the stack's slots; a build is never urgent enough to take them all. */
  private static final int PACKS_PARALLELISM =
      Math.min(2, Runtime.getRuntime().availableProcessors());

  /** A file lock belongs to the whole process, so threads need a lock of their own. */
  private static final Object PACKS_LOCK = new Object();

  /** Work that needs a running broker. */
  protected interface KafkaWork<T> {
    T on(KafkaAccess kafka) throws Exception;
  }

  protected abstract <T> T withKafka(KafkaWork<T> work) throws Exception;

  protected abstract BatchRunner flink();

  protected abstract FleetSettings fleetSettings();

  protected abstract PackSettings packSettings(
      Path sources, Optional<Path> encoder, boolean allowWorse);

  public abstract Path wikiIndex();

  /** Replaces the signing key with a new one, which the old one endorses. */
  public abstract void rotateKey();

  /** The pack sources that the nightly build uses, if any were named. */
  public Optional<Path> packSources() {
    return Optional.empty();
  }

  /** The fingerprint of the key that signs the manifest now. */
  public String manifestKey() {
    return fleetSettings().publisher().keys().fingerprint();
  }

  /** Builds and publishes every snapshot from the topics, without the stream's state. */
  public void runFleet() {
    FleetSettings settings = fleetSettings();
    run(
        FleetJob.NAME,
        kafka -> {
          settings.publisher().maintain();
          // If the stream publishes an erasure meanwhile, this older view would undo it: run again.
          Set<String> erased;
          do {
            erased = StoredEvidence.erased(kafka);
            flink().runToEnd(FleetJob.NAME, env -> FleetJob.define(env, kafka, settings, true));
          } while (!erased.equals(StoredEvidence.erased(kafka)));
          return true;
        });
  }

  /** See {@link ReleaseReport#of}. */
  public Optional<ReleaseReport> report(String packageName, @Nullable Long versionCode) {
    int k = fleetSettings().k();
    return run(
        FleetJob.NAME,
        kafka -> ReleaseReport.of(StoredEvidence.of(packageName, kafka), k, versionCode));
  }

  /** Indexes the folder's changes. The index has one writer, so the stream must not be running. */
  public void runWiki(Path wiki, Consumer<String> warnings) {
    Path index = wikiIndex();
    run(
        WikiJob.NAME,
        kafka -> {
          PageFeed.sendOnce(kafka, wiki, index, warnings);
          flink().runToEnd(WikiJob.NAME, env -> WikiJob.define(env, kafka, index, true));
          return true;
        });
  }

  /**
   * Builds the language packs, one run at a time across all processes. On a cluster, {@code
   * sources} and the models must be at the same path on Flink's machines.
   *
   * @param waiting called if another run has to end first
   */
  public PackReport runPacks(
      Path sources, ModelStore models, boolean allowWorse, Runnable waiting) {
    PackSettings settings =
        packSettings(
            sources.toAbsolutePath().normalize(), MultilingualEncoder.findIn(models), allowWorse);
    return Failures.explainedAs("the packs job failed", () -> buildPacks(settings, waiting));
  }

  private PackReport buildPacks(PackSettings settings, Runnable waiting) throws Exception {
    Instant asked = Instant.now();
    String digest = settings.digest();
    Path report = Path.of(settings.reportFile());
    AtomicFiles.createFolder(requireNonNull(report.getParent()));
    synchronized (PACKS_LOCK) {
      try (var lock = FileChannel.open(report.resolveSibling("packs.lock"), CREATE, WRITE)) {
        if (lock.tryLock() == null) {
          waiting.run();
          lock.lock();
        }
        boolean builtWhileWaiting =
            PackReport.read(report)
                .filter(last -> last.finished().isAfter(asked) && last.sources().equals(digest))
                .isPresent();
        if (settings.allowWorse() || !builtWhileWaiting) {
          settings.publisher().maintain();
          flink().runToEnd(PacksJob.NAME, env -> PacksJob.define(env, settings, PACKS_PARALLELISM));
        }
        return PackReport.read(report).orElseThrow(() -> new IOException("it left no report"));
      }
    }
  }

  protected final <T> T run(String job, KafkaWork<T> work) {
    return Failures.explainedAs("the " + job + " job failed", () -> withKafka(work));
  }
}

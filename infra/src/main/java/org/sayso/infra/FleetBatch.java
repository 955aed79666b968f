package org.sayso.infra;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.fleet.report.ReleaseReport;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.jobs.fleet.Erasures;
import org.sayso.jobs.fleet.FleetJob;
import org.sayso.jobs.fleet.FleetSettings;
import org.sayso.jobs.fleet.StoredEvidence;

/**
 * Works from a stack's topics, without the running job's state. {@code runningKafka} is the stack's
 * broker if it is up. If not, one runs for the while.
 */
public final class FleetBatch {
  private FleetBatch() {}

  /** Builds and publishes every snapshot anew. */
  public static void run(StackFolder folder, Optional<String> runningKafka) {
    StackKafka.lend(
        FleetJob.NAME,
        folder,
        runningKafka,
        kafka -> {
          run(BatchRunner.apartFrom(folder), kafka, folder.fleetSettings());
          return true;
        });
  }

  /** See {@link ReleaseReport#of}. */
  public static Optional<ReleaseReport> report(
      StackFolder folder,
      Optional<String> runningKafka,
      String packageName,
      @Nullable Long versionCode) {
    int k = folder.fleetSettings().k();
    return StackKafka.lend(
        FleetJob.NAME,
        folder,
        runningKafka,
        kafka -> ReleaseReport.of(StoredEvidence.of(packageName, kafka), k, versionCode));
  }

  static void run(BatchRunner flink, KafkaAccess kafka, FleetSettings settings) throws Exception {
    settings.publisher().maintain();
    // An erasure that the running job publishes meanwhile must not be undone by this older view.
    Set<String> erased;
    do {
      erased = Erasures.subjects(kafka);
      flink.runToEnd(FleetJob.NAME, env -> FleetJob.define(env, kafka, settings, true));
    } while (!erased.equals(Erasures.subjects(kafka)));
  }
}

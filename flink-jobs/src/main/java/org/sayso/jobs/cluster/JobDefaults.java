package org.sayso.jobs.cluster;

import java.util.Map;

/** What the jobs ask of Flink, in the local stack and on a cluster alike. */
public final class JobDefaults {
  public static final Map<String, String> FLINK =
      Map.of(
          "pipeline.generic-types", "false",
          "state.backend.type", "rocksdb",
          // A deleted entry stays in RocksDB's files until it is compacted with its deletion. Only
          // in this style does the periodic compaction take all files together.
          "state.backend.rocksdb.compaction.style", "UNIVERSAL",
          // Under a day, so that each midnight finds the files of the last one due.
          "state.backend.rocksdb.compaction.filter.periodic-compaction-time", "20h",
          "execution.checkpointing.incremental", "true",
          "execution.checkpointing.externalized-checkpoint-retention", "RETAIN_ON_CANCELLATION",
          // A stream outlasts any outage of Kafka, the store or the checkpoints' disk.
          "restart-strategy.type", "exponential-delay",
          "restart-strategy.exponential-delay.max-backoff", "15s");

  private JobDefaults() {}
}

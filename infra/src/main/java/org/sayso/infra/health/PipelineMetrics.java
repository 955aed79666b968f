package org.sayso.infra.health;

import io.prometheus.metrics.model.registry.MultiCollector;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.CounterSnapshot.CounterDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.ingest.kafka.Topics;
import org.sayso.publisher.CdnStore;
import org.sayso.publisher.Publisher;

/** Lag, rejects and the age of what is published, read anew at each scrape. */
public final class PipelineMetrics implements MultiCollector {
  private final TopicMonitor topics;
  private final CdnStore store;
  private final Clock clock;
  private Map<String, Manifest.Entry> snapshots = Map.of();
  private @Nullable Instant snapshotsChanged;

  public PipelineMetrics(TopicMonitor topics, CdnStore store, Clock clock) {
    this.topics = topics;
    this.store = store;
    this.clock = clock;
  }

  @Override
  public synchronized MetricSnapshots collect() {
    MetricSnapshots.Builder all = MetricSnapshots.builder();
    Optional<TopicMonitor.Reading> reading = topics.read();
    all.metricSnapshot(
        gauge("sayso_kafka_up", "Whether Kafka answered", reading.isPresent() ? 1 : 0));
    reading.ifPresent(found -> addTopics(all, found));
    Optional<SignedManifest> manifest = manifest();
    all.metricSnapshot(
        gauge(
            "sayso_store_up", "Whether the manifest could be read", manifest.isPresent() ? 1 : 0));
    manifest.ifPresent(found -> addPublished(all, found));
    return all.build();
  }

  private Optional<SignedManifest> manifest() {
    try {
      return store.manifest();
    } catch (IOException | BadInputException e) {
      return Optional.empty();
    }
  }

  private static void addTopics(MetricSnapshots.Builder all, TopicMonitor.Reading reading) {
    var records =
        CounterSnapshot.builder().name("sayso_records").help("Records that ingest has written");
    var lag =
        GaugeSnapshot.builder()
            .name("sayso_fleet_lag_records")
            .help("Records in no checkpoint of the fleet job yet");
    reading
        .lag()
        .forEach(
            (topic, behind) -> {
              Labels labels = Labels.of("topic", topic);
              lag.dataPoint(
                  GaugeDataPointSnapshot.builder()
                      .labels(labels)
                      .value(behind.doubleValue())
                      .build());
              records.dataPoint(count(reading, topic).labels(labels).build());
            });
    all.metricSnapshot(records.build()).metricSnapshot(lag.build());
    all.metricSnapshot(
        CounterSnapshot.builder()
            .name("sayso_rejects")
            .help("Records that a job could not use")
            .dataPoint(count(reading, Topics.REJECTS).build())
            .build());
  }

  private static CounterDataPointSnapshot.Builder count(
      TopicMonitor.Reading reading, String topic) {
    return CounterDataPointSnapshot.builder()
        .value(reading.written().getOrDefault(topic, 0L).doubleValue());
  }

  private void addPublished(MetricSnapshots.Builder all, SignedManifest signed) {
    // A manifest is signed anew for packs and for its age too, which says nothing of snapshots.
    if (snapshotsChanged == null || !snapshots.equals(signed.unverified().snapshots())) {
      snapshots = signed.unverified().snapshots();
      snapshotsChanged = signed.expiry().minus(Publisher.VALID_FOR);
    }
    Instant now = clock.instant();
    all.metricSnapshot(gauge("sayso_snapshots", "Apps with a snapshot", snapshots.size()));
    all.metricSnapshot(
        gauge(
            "sayso_snapshot_age_seconds",
            "Since a snapshot last changed",
            Duration.between(snapshotsChanged, now).toSeconds()));
    all.metricSnapshot(
        gauge(
            "sayso_manifest_valid_seconds",
            "Until devices refuse the manifest",
            Duration.between(now, signed.expiry()).toSeconds()));
  }

  private static GaugeSnapshot gauge(String name, String help, long value) {
    return GaugeSnapshot.builder()
        .name(name)
        .help(help)
        .dataPoint(GaugeDataPointSnapshot.builder().value((double) value).build())
        .build();
  }
}

package org.sayso.ingest;

import com.google.common.collect.Maps;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.sayso.core.wire.Sightings;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.TopicScan;
import org.sayso.ingest.kafka.Topics;

/**
 * Holds the sightings topic to its deadlines, which Kafka's settings alone don't when it is quiet.
 *
 * <ul>
 *   <li>Kafka deletes a segment by its newest record, and compaction merges small segments, so an
 *       old record can live on beside new ones. Each that is too old gets a tombstone.
 *   <li>Kafka never compacts the segment that it is writing, and closes one only when a later
 *       record comes. A quiet partition gets a tombstone that erases nothing.
 * </ul>
 */
final class SightingsUpkeep implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(SightingsUpkeep.class.getName());

  /** Often, so that a run that finds Kafka down is soon made up for. */
  private static final Duration EVERY = Duration.ofMinutes(10);

  /** With the half day that a segment stays open, this keeps an erasure well under a day. */
  private static final Duration QUIET_AFTER = Duration.ofHours(6);

  private static final String NO_RECORDS_KEY = "none";

  /** Bounds the memory that a long backlog takes. */
  private static final int TOMBSTONES_AT_ONCE = 10_000;

  private final KafkaAccess kafka;
  private final KafkaLog log;
  private final Registry registry;
  private final Clock clock;
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

  /** Not saved: after a restart, what Kafka has not yet compacted gets a second tombstone. */
  private final Map<TopicPartition, Long> expiredUpTo = new HashMap<>();

  /** Runs at once, and then in the background until closed. */
  SightingsUpkeep(KafkaAccess kafka, KafkaLog log, Registry registry, Clock clock) {
    this.kafka = kafka;
    this.log = log;
    this.registry = registry;
    this.clock = clock;
    var unused = timer.scheduleWithFixedDelay(this::run, 0, EVERY.toSeconds(), TimeUnit.SECONDS);
  }

  private void run() {
    long now = clock.millis();
    long oldestKept = now - Sightings.KEPT.toMillis();
    try (KafkaConsumer<String, byte[]> consumer = TopicScan.open(kafka, Topics.SIGHTINGS)) {
      expire(consumer, oldestKept, now);
      // Only now, since until then a device that asks to be forgotten needs these keys.
      registry.dropWritesBefore(oldestKept);
      closeQuietSegments(consumer, now);
    } catch (RuntimeException e) {
      if (!timer.isShutdown()) {
        LOG.log(Level.WARNING, "Old and erased sightings could not be cleared from Kafka", e);
      }
    }
  }

  private void expire(KafkaConsumer<String, byte[]> consumer, long oldestKept, long now) {
    Map<TopicPartition, Long> ends = new HashMap<>(consumer.endOffsets(consumer.assignment()));
    ends.putAll(firstOffsetsSince(consumer, oldestKept));
    expiredUpTo.forEach(consumer::seek);
    List<ProducerRecord<String, byte[]>> tombstones = new ArrayList<>();
    TopicScan.readUpTo(
        consumer,
        ends,
        record -> {
          if (record.value() != null) {
            tombstones.add(tombstone(record.partition(), record.key(), now));
          }
          if (tombstones.size() == TOMBSTONES_AT_ONCE) {
            log.append(tombstones).join();
            tombstones.clear();
          }
        });
    log.append(tombstones).join();
    expiredUpTo.putAll(ends);
  }

  private void closeQuietSegments(KafkaConsumer<String, byte[]> consumer, long now) {
    Map<TopicPartition, Long> quiet = new HashMap<>(consumer.endOffsets(consumer.assignment()));
    quiet.values().removeIf(end -> end == 0);
    quiet.keySet().removeAll(firstOffsetsSince(consumer, now - QUIET_AFTER.toMillis()).keySet());
    log.append(
            quiet.keySet().stream()
                .map(each -> tombstone(each.partition(), NO_RECORDS_KEY, now))
                .toList())
        .join();
  }

  /** Leaves out the partitions that have no record as new as that. */
  private static Map<TopicPartition, Long> firstOffsetsSince(
      KafkaConsumer<String, byte[]> consumer, long time) {
    Map<TopicPartition, Long> offsets = new HashMap<>();
    consumer
        .offsetsForTimes(Maps.toMap(consumer.assignment(), partition -> time))
        .forEach(
            (partition, first) -> {
              if (first != null) {
                offsets.put(partition, first.offset());
              }
            });
    return offsets;
  }

  private static ProducerRecord<String, byte[]> tombstone(int partition, String key, long now) {
    return new ProducerRecord<>(Topics.SIGHTINGS, partition, now, key, (byte[]) null);
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}

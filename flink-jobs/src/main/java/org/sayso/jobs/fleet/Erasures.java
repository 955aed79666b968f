package org.sayso.jobs.fleet;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.sayso.core.error.ServiceException;
import org.sayso.core.wire.Topics;

/**
 * Reads the erasures before the job starts. Topics are read side by side, so a replay could
 * otherwise publish a forgotten device's screens before it got to that device's erasure.
 */
public final class Erasures {
  private static final Duration GIVE_UP_AFTER = Duration.ofMinutes(1);
  private static final Duration POLL = Duration.ofMillis(100);

  private Erasures() {}

  /** The pseudonyms and digests that they name. */
  public static Set<String> subjects(String kafka) {
    Set<String> subjects = new HashSet<>();
    try (var consumer =
        new KafkaConsumer<>(
            Map.<String, Object>of("bootstrap.servers", kafka, "enable.metrics.push", false),
            new StringDeserializer(),
            new ByteArrayDeserializer())) {
      List<TopicPartition> partitions =
          consumer.partitionsFor(Topics.ERASURES).stream()
              .map(partition -> new TopicPartition(Topics.ERASURES, partition.partition()))
              .toList();
      consumer.assign(partitions);
      consumer.seekToBeginning(partitions);
      Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
      long deadline = System.nanoTime() + GIVE_UP_AFTER.toNanos();
      while (ends.entrySet().stream()
          .anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
        if (System.nanoTime() - deadline > 0) {
          throw new ServiceException(kafka + ": the erasures could not be read");
        }
        consumer.poll(POLL).forEach(record -> subjects.add(String.valueOf(record.key())));
      }
    }
    return subjects;
  }
}

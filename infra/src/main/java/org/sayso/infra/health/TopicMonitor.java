package org.sayso.infra.health;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsOptions;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;
import org.sayso.jobs.fleet.FleetJob;

/**
 * Reads the topics' sizes and the fleet job's lag from Kafka, so it works while the job is down.
 */
public final class TopicMonitor implements AutoCloseable {
  /** The four requests together stay within Prometheus's usual scrape timeout of ten seconds. */
  private static final int TIMEOUT_MILLIS = 2_000;

  /**
   * Both by topic.
   *
   * @param written every record there has ever been
   * @param lag the records that are in none of the fleet job's checkpoints yet
   */
  public record Reading(Map<String, Long> written, Map<String, Long> lag) {}

  private final Admin admin;

  public TopicMonitor(KafkaAccess kafka) {
    admin = Admin.create(kafka.properties());
  }

  /** Nothing if Kafka doesn't answer. */
  public Optional<Reading> read() {
    try {
      return Optional.of(ask());
    } catch (ExecutionException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  private Reading ask() throws ExecutionException, InterruptedException {
    List<TopicPartition> partitions = partitions();
    Map<TopicPartition, OffsetAndMetadata> done =
        admin
            .listConsumerGroupOffsets(
                FleetJob.GROUP, new ListConsumerGroupOffsetsOptions().timeoutMs(TIMEOUT_MILLIS))
            .partitionsToOffsetAndMetadata()
            .get();
    Map<TopicPartition, Long> starts = offsets(partitions, OffsetSpec.earliest());
    var reading = new Reading(new TreeMap<>(), new TreeMap<>());
    offsets(partitions, OffsetSpec.latest())
        .forEach(
            (partition, end) -> {
              reading.written.merge(partition.topic(), end, Long::sum);
              if (!partition.topic().equals(Topics.REJECTS)) {
                OffsetAndMetadata committed = done.get(partition);
                long from =
                    Math.max(
                        starts.getOrDefault(partition, 0L),
                        committed == null ? 0 : committed.offset());
                reading.lag.merge(partition.topic(), end - from, Long::sum);
              }
            });
    return reading;
  }

  private List<TopicPartition> partitions() throws ExecutionException, InterruptedException {
    List<TopicPartition> partitions = new ArrayList<>();
    var names = List.of(Topics.SCRAPES, Topics.SIGHTINGS, Topics.ERASURES, Topics.REJECTS);
    for (TopicDescription topic :
        admin
            .describeTopics(names, new DescribeTopicsOptions().timeoutMs(TIMEOUT_MILLIS))
            .allTopicNames()
            .get()
            .values()) {
      topic
          .partitions()
          .forEach(each -> partitions.add(new TopicPartition(topic.name(), each.partition())));
    }
    return partitions;
  }

  private Map<TopicPartition, Long> offsets(List<TopicPartition> partitions, OffsetSpec which)
      throws ExecutionException, InterruptedException {
    Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
    partitions.forEach(partition -> asked.put(partition, which));
    Map<TopicPartition, Long> offsets = new HashMap<>();
    admin
        .listOffsets(asked, new ListOffsetsOptions().timeoutMs(TIMEOUT_MILLIS))
        .all()
        .get()
        .forEach((partition, found) -> offsets.put(partition, found.offset()));
    return offsets;
  }

  @Override
  public void close() {
    admin.close(Duration.ZERO);
  }
}

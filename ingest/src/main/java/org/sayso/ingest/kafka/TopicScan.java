package org.sayso.ingest.kafka;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.sayso.core.error.ServiceException;

/** Reads a topic, outside any job, up to where it ends now. */
public final class TopicScan {
  private static final Duration GIVE_UP_AFTER_SILENCE = Duration.ofMinutes(1);
  private static final Duration POLL = Duration.ofMillis(100);

  private TopicScan() {}

  public static void read(
      KafkaAccess kafka, String topic, Consumer<ConsumerRecord<String, byte[]>> reader) {
    try (var consumer =
        new KafkaConsumer<>(
            kafka.properties(), new StringDeserializer(), new ByteArrayDeserializer())) {
      List<TopicPartition> partitions =
          consumer.partitionsFor(topic).stream()
              .map(partition -> new TopicPartition(topic, partition.partition()))
              .toList();
      consumer.assign(partitions);
      consumer.seekToBeginning(partitions);
      Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
      long lastHeard = System.nanoTime();
      while (ends.entrySet().stream()
          .anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
        if (System.nanoTime() - lastHeard > GIVE_UP_AFTER_SILENCE.toNanos()) {
          throw new ServiceException(kafka + ": " + topic + " could not be read");
        }
        for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL)) {
          reader.accept(record);
          lastHeard = System.nanoTime();
        }
      }
    }
  }
}

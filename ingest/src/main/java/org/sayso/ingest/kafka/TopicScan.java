package org.sayso.ingest.kafka;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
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
    try (var consumer = open(kafka, topic)) {
      readUpTo(consumer, consumer.endOffsets(consumer.assignment()), reader);
    }
  }

  /** A consumer of all the topic's partitions, at their start. */
  public static KafkaConsumer<String, byte[]> open(KafkaAccess kafka, String topic) {
    Properties properties = kafka.properties();
    properties.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
    var consumer =
        new KafkaConsumer<>(properties, new StringDeserializer(), new ByteArrayDeserializer());
    try {
      consumer.assign(
          consumer.partitionsFor(topic).stream()
              .map(partition -> new TopicPartition(topic, partition.partition()))
              .toList());
      consumer.seekToBeginning(consumer.assignment());
      return consumer;
    } catch (RuntimeException e) {
      consumer.close();
      throw e;
    }
  }

  /**
   * Reads each partition from the consumer's position to just before its offset in {@code ends}.
   */
  public static void readUpTo(
      KafkaConsumer<String, byte[]> consumer,
      Map<TopicPartition, Long> ends,
      Consumer<ConsumerRecord<String, byte[]>> reader) {
    long lastHeard = System.nanoTime();
    while (true) {
      ends.forEach(
          (partition, end) -> {
            if (consumer.position(partition) >= end) {
              consumer.pause(List.of(partition));
            }
          });
      if (consumer.paused().containsAll(ends.keySet())) {
        return;
      }
      if (System.nanoTime() - lastHeard > GIVE_UP_AFTER_SILENCE.toNanos()) {
        throw new ServiceException("Kafka's " + ends.keySet() + " could not be read");
      }
      for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL)) {
        if (record.offset()
            < ends.getOrDefault(new TopicPartition(record.topic(), record.partition()), 0L)) {
          reader.accept(record);
        }
        lastHeard = System.nanoTime();
      }
    }
  }
}

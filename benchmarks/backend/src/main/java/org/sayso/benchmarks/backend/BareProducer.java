package org.sayso.benchmarks.backend;

import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.sayso.core.error.ServiceException;
import org.sayso.ingest.kafka.KafkaAccess;

/**
 * Ingest's baseline: a producer with its acks and compression, which has nothing to do but send.
 */
final class BareProducer implements AutoCloseable {
  private final Producer<String, byte[]> producer;
  private final String topic;

  BareProducer(KafkaAccess kafka, String topic) {
    this.topic = topic;
    Properties settings = kafka.properties();
    settings.setProperty(ProducerConfig.ACKS_CONFIG, "all");
    settings.setProperty(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
    producer = new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer());
  }

  /** Sends all values under their keys without waiting, and then waits for the broker once. */
  Duration time(Map<String, byte[]> records) {
    var failure = new AtomicReference<Exception>();
    long start = System.nanoTime();
    records.forEach(
        (key, value) -> {
          var unused =
              producer.send(
                  new ProducerRecord<>(topic, key, value),
                  (place, e) -> failure.compareAndSet(null, e));
        });
    producer.flush();
    Duration taken = Duration.ofNanos(System.nanoTime() - start);
    Exception failed = failure.get();
    if (failed != null) {
      throw new ServiceException("Kafka did not take the baseline's records", failed);
    }
    return taken;
  }

  @Override
  public void close() {
    producer.close();
  }
}

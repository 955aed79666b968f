package org.sayso.ingest;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.sayso.core.error.ServiceException;
import org.sayso.core.wire.Topics;
import org.sayso.proto.Receipt;
import org.sayso.proto.ScrapeRecord;

/** Appends to the scrapes topic. */
final class ScrapeLog implements AutoCloseable {
  /** Well inside a client's deadline, so that it hears "try later" and not silence. */
  private static final int GIVE_UP_MILLIS = 10_000;

  private final Producer<String, byte[]> producer;

  ScrapeLog(String kafka) {
    producer =
        new KafkaProducer<>(
            Map.of(
                ProducerConfig.BOOTSTRAP_SERVERS_CONFIG,
                kafka,
                ProducerConfig.ACKS_CONFIG,
                "all",
                ProducerConfig.COMPRESSION_TYPE_CONFIG,
                "lz4",
                ProducerConfig.ENABLE_METRICS_PUSH_CONFIG,
                false,
                ProducerConfig.MAX_BLOCK_MS_CONFIG,
                GIVE_UP_MILLIS / 2,
                ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG,
                GIVE_UP_MILLIS / 2,
                ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG,
                GIVE_UP_MILLIS),
            new StringSerializer(),
            new ByteArraySerializer());
  }

  /** Returns once every in-sync replica has every record. */
  List<Receipt> append(List<ScrapeRecord> records) {
    try {
      List<Future<RecordMetadata>> sent = new ArrayList<>();
      for (ScrapeRecord record : records) {
        Future<RecordMetadata> sending =
            producer.send(
                new ProducerRecord<>(
                    Topics.SCRAPES,
                    null,
                    record.getReceivedAt(),
                    record.getScrape().getPackageName(),
                    record.toByteArray()));
        if (sending.isDone()) {
          // With no broker each send blocks and then fails, so stop at the first.
          sending.get();
        }
        sent.add(sending);
      }
      List<Receipt> receipts = new ArrayList<>();
      for (int i = 0; i < records.size(); i++) {
        RecordMetadata place = sent.get(i).get();
        receipts.add(
            Receipt.newBuilder()
                .setPackageName(records.get(i).getScrape().getPackageName())
                .setPartition(place.partition())
                .setOffset(place.offset())
                .build());
      }
      return receipts;
    } catch (ExecutionException | KafkaException e) {
      throw new ServiceException("Kafka did not take the records; try again later", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ServiceException("ingest is stopping; try again later", e);
    }
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(1));
  }
}

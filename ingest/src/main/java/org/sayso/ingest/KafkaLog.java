package org.sayso.ingest;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.sayso.core.error.ServiceException;
import org.sayso.ingest.kafka.KafkaAccess;

/** Appends to the topics. */
final class KafkaLog implements AutoCloseable {
  /** Well inside a client's deadline, so that it hears "try later" and not silence. */
  private static final int GIVE_UP_MILLIS = 10_000;

  private static final int PROBE_MILLIS = 1_000;

  private final Producer<String, byte[]> producer;
  private final Admin admin;

  /** A send can block, and several threads would only contend for the producer's batches. */
  private final ExecutorService sender = Executors.newSingleThreadExecutor();

  KafkaLog(KafkaAccess kafka) {
    Properties properties = kafka.properties();
    properties.put(ProducerConfig.ACKS_CONFIG, "all");
    properties.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
    properties.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, GIVE_UP_MILLIS / 2);
    properties.put(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, GIVE_UP_MILLIS / 2);
    properties.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, GIVE_UP_MILLIS);
    producer = new KafkaProducer<>(properties, new StringSerializer(), new ByteArraySerializer());
    admin = Admin.create(kafka.properties());
  }

  /** Gives where each record went, once every in-sync replica has them all. Never blocks. */
  CompletableFuture<List<RecordMetadata>> append(List<ProducerRecord<String, byte[]>> records) {
    long asked = System.nanoTime();
    return CompletableFuture.completedFuture(records)
        .thenComposeAsync(all -> send(all, asked), sender)
        .exceptionally(
            failure -> {
              throw new ServiceException(
                  "Kafka did not take the records; try again later", failure);
            });
  }

  private CompletableFuture<List<RecordMetadata>> send(
      List<ProducerRecord<String, byte[]>> records, long asked) {
    // With no broker each send blocks and then fails, so neither calls nor records wait in line.
    if (System.nanoTime() - asked > TimeUnit.MILLISECONDS.toNanos(GIVE_UP_MILLIS / 2)) {
      return CompletableFuture.failedFuture(new TimeoutException());
    }
    List<CompletableFuture<RecordMetadata>> sends = new ArrayList<>();
    for (ProducerRecord<String, byte[]> record : records) {
      var sent = new CompletableFuture<RecordMetadata>();
      var unused =
          producer.send(
              record,
              (place, failure) -> {
                if (failure == null) {
                  sent.complete(place);
                } else {
                  sent.completeExceptionally(failure);
                }
              });
      sends.add(sent);
      if (sent.isCompletedExceptionally()) {
        break;
      }
    }
    return CompletableFuture.allOf(sends.toArray(CompletableFuture<?>[]::new))
        .thenApply(done -> sends.stream().map(CompletableFuture::join).toList());
  }

  CompletionStage<Boolean> isReachable() {
    return admin
        .describeCluster(new DescribeClusterOptions().timeoutMs(PROBE_MILLIS))
        .nodes()
        .toCompletionStage()
        .handle((nodes, failure) -> failure == null);
  }

  @Override
  public void close() {
    sender.shutdownNow();
    admin.close(Duration.ZERO);
    producer.close(Duration.ofSeconds(1));
  }
}

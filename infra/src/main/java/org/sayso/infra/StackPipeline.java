package org.sayso.infra;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.InvalidProtocolBufferException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.fleet.Evidence;
import org.sayso.infra.console.Pipeline;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;
import org.sayso.jobs.fleet.StoredEvidence;
import org.sayso.jobs.packs.PackReport;
import org.sayso.jobs.topic.TopicScan;
import org.sayso.proto.Erasure;

/** A running stack, reached by the addresses that anyone else would use. */
record StackPipeline(
    String ingest, String cdn, KafkaAccess kafka, String flink, int k, Path packsReport)
    implements Pipeline {
  /** Someone is waiting for the page. */
  private static final int VETO_MILLIS = 10_000;

  @Override
  public List<Check> health() {
    return new StackHealth(this).checks();
  }

  SignedManifest signedManifest() {
    try {
      return SignedManifest.parse(Fetch.bytes(cdn + "/" + Manifest.FILE_NAME));
    } catch (BadInputException e) {
      throw new ServiceException("the manifest is damaged", e);
    }
  }

  @Override
  public Manifest manifest() {
    return signedManifest().unverified();
  }

  @Override
  public byte[] snapshot(Manifest.Entry entry) {
    return Fetch.bytes(cdn + "/" + entry.url());
  }

  @Override
  public Evidence evidence(String packageName) {
    try {
      return StoredEvidence.of(packageName, kafka);
    } catch (InvalidProtocolBufferException | KafkaException e) {
      throw new ServiceException("the topics can't be read", e);
    }
  }

  @Override
  public Optional<PackReport> packs() {
    return PackReport.read(packsReport);
  }

  @Override
  public void rejects(Consumer<String> note) {
    try {
      TopicScan.read(
          kafka,
          Topics.REJECTS,
          record ->
              Optional.ofNullable(record.value())
                  .ifPresent(value -> note.accept(new String(value, UTF_8))));
    } catch (KafkaException e) {
      throw new ServiceException(Topics.REJECTS + " can't be read", e);
    }
  }

  @Override
  public void veto(String packageName, String digest) {
    Properties settings = kafka.properties();
    settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, VETO_MILLIS);
    settings.put(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, VETO_MILLIS / 2);
    settings.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, VETO_MILLIS);
    Erasure erasure = Erasure.newBuilder().setPackageName(packageName).setSubject(digest).build();
    try (var producer =
        new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer())) {
      producer.send(new ProducerRecord<>(Topics.ERASURES, digest, erasure.toByteArray())).get();
    } catch (ExecutionException | KafkaException e) {
      throw new ServiceException("Kafka did not confirm the veto", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ServiceException("the stack is stopping", e);
    }
  }
}

package org.sayso.infra.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.InvalidProtocolBufferException;
import java.io.FileNotFoundException;
import java.io.IOException;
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
import org.sayso.infra.health.StackHealth;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.TopicScan;
import org.sayso.ingest.kafka.Topics;
import org.sayso.jobs.fleet.FleetSettings;
import org.sayso.jobs.fleet.StoredEvidence;
import org.sayso.jobs.packs.PackReport;
import org.sayso.proto.Erasure;

/** The running stack, as the console sees it. */
record StackPipeline(StackHealth parts, KafkaAccess kafka, FleetSettings settings, Path packsReport)
    implements Pipeline {
  /** Someone is waiting for the page. */
  private static final int VETO_MILLIS = 10_000;

  @Override
  public List<Check> health() {
    return parts.checks();
  }

  @Override
  public int k() {
    return settings.k();
  }

  @Override
  public Manifest manifest() {
    try {
      return SignedManifest.parse(published(Manifest.FILE_NAME)).unverified();
    } catch (BadInputException e) {
      throw new ServiceException("the manifest is damaged", e);
    }
  }

  @Override
  public byte[] snapshot(Manifest.Entry entry) {
    return published(entry.url());
  }

  private byte[] published(String name) {
    try {
      return settings.publisher().store().read(name).orElseThrow(FileNotFoundException::new);
    } catch (IOException e) {
      throw new ServiceException(name + " can't be read", e);
    }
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

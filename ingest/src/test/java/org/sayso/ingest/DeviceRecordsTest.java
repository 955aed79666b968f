package org.sayso.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.error.ServiceException;
import org.sayso.core.fixture.Daemon;
import org.sayso.ingest.kafka.Topics;

class DeviceRecordsTest {
  private static final String APP = "org.example.diary";
  private static final String KEY = "5a".repeat(16);
  private static final List<ProducerRecord<String, byte[]>> SIGHTING =
      List.of(new ProducerRecord<>(Topics.SIGHTINGS, KEY, new byte[] {1}));

  @TempDir Path folder;
  private Registry registry;
  private Caller device;

  /** What Kafka took, in order. */
  private final List<String> log = new CopyOnWriteArrayList<>();

  @BeforeEach
  void enrol() {
    registry = new Registry(folder.resolve("registry.db"));
    device = registry.enrol(registry.invite(1)).flatMap(registry::identify).orElseThrow();
  }

  @AfterEach
  void close() {
    registry.close();
  }

  private CompletableFuture<Boolean> take(List<ProducerRecord<String, byte[]>> records) {
    records.forEach(
        record -> log.add(record.topic() + (record.value() == null ? " tombstone" : "")));
    return CompletableFuture.completedFuture(true);
  }

  @Test
  void aWriteThatIsOnItsWayToKafkaGetsThereBeforeItsTombstone() throws Exception {
    var network = new CompletableFuture<Void>();
    var records =
        new DeviceRecords(
            registry,
            batch ->
                batch.equals(SIGHTING) ? network.thenCompose(through -> take(batch)) : take(batch));
    CompletableFuture<Boolean> written = records.write(device, Set.of(APP), SIGHTING, 0);

    CompletableFuture<Void> erased = CompletableFuture.runAsync(() -> records.erase(device, 0));
    Daemon.await(
        "the token to be retired",
        () -> registry.identify(device.token()).orElseThrow().role() == Caller.Role.FORMER_DEVICE);
    network.complete(null);
    erased.join();

    assertThat(written.join()).isTrue();
    assertThat(records.write(device, Set.of(APP), SIGHTING, 0).join()).isFalse();
    assertThat(log)
        .containsExactly(Topics.SIGHTINGS, Topics.ERASURES, Topics.SIGHTINGS + " tombstone");
  }

  @Test
  void whatKafkaMayHaveTakenInAnOutageIsErasedOnceItIsBack() {
    var down =
        new DeviceRecords(
            registry, batch -> CompletableFuture.failedFuture(new ServiceException("down")));
    assertThatThrownBy(down.write(device, Set.of(APP), SIGHTING, 0)::join)
        .hasMessageContaining("down");
    assertThatThrownBy(() -> down.erase(device, 0)).hasMessageContaining("down");

    new DeviceRecords(registry, this::take).erase(device, 0);

    assertThat(log).containsExactly(Topics.ERASURES, Topics.SIGHTINGS + " tombstone");
  }
}

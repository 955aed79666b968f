package org.sayso.ingest;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.Erasure;

/**
 * Writes and erases a device's sightings, in an order that leaves none behind. A tombstone erases
 * only what Kafka took before it, so erasing first refuses new writes and waits for those under
 * way. That holds within one process, and the registry's folder is locked to one.
 */
final class DeviceRecords {
  private final Registry registry;
  private final Function<List<ProducerRecord<String, byte[]>>, CompletableFuture<?>> append;

  /** By device. Each completes once all its writes so far have ended, well or not. */
  private final Map<String, CompletableFuture<Void>> underWay = new ConcurrentHashMap<>();

  DeviceRecords(
      Registry registry,
      Function<List<ProducerRecord<String, byte[]>>, CompletableFuture<?>> append) {
    this.registry = registry;
    this.append = append;
  }

  /** Gives false, and writes nothing, if the device has been retired. */
  CompletableFuture<Boolean> write(
      Caller device, Set<String> apps, List<ProducerRecord<String, byte[]>> records, long now) {
    var ended = new CompletableFuture<Void>();
    CompletableFuture<Void> allEnded = underWay.merge(device.id(), ended, CompletableFuture::allOf);
    var unused = allEnded.thenRun(() -> underWay.remove(device.id(), allEnded));
    return completedFuture(records.stream().map(ProducerRecord::key).toList())
        .thenCompose(keys -> registry.noteWrites(device, apps, keys, now))
        .thenCompose(
            noted ->
                noted ? append.apply(records).thenApply(places -> true) : completedFuture(false))
        .whenComplete((written, failure) -> ended.complete(null));
  }

  /**
   * The registry keeps the keys until Kafka has every tombstone, so a failed call can be repeated.
   */
  void erase(Caller device, long now) {
    registry.retire(device);
    underWay.getOrDefault(device.id(), completedFuture(null)).join();
    List<ProducerRecord<String, byte[]>> records = new ArrayList<>();
    for (String app : registry.appsOf(device)) {
      records.add(erasure(app, device.pseudonymIn(app), now));
    }
    for (String key : registry.recordKeysOf(device)) {
      records.add(new ProducerRecord<>(Topics.SIGHTINGS, null, now, key, (byte[]) null));
    }
    append.apply(records).join();
    registry.dropWrites(device);
  }

  static ProducerRecord<String, byte[]> erasure(String app, String subject, long now) {
    Erasure erasure = Erasure.newBuilder().setPackageName(app).setSubject(subject).build();
    return new ProducerRecord<>(Topics.ERASURES, null, now, subject, erasure.toByteArray());
  }
}

package org.sayso.ingest;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.grpc.Context;
import io.grpc.ServerCallHandler;
import io.grpc.ServerServiceDefinition;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.Acknowledgement;
import org.sayso.proto.EnrolRequest;
import org.sayso.proto.EnrolResponse;
import org.sayso.proto.IngestGrpc;
import org.sayso.proto.Receipt;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapeRecord;
import org.sayso.proto.ShareRequest;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;
import org.sayso.proto.UploadRequest;
import org.sayso.proto.UploadResponse;
import org.sayso.proto.VetoRequest;

/**
 * Takes a request whole or not at all: one invalid screen refuses it before anything is written.
 */
final class IngestService {
  private static final Acknowledgement DONE = Acknowledgement.getDefaultInstance();

  private final KafkaLog log;
  private final Registry registry;
  private final DeviceRecords devices;
  private final Supplier<String> manifestKey;
  private final Clock clock;
  private final Executor workers;

  /**
   * Calls arrive on gRPC's network threads, which must not wait. Sharing, which is nearly all of
   * them, holds no thread meanwhile. The others each take one of the {@code workers}.
   */
  IngestService(
      KafkaLog log,
      Registry registry,
      Supplier<String> manifestKey,
      Clock clock,
      Executor workers) {
    this.log = log;
    this.registry = registry;
    this.devices = new DeviceRecords(registry, log::append);
    this.manifestKey = manifestKey;
    this.clock = clock;
    this.workers = Context.currentContextExecutor(workers);
  }

  ServerServiceDefinition definition() {

    return ServerServiceDefinition.builder(IngestGrpc.SERVICE_NAME)
        .addMethod(IngestGrpc.getUploadMethod(), onAWorker(this::upload))
        .addMethod(IngestGrpc.getVetoMethod(), onAWorker(this::veto))
        .addMethod(IngestGrpc.getEnrolMethod(), onAWorker(this::enrol))
        .addMethod(IngestGrpc.getShareMethod(), Answers.from(this::share))
        .addMethod(IngestGrpc.getForgetMethod(), onAWorker(request -> forget()))
        .build();
  }

  private UploadResponse upload(UploadRequest request) {

    long now = clock.millis();
    List<ProducerRecord<String, byte[]>> records = new ArrayList<>();
    for (Scrape scrape : request.getScrapesList()) {
      try {
        Scrape clean = Scrapes.clean(scrape);
        byte[] value =
            ScrapeRecord.newBuilder().setReceivedAt(now).setScrape(clean).build().toByteArray();
        records.add(new ProducerRecord<>(Topics.SCRAPES, null, now, clean.getPackageName(), value));
      } catch (BadInputException e) {
        throw e.in("scrape " + records.size());
      }
    }
    List<Receipt> receipts = new ArrayList<>();
    for (RecordMetadata place : log.append(records).join()) {
      receipts.add(
          Receipt.newBuilder()
              .setPackageName(records.get(receipts.size()).key())
              .setPartition(place.partition())
              .setOffset(place.offset())
              .build());
    }
    return UploadResponse.newBuilder().addAllReceipts(receipts).build();
  }

  private Acknowledgement veto(VetoRequest request) {
    if (!Digests.isDigest(request.getDigest())) {
      throw new BadInputException("the veto names no digest");
    }
    String app = PackageNames.check(request.getPackageName());
    log.append(List.of(DeviceRecords.erasure(app, request.getDigest(), coarseTime()))).join();
    return DONE;
  }

  private EnrolResponse enrol(EnrolRequest request) {
    return EnrolResponse.newBuilder()
        .setManifestKey(manifestKey.get())
        .setToken(
            registry
                .enrol(request.getInvitation())
                .orElseThrow(() -> denied("the invitation is unknown, used up or revoked")))
        .build();
  }

  private CompletableFuture<Acknowledgement> share(ShareRequest request) {
    if (request.getSightingsCount() > Sightings.MAX_IN_REQUEST) {
      throw new BadInputException("more screens than the limit of " + Sightings.MAX_IN_REQUEST);
    }
    return store(
        TokenCheck.CALLER.get(),
        request.getSightingsList().stream().map(IngestService::fitToStore).toList());
  }

  /** An older device sends a digest of any text, and whoever holds one can test guesses on it. */
  private static Sighting fitToStore(Sighting sent) {
    Sighting checked = Sightings.check(sent);
    return checked.getShippedOnly() ? checked : Sightings.outlineOf(checked);
  }

  private CompletableFuture<Acknowledgement> store(Caller device, List<Sighting> sightings) {
    long now = coarseTime();
    Map<String, String> pseudonyms = new HashMap<>();
    List<ProducerRecord<String, byte[]>> records = new ArrayList<>();
    for (Sighting sighting : sightings) {
      String app = sighting.getOutline().getPackageName();
      SightingRecord value =
          SightingRecord.newBuilder()
              .setReceivedAt(now)
              .setPseudonym(pseudonyms.computeIfAbsent(app, device::pseudonymIn))
              .setSighting(sighting)
              .build();
      String key = device.recordKey(sighting.toByteArray(), now);
      records.add(new ProducerRecord<>(Topics.SIGHTINGS, null, now, key, value.toByteArray()));
    }
    return devices
        .write(device, pseudonyms.keySet(), records, now)
        .thenCompose(
            written ->
                written ? completedFuture(DONE) : failedFuture(denied("the token is revoked")));
  }

  private Acknowledgement forget() {
    devices.erase(TokenCheck.CALLER.get(), coarseTime());
    return DONE;
  }

  /** To the hour, or equal stamps would link the pseudonyms that one device has in several apps. */
  private long coarseTime() {
    return clock.instant().truncatedTo(ChronoUnit.HOURS).toEpochMilli();
  }

  private static StatusRuntimeException denied(String reason) {
    return Status.PERMISSION_DENIED.withDescription(reason).asRuntimeException();
  }

  private <Q, A> ServerCallHandler<Q, A> onAWorker(Function<Q, A> work) {
    return Answers.from(
        request -> CompletableFuture.supplyAsync(() -> work.apply(request), workers));
  }
}

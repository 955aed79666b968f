package org.sayso.infra.embedded;

import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.stub.MetadataUtils;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.record.MemoryRecords;
import org.apache.kafka.common.record.Record;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Daemon;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.net.BearerToken;
import org.sayso.ingest.IngestServer;
import org.sayso.ingest.ListenAddress;
import org.sayso.ingest.Registry;
import org.sayso.ingest.kafka.TopicScan;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.EnrolRequest;
import org.sayso.proto.ForgetRequest;
import org.sayso.proto.IngestGrpc;
import org.sayso.proto.ShareRequest;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;

/**
 * Kafka closes and compacts segments by the records' stamps, so an ingest whose clock is set back
 * plays a month in seconds on a real broker.
 */
class QuietTopicTest {
  private static final String ONE_DAY = Long.toString(Duration.ofDays(1).toMillis());

  @TempDir Path folder;
  private EmbeddedKafka kafka;
  private Registry registry;

  @Test
  void erasedAndOldRecordsLeaveTheDiskThoughNothingMoreIsSent() throws Exception {
    try (var broker = new EmbeddedKafka(folder.resolve("kafka"), 0);
        var tokens = new Registry(folder.resolve("registry.db"))) {
      kafka = broker;
      registry = tokens;
      setUpTheTopicAsTheFirstReleaseDid();
      try (Device silent = new Device(40)) {
        silent.share("org.example.old");
      }
      try (Device stays = new Device(20)) {
        stays.share("org.example.kept");
      }
      try (Device unused = new Device(7)) {
        Daemon.await("the old record's tombstone", this::hasTombstone);
      }
      awaitOnlyTheKeptRecord(5);

      try (Device leaves = new Device(4)) {
        leaves.share("org.example.erased");
        leaves.ingest.forget(ForgetRequest.getDefaultInstance());
      }
      awaitOnlyTheKeptRecord(2);
    }
  }

  private void awaitOnlyTheKeptRecord(int daysAgo) throws Exception {
    try (Device unused = new Device(daysAgo)) {
      Daemon.await("compaction", () -> appsOnDisk().equals(Set.of("org.example.kept")));
    }
  }

  /** But the broker's own deletion is off: a newer record in the segment would hold it up. */
  private void setUpTheTopicAsTheFirstReleaseDid() throws Exception {
    List<AlterConfigOp> settings = new ArrayList<>();
    Map.of(
            TopicConfig.SEGMENT_MS_CONFIG,
            ONE_DAY,
            TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG,
            ONE_DAY,
            TopicConfig.RETENTION_MS_CONFIG,
            "-1",
            TopicConfig.FILE_DELETE_DELAY_MS_CONFIG,
            "0")
        .forEach(
            (name, value) ->
                settings.add(
                    new AlterConfigOp(new ConfigEntry(name, value), AlterConfigOp.OpType.SET)));
    try (Admin admin = Admin.create(kafka.access().properties())) {
      var topic = new ConfigResource(ConfigResource.Type.TOPIC, Topics.SIGHTINGS);
      admin.incrementalAlterConfigs(Map.of(topic, settings)).all().get();
    }
  }

  private boolean hasTombstone() {
    Set<String> keys = new HashSet<>();
    TopicScan.read(
        kafka.access(),
        Topics.SIGHTINGS,
        record -> {
          if (record.value() == null && !record.key().equals("none")) {
            keys.add(record.key());
          }
        });
    return !keys.isEmpty();
  }

  /** From the topic's files themselves, with those that are about to be deleted. */
  private Set<String> appsOnDisk() throws IOException {
    Set<String> apps = new HashSet<>();
    try (Stream<Path> all = Files.walk(folder.resolve("kafka"))) {
      for (Path file :
          all.filter(path -> path.toString().matches(".*sightings-\\d+.\\d+\\.log.*")).toList()) {
        for (Record record :
            MemoryRecords.readableRecords(ByteBuffer.wrap(Files.readAllBytes(file))).records()) {
          if (record.hasValue()) {
            apps.add(
                SightingRecord.parseFrom(record.value())
                    .getSighting()
                    .getOutline()
                    .getPackageName());
          }
        }
      }
    }
    return apps;
  }

  /** A new device, and an ingest that runs for it some days ago. */
  private final class Device implements AutoCloseable {
    private final IngestServer server;
    private final ManagedChannel channel;
    private final IngestGrpc.IngestBlockingStub ingest;

    Device(int daysAgo) throws IOException {
      server =
          new IngestServer(
              ListenAddress.LOOPBACK,
              0,
              kafka.access(),
              registry,
              () -> "key",
              Clock.offset(Clock.systemUTC(), Duration.ofDays(-daysAgo)));
      channel =
          Grpc.newChannelBuilder(server.address(), InsecureChannelCredentials.create()).build();
      var stranger = IngestGrpc.newBlockingStub(channel);
      String token =
          stranger
              .enrol(EnrolRequest.newBuilder().setInvitation(registry.invite(1)).build())
              .getToken();
      ingest =
          stranger.withInterceptors(
              MetadataUtils.newAttachHeadersInterceptor(BearerToken.headers(token)));
    }

    void share(String app) {
      Sighting.Builder seen =
          Outlines.record(0, 0, screen(button("Send")), false).getSighting().toBuilder();
      seen.setOutline(seen.getOutline().toBuilder().setPackageName(app));
      ingest.share(ShareRequest.newBuilder().addSightings(seen).build());
    }

    @Override
    public void close() {
      channel.shutdownNow();
      server.close();
    }
  }
}

package org.sayso.infra.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import io.grpc.stub.MetadataUtils;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Seaweed;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.net.BearerToken;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.infra.embedded.EmbeddedFlink;
import org.sayso.infra.stack.StackFolder;
import org.sayso.jobs.cluster.ClusterSettings;
import org.sayso.jobs.fleet.FleetJob;
import org.sayso.proto.IngestGrpc;
import org.sayso.proto.Scrape;
import org.sayso.proto.UploadRequest;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.images.builder.Transferable;
import org.testcontainers.kafka.KafkaContainer;

/** From an upload to a download, with Kafka and the store in the images of the compose file. */
@EnabledIfEnvironmentVariable(
    named = "SAYSO_DOCKER",
    matches = "true",
    disabledReason = "it needs Docker; set SAYSO_DOCKER=true")
class ContainersTest {
  private static final int S3_PORT = 8333;
  private static final int FILER_PORT = 8888;

  @TempDir Path folder;

  @Test
  void anUploadComesBackAsASignedSnapshot() throws Exception {
    try (var kafka = new KafkaContainer("apache/kafka:4.2.0");
        GenericContainer<?> store = new GenericContainer<>("chrislusf/seaweedfs:4.18")) {
      store
          .withCopyToContainer(Transferable.of(Seaweed.IDENTITIES), "/etc/s3.json")
          .withCommand("server -s3 -s3.config=/etc/s3.json -master.telemetry=false")
          .withExposedPorts(S3_PORT, FILER_PORT)
          .start();
      kafka.start();
      String host = "http://" + store.getHost() + ":";
      Seaweed.makeBucket(host + store.getMappedPort(FILER_PORT));

      goRound(folder, kafka.getBootstrapServers(), host + store.getMappedPort(S3_PORT));
    }
  }

  static void goRound(Path folder, String kafka, String store) throws Exception {
    ClusterSettings settings =
        ClusterSettings.find(
                folder,
                Map.of(
                    "SAYSO_KAFKA_BOOTSTRAP_SERVERS",
                    kafka,
                    "SAYSO_TOPICS_REPLICAS",
                    "1",
                    "SAYSO_STORE_URL",
                    "s3://" + Seaweed.BUCKET,
                    "SAYSO_STORE_ENDPOINT",
                    store,
                    "SAYSO_STORE_ACCESS_KEY",
                    Seaweed.ACCESS_KEY,
                    "SAYSO_STORE_SECRET_KEY",
                    Seaweed.SECRET_KEY,
                    "SAYSO_SIGNING_KEY",
                    folder.resolve("key").toString(),
                    "SAYSO_INGEST_PORT",
                    "0",
                    "SAYSO_METRICS_PORT",
                    "0"))
            .orElseThrow();
    new Cluster(settings).prepare();
    var home = new StackFolder(folder);
    Scrape scrape = Scrapes.encode(screen(button("Send")));
    try (var ingest = new ClusterIngest(settings, home)) {
      upload(ingest.endpoints().ingest(), home.publisherToken(), scrape);
    }
    try (var flink = new EmbeddedFlink(folder.resolve("flink"), 0)) {
      flink.runToEnd(
          FleetJob.NAME, env -> FleetJob.define(env, settings.kafka(), settings.fleet(), true));
    }

    Manifest manifest =
        SignedManifest.parse(download(store, Manifest.FILE_NAME))
            .verify(settings.manifestKey(), 0, Instant.now());
    var evidence = new Evidence(Sketch.APP, List.of(Scrapes.clean(scrape)), List.of(), Set.of());
    assertThat(download(store, manifest.snapshots().get(Sketch.APP).url()))
        .isEqualTo(AppSnapshot.build(evidence, AppSnapshot.DEFAULT_K).orElseThrow());
  }

  private static void upload(String ingest, String token, Scrape scrape) {
    ManagedChannel channel = ManagedChannelBuilder.forTarget(ingest).usePlaintext().build();
    try {
      var unused =
          IngestGrpc.newBlockingStub(channel)
              .withInterceptors(
                  MetadataUtils.newAttachHeadersInterceptor(BearerToken.headers(token)))
              .upload(UploadRequest.newBuilder().addScrapes(scrape).build());
    } finally {
      channel.shutdownNow();
    }
  }

  private static byte[] download(String store, String name) throws IOException {
    try (var in = URI.create(store + "/" + Seaweed.BUCKET + "/" + name).toURL().openStream()) {
      return in.readAllBytes();
    }
  }
}

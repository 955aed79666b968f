package org.sayso.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import io.grpc.CallOptions;
import io.grpc.ChannelCredentials;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.TlsChannelCredentials;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.MetadataUtils;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.net.BearerToken;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.proto.EnrolRequest;
import org.sayso.proto.ForgetRequest;
import org.sayso.proto.HealthCheckRequest;
import org.sayso.proto.HealthCheckResponse;
import org.sayso.proto.HealthGrpc;
import org.sayso.proto.IngestGrpc;
import org.sayso.proto.ShareRequest;
import org.sayso.proto.Sighting;
import org.sayso.proto.UploadRequest;

/** The edge by itself, in front of a broker that never answers. */
class IngestServerTest {
  private static final String PUBLISHER = "the-publishers-token";
  private static final ShareRequest NOTHING = ShareRequest.getDefaultInstance();
  private static final UploadRequest SCREEN =
      UploadRequest.newBuilder().addScrapes(Scrapes.encode(screen(button("Send")))).build();
  private static final Sighting SIGHTING =
      Outlines.record(1, 0, screen(button("Send")), false).getSighting();

  @TempDir Path folder;
  private final Deque<AutoCloseable> open = new ArrayDeque<>();
  private Registry registry;
  private ManagedChannel channel;

  @BeforeEach
  void start() throws IOException {
    registry = new Registry(folder.resolve("registry.db"));
    open.push(registry);
    registry.setPublisher(PUBLISHER);
    channel = connect(serve(ListenAddress.LOOPBACK), InsecureChannelCredentials.create());
  }

  @AfterEach
  void stop() throws Exception {
    for (AutoCloseable part : open) {
      part.close();
    }
  }

  private String serve(ListenAddress listenAddress) throws IOException {
    var silentBroker = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    var server =
        new IngestServer(
            listenAddress,
            0,
            KafkaAccess.at("127.0.0.1:" + silentBroker.getLocalPort()),
            registry,
            () -> "key",
            Clock.fixed(Instant.now(), ZoneOffset.UTC));
    open.push(server);
    open.push(silentBroker);
    return server.address().replace("https://", "");
  }

  private ManagedChannel connect(String address, ChannelCredentials credentials) {
    ManagedChannel opened = Grpc.newChannelBuilder(address, credentials).build();
    open.push(opened::shutdownNow);
    return opened;
  }

  private IngestGrpc.IngestBlockingStub as(String token) {
    return IngestGrpc.newBlockingStub(channel)
        .withInterceptors(MetadataUtils.newAttachHeadersInterceptor(BearerToken.headers(token)));
  }

  private String enrol(String code) {
    return as("none").enrol(EnrolRequest.newBuilder().setInvitation(code).build()).getToken();
  }

  @Test
  void neverAcknowledgesWhatKafkaDoesNotHave() {
    var device =
        IngestGrpc.newFutureStub(as(enrol(registry.invite(1))).getChannel())
            .share(NOTHING.toBuilder().addSightings(SIGHTING).build());

    assertThatThrownBy(() -> as(PUBLISHER).upload(SCREEN))
        .hasMessageStartingWith("UNAVAILABLE: Kafka");
    assertThatThrownBy(device::get).hasMessageContaining("UNAVAILABLE: Kafka");
    assertThat(
            HealthGrpc.newBlockingStub(channel)
                .check(HealthCheckRequest.getDefaultInstance())
                .getStatus())
        .isEqualTo(HealthCheckResponse.ServingStatus.NOT_SERVING);
  }

  @Test
  void anInvitationCanBeCappedAndRevoked() {
    String capped = registry.invite(1);
    String device = enrol(" " + capped.toUpperCase(Locale.ROOT));
    String revoked = registry.invite(9);
    registry.revoke(Registry.idOf(revoked), false);
    for (String code : List.of(capped, revoked, "guess")) {
      assertThatThrownBy(() -> enrol(code)).hasMessageStartingWith("PERMISSION_DENIED");
    }
    as(device).share(NOTHING);
    registry.revoke(capped, true);
    assertThatThrownBy(() -> as(device).share(NOTHING)).hasMessageStartingWith("PERMISSION_DENIED");
    as(device).forget(ForgetRequest.getDefaultInstance());
  }

  @Test
  void tokensAreOfOneKindAndStoredAsHashes() throws IOException {
    String code = registry.invite(1);
    String device = enrol(code);
    assertThatThrownBy(() -> as(device).upload(SCREEN)).hasMessageStartingWith("PERMISSION_DENIED");
    assertThatThrownBy(() -> as(PUBLISHER).share(NOTHING))
        .hasMessageStartingWith("PERMISSION_DENIED");
    registry.close();
    assertThat(new String(Files.readAllBytes(folder.resolve("registry.db")), UTF_8))
        .contains(Registry.hash(device))
        .doesNotContain(device, PUBLISHER, code, code.replace("-", ""));
  }

  @Test
  void aDeviceCanSendNeitherPlainTextNorWordsThatAreNotOnItsScreen() {
    var device = as(enrol(registry.invite(1)));
    Sighting plain = Sighting.newBuilder().setOutline(SCREEN.getScrapes(0)).build();
    Sighting stray = SIGHTING.toBuilder().addWords("Ann").build();
    assertThatThrownBy(() -> device.share(NOTHING.toBuilder().addSightings(plain).build()))
        .hasMessage("INVALID_ARGUMENT: the outline holds words where digests belong");
    assertThatThrownBy(() -> device.share(NOTHING.toBuilder().addSightings(stray).build()))
        .hasMessage("INVALID_ARGUMENT: some words are too long, or not on the screen");
  }

  @Test
  void aShareIsRefusedForTooManyScreensTooManyBytesOrBytesThatDoNotParse() {
    var device = as(enrol(registry.invite(1)));
    ShareRequest many =
        NOTHING.toBuilder()
            .addAllSightings(Collections.nCopies(Sightings.MAX_IN_REQUEST + 1, SIGHTING))
            .build();
    ShareRequest huge =
        NOTHING.toBuilder()
            .addSightings(SIGHTING.toBuilder().setLanguage("x".repeat(Scrapes.MAX_REQUEST_BYTES)))
            .build();
    // In both messages field 1 is a string of bytes, so this text takes a sighting's place.
    var asText =
        IngestGrpc.getEnrolMethod().toBuilder()
            .setFullMethodName(IngestGrpc.getShareMethod().getFullMethodName())
            .build();
    var text = EnrolRequest.newBuilder().setInvitation("no sighting").build();

    assertThatThrownBy(() -> device.share(many)).hasMessageContaining("more screens than");
    assertThatThrownBy(() -> device.withCompression("gzip").share(huge))
        .hasMessageStartingWith("RESOURCE_EXHAUSTED");
    assertThatThrownBy(
            () ->
                ClientCalls.blockingUnaryCall(
                    device.getChannel(), asText, CallOptions.DEFAULT, text))
        .hasMessage("INVALID_ARGUMENT: the request does not parse");
  }

  @Test
  void eachTokenHasItsOwnRate() {
    String code = registry.invite(2);
    var eager = as(enrol(code));
    for (int call = 0; call < RateLimits.DEVICE_BURST; call++) {
      eager.share(NOTHING);
    }
    assertThatThrownBy(() -> eager.share(NOTHING)).hasMessageStartingWith("RESOURCE_EXHAUSTED");
    as(enrol(code)).share(NOTHING);
    eager.forget(ForgetRequest.getDefaultInstance());
  }

  @ParameterizedTest
  @ValueSource(strings = {"identity", "gzip"})
  void aRequestIsCappedAsSentAndAsUnpacked(String compression) {
    UploadRequest huge =
        UploadRequest.newBuilder()
            .addScrapes(Scrapes.encode(screen(button("x".repeat(Scrapes.MAX_REQUEST_BYTES)))))
            .build();
    assertThatThrownBy(() -> as(PUBLISHER).withCompression(compression).upload(huge))
        .hasMessageStartingWith("RESOURCE_EXHAUSTED");
  }

  @Test
  void speaksTlsAndDemandsItBeyondLoopback() throws Exception {
    assertThatThrownBy(() -> ListenAddress.of(InetAddress.getByAddress(new byte[4]), null, null))
        .hasMessageContaining("TLS");

    Path store = folder.resolve("store.p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    new ProcessBuilder(
            keytool,
            "-genkeypair",
            "-keyalg",
            "EC",
            "-alias",
            "a",
            "-dname",
            "CN=localhost",
            "-ext",
            "san=dns:localhost",
            "-storepass",
            "secret",
            "-keystore",
            store.toString())
        .start()
        .waitFor();
    KeyStore keys = KeyStore.getInstance(store.toFile(), "secret".toCharArray());
    Path certificate = pem("CERTIFICATE", keys.getCertificate("a").getEncoded());
    Path key = pem("PRIVATE KEY", keys.getKey("a", "secret".toCharArray()).getEncoded());
    String address = serve(ListenAddress.of(InetAddress.getLoopbackAddress(), certificate, key));

    channel =
        connect(
            address, TlsChannelCredentials.newBuilder().trustManager(certificate.toFile()).build());
    assertThat(enrol(registry.invite(1))).isNotEmpty();
    channel = connect(address, InsecureChannelCredentials.create());
    assertThatThrownBy(() -> enrol(registry.invite(1))).hasMessageStartingWith("UNAVAILABLE");
  }

  private Path pem(String kind, byte[] bytes) throws IOException {
    return Files.writeString(
        folder.resolve(kind),
        "-----BEGIN %s-----\n%s\n-----END %s-----\n"
            .formatted(kind, Base64.getMimeEncoder().encodeToString(bytes), kind));
  }
}

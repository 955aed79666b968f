package org.sayso.ingest;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import io.grpc.stub.MetadataUtils;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Clock;
import org.junit.jupiter.api.Test;
import org.sayso.core.wire.BearerToken;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.IngestGrpc;
import org.sayso.proto.UploadRequest;

class IngestServerTest {
  @Test
  void neverAcknowledgesWhatKafkaDoesNotHave() throws IOException {
    try (var silentBroker = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        var server =
            IngestServer.start(
                0, "127.0.0.1:" + silentBroker.getLocalPort(), "token", Clock.systemUTC())) {
      ManagedChannel channel =
          ManagedChannelBuilder.forAddress("127.0.0.1", server.port()).usePlaintext().build();
      var stub =
          IngestGrpc.newBlockingStub(channel)
              .withInterceptors(
                  MetadataUtils.newAttachHeadersInterceptor(BearerToken.headers("token")));
      UploadRequest request =
          UploadRequest.newBuilder().addScrapes(Scrapes.encode(screen(button("Send")))).build();

      assertThatThrownBy(() -> stub.upload(request)).hasMessageStartingWith("UNAVAILABLE: Kafka");
      channel.shutdownNow();
    }
  }
}

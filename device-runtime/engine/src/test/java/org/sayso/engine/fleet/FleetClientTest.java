package org.sayso.engine.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.grpc.InsecureServerCredentials;
import io.grpc.Server;
import io.grpc.okhttp.OkHttpServerBuilder;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.error.ServiceException;
import org.sayso.engine.share.Enrolment;
import org.sayso.engine.share.Sharing;
import org.sayso.proto.Acknowledgement;
import org.sayso.proto.ForgetRequest;
import org.sayso.proto.IngestGrpc;
import org.sayso.sqlite.JdbcOpener;

/** A device whose server has gone. With a server, the commands' and the app's tests take over. */
class FleetClientTest {
  @TempDir Path home;
  private Sharing sharing;
  private Enrolment enrolment;
  private FleetClient fleet;

  @BeforeEach
  void enrolWithAServerThatThenCloses() throws IOException {
    try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      enrolment = new Enrolment("127.0.0.1:" + server.getLocalPort(), "", "token");
    }
    sharing = new Sharing(home, new JdbcOpener(), Clock.systemUTC());
    sharing.enrol(enrolment);
    sharing.turnOn("org.example.mail");
    fleet = new FleetClient(home, new JdbcOpener(), Clock.systemUTC(), UnaryOperator.identity());
  }

  @AfterEach
  void close() {
    sharing.close();
  }

  @Test
  void aSecondInvitationLeavesTheTokenInPlace() {
    assertThat(fleet.enrol(new Invitation("code", enrolment.server(), ""), false)).isEmpty();
    assertThat(sharing.enrolment()).contains(enrolment);
  }

  @Test
  void forgettingTurnsSharingOffAndKeepsTheTokenForAnotherTry() {
    assertThatThrownBy(fleet::forget).hasMessageContaining("nothing is erased yet");
    assertThat(sharing.apps()).isEmpty();
    assertThat(sharing.enrolment()).contains(enrolment);
  }

  @Test
  void aForgetThatFailedIsAskedAgainByEachSendUntilTheServerTakesIt() throws IOException {
    assertThatThrownBy(fleet::forget).isInstanceOf(ServiceException.class);
    assertThatThrownBy(fleet::send).hasMessageContaining("nothing is erased yet");

    var forgotten = new AtomicInteger();
    Server server =
        OkHttpServerBuilder.forPort(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                InsecureServerCredentials.create())
            .addService(
                new IngestGrpc.IngestImplBase() {
                  @Override
                  public void forget(
                      ForgetRequest request, StreamObserver<Acknowledgement> answer) {
                    forgotten.incrementAndGet();
                    answer.onNext(Acknowledgement.getDefaultInstance());
                    answer.onCompleted();
                  }
                })
            .build()
            .start();
    try {
      var online =
          new FleetClient(
              home, new JdbcOpener(), Clock.systemUTC(), stored -> "127.0.0.1:" + server.getPort());
      online.send();
      online.send();
    } finally {
      server.shutdownNow();
    }

    assertThat(forgotten).hasValue(1);
    assertThat(sharing.enrolment()).isEmpty();
  }
}

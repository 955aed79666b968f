package org.sayso.engine.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Clock;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.engine.share.Enrolment;
import org.sayso.engine.share.Sharing;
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
}

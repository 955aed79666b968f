package org.sayso.infra;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import org.sayso.core.error.BadInputException;

/** Loopback ports, checked before anything slow starts. */
public final class Loopback {
  public static final String HOST = "127.0.0.1";

  private Loopback() {}

  public static String address(int port) {
    return HOST + ":" + port;
  }

  /** {@code count} ports from {@code first} up, or free ones if {@code first} is 0. */
  public static List<Integer> reserve(int first, int count) throws IOException {
    List<ServerSocket> held = new ArrayList<>();
    try {
      while (held.size() < count) {
        held.add(bind(first == 0 ? 0 : first + held.size()));
      }
      return held.stream().map(ServerSocket::getLocalPort).toList();
    } finally {
      for (ServerSocket socket : held) {
        socket.close();
      }
    }
  }

  private static ServerSocket bind(int port) {
    try {
      return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException(
          "port "
              + port
              + " can't be used ("
              + e.getMessage()
              + "); choose another with --port, or --port 0 for free ones",
          e);
    }
  }
}

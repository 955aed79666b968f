package org.sayso.ingest;

import io.grpc.Server;
import io.grpc.ServerInterceptors;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.util.concurrent.TimeUnit;
import org.sayso.core.wire.Scrapes;

/** The running ingest service, on loopback. */
public final class IngestServer implements AutoCloseable {
  private static final int STOP_SECONDS = 3;

  private final ScrapeLog log;
  private final Server server;

  private IngestServer(ScrapeLog log, Server server) {
    this.log = log;
    this.server = server;
  }

  /** Port 0 takes a free one. */
  public static IngestServer start(int port, String kafka, String publisherToken, Clock clock)
      throws IOException {
    var log = new ScrapeLog(kafka);
    try {
      return new IngestServer(
          log,
          NettyServerBuilder.forAddress(
                  new InetSocketAddress(InetAddress.getLoopbackAddress(), port))
              .maxInboundMessageSize(Scrapes.MAX_REQUEST_BYTES)
              .addService(
                  ServerInterceptors.intercept(
                      new IngestService(log, clock), new TokenCheck(publisherToken)))
              .build()
              .start());
    } catch (IOException e) {
      log.close();
      throw e;
    }
  }

  public int port() {
    return server.getPort();
  }

  @Override
  public void close() {
    try {
      server.shutdown().awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    server.shutdownNow();
    log.close();
  }
}

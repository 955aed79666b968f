package org.sayso.ingest;

import io.grpc.Server;
import io.grpc.ServerInterceptors;
import io.grpc.ServerServiceDefinition;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sayso.core.wire.Scrapes;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.proto.HealthCheckResponse;
import org.sayso.proto.HealthCheckResponse.ServingStatus;
import org.sayso.proto.HealthGrpc;

/** The running ingest service. */
public final class IngestServer implements AutoCloseable {
  private static final int STOP_SECONDS = 3;
  private static final int CALLS_ON_A_CONNECTION = 8;

  /** gRPC names the peer's address when a connection fails. Held so that the level lasts. */
  private static final Logger GRPC_LOG = Logger.getLogger("io.grpc");

  private final KafkaLog log;
  private final ExecutorService workers = Executors.newCachedThreadPool();
  private final Server server;
  private final SightingsUpkeep upkeep;
  private final ListenAddress listenAddress;
  private final PrometheusRegistry metrics = new PrometheusRegistry();

  /** Port 0 takes a free one. An enrolling device pins the fingerprint {@code manifestKey}. */
  public IngestServer(
      ListenAddress listenAddress,
      int port,
      KafkaAccess kafka,
      Registry registry,
      Supplier<String> manifestKey,
      Clock clock)
      throws IOException {
    GRPC_LOG.setLevel(Level.OFF);
    this.listenAddress = listenAddress;
    log = new KafkaLog(kafka);
    try {
      server =
          NettyServerBuilder.forAddress(
                  new InetSocketAddress(listenAddress.address(), port), listenAddress.credentials())
              // Holds for a message as it arrives, and again as it is decompressed.
              .maxInboundMessageSize(Scrapes.MAX_REQUEST_BYTES)
              // Fixed, which spares the pings that would tune it for each short connection.
              .flowControlWindow(NettyServerBuilder.DEFAULT_FLOW_CONTROL_WINDOW)
              .maxConcurrentCallsPerConnection(CALLS_ON_A_CONNECTION)
              // The services hand on whatever waits, so gRPC needn't change threads at each step.
              .directExecutor()
              .addService(
                  ServerServiceDefinition.builder(HealthGrpc.SERVICE_NAME)
                      .addMethod(HealthGrpc.getCheckMethod(), Answers.from(request -> health()))
                      .build())
              .addService(
                  ServerInterceptors.intercept(
                      UnreadableRequests.explain(
                          new IngestService(log, registry, manifestKey, clock, workers)
                              .definition()),
                      new TokenCheck(registry, new RateLimits(clock)),
                      new CallMetrics(metrics)))
              .build()
              .start();
    } catch (IOException | RuntimeException e) {
      log.close();
      throw e;
    }
    upkeep = new SightingsUpkeep(kafka, log, registry, clock);
  }

  /** gRPC's health check: serving while Kafka answers. */
  private CompletionStage<HealthCheckResponse> health() {
    return log.isReachable()
        .thenApply(reachable -> reachable ? ServingStatus.SERVING : ServingStatus.NOT_SERVING)
        .thenApply(status -> HealthCheckResponse.newBuilder().setStatus(status).build());
  }

  /** Counts of calls by method and status, and their times. */
  public PrometheusRegistry metrics() {
    return metrics;
  }

  public String address() {
    return listenAddress.url(server.getPort());
  }

  @Override
  public void close() {
    upkeep.close();
    try {
      server.shutdown().awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    server.shutdownNow();
    workers.shutdownNow();
    log.close();
  }
}

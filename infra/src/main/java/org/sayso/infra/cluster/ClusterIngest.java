package org.sayso.infra.cluster;

import io.prometheus.metrics.exporter.httpserver.HTTPServer;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import java.time.Clock;
import org.apache.kafka.common.KafkaException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.Failures;
import org.sayso.infra.RunningServices;
import org.sayso.infra.health.PipelineMetrics;
import org.sayso.infra.health.TopicMonitor;
import org.sayso.infra.stack.StackFolder;
import org.sayso.ingest.IngestServer;
import org.sayso.ingest.ListenAddress;
import org.sayso.jobs.cluster.ClusterSettings;
import org.sayso.publisher.CdnStore;

/** Ingest for a cluster, with the metrics of the whole pipeline beside it. */
public final class ClusterIngest implements AutoCloseable {
  /** Where the two listen. */
  public record Endpoints(String ingest, String metrics) {}

  private final RunningServices running = new RunningServices();
  private final Endpoints endpoints;

  /** The registry and the publisher's token are in {@code folder}. Kafka may still be down. */
  public ClusterIngest(ClusterSettings settings, StackFolder folder) {
    ClusterSettings.Listener ingestAt = settings.ingest();
    ClusterSettings.Listener metricsAt = settings.metrics();
    ListenAddress listenAddress = settings.ingestAddress();
    CdnStore store = settings.store();
    // A key that is missing is refused now, not when the first device enrols.
    settings.manifestKey();
    try {
      running.keep(folder.lock());
      IngestServer ingest =
          folder.startIngest(
              running, listenAddress, ingestAt.port(), settings.kafka(), settings::manifestKey);
      PrometheusRegistry metrics = ingest.metrics();
      metrics.register(
          new PipelineMetrics(
              running.keep(new TopicMonitor(settings.kafka())), store, Clock.systemUTC()));
      HTTPServer server =
          running.keep(
              HTTPServer.builder()
                  .inetAddress(metricsAt.address())
                  .port(metricsAt.port())
                  .registry(metrics)
                  .buildAndStart());
      String host = metricsAt.address().getHostAddress();
      endpoints =
          new Endpoints(ingest.address(), "http://" + host + ":" + server.getPort() + "/metrics");
    } catch (IOException | KafkaException e) {
      close();
      throw new ServiceException("ingest did not start: " + Failures.rootCause(e), e);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  public Endpoints endpoints() {
    return endpoints;
  }

  @Override
  public void close() {
    running.close();
  }
}

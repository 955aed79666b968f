package org.sayso.infra.cluster;

import io.prometheus.metrics.exporter.httpserver.HTTPServer;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import org.apache.kafka.common.KafkaException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.Failures;
import org.sayso.infra.RunningServices;
import org.sayso.infra.health.PipelineMetrics;
import org.sayso.infra.health.TopicMonitor;
import org.sayso.infra.stack.PublishedFiles;
import org.sayso.infra.stack.StackFolder;
import org.sayso.ingest.Exposure;
import org.sayso.ingest.IngestServer;
import org.sayso.jobs.cluster.ClusterSettings;
import org.sayso.publisher.CdnStore;

/** Ingest for a cluster, with the metrics of the whole pipeline beside it. */
public final class ClusterIngest implements AutoCloseable {
  private final RunningServices running = new RunningServices();
  private final String ingestAddress;
  private final String metricsUrl;

  /** The registry and the publisher's token are in {@code folder}. Kafka may still be down. */
  public ClusterIngest(ClusterSettings settings, StackFolder folder) {
    ClusterSettings.Listener ingestAt = settings.ingest();
    ClusterSettings.Listener metricsAt = settings.metrics();
    Exposure exposure = exposure(settings);
    CdnStore store = settings.store();
    // A key that is missing is refused now, not when the first device enrols.
    settings.manifestKey();
    try {
      running.keep(folder.lock());
      var published = new PublishedFiles(store, settings::manifestKey);
      IngestServer ingest =
          folder.startIngest(running, exposure, ingestAt.port(), settings.kafka(), published);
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
      ingestAddress = ingest.address();
      metricsUrl =
          "http://" + metricsAt.address().getHostAddress() + ":" + server.getPort() + "/metrics";
    } catch (IOException | KafkaException e) {
      close();
      throw new ServiceException("ingest did not start: " + Failures.rootCause(e), e);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private static Exposure exposure(ClusterSettings settings) {
    Path certificate = settings.ingestCertificate().orElse(null);
    Path key = settings.ingestKey().orElse(null);
    return certificate == null && key == null && settings.isPrivateNetwork()
        ? Exposure.behindProxy(settings.ingest().address())
        : Exposure.of(settings.ingest().address(), certificate, key);
  }

  public String ingestAddress() {
    return ingestAddress;
  }

  public String metricsUrl() {
    return metricsUrl;
  }

  @Override
  public void close() {
    running.close();
  }
}

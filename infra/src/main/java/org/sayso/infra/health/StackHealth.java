package org.sayso.infra.health;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.runtime.executiongraph.ArchivedExecutionGraph;
import org.sayso.core.error.BadInputException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.infra.console.Pipeline.Check;
import org.sayso.infra.embedded.EmbeddedFlink;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.jobs.packs.PacksJob;

/** Asks each part of a stack how it is doing, in the order in which data passes through them. */
public record StackHealth(
    String ingestAddress, KafkaAccess broker, EmbeddedFlink flink, String cdnUrl) {
  /** A part that takes longer than this to answer is reported as failing. */
  private static final Duration TIMEOUT = Duration.ofSeconds(5);

  private static final HttpClient HTTP =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

  /** The stack takes one a second, and publishes only after one. */
  private static final Duration CHECKPOINT_OVERDUE = Duration.ofMinutes(1);

  public List<Check> checks() {
    List<Check> checks = new ArrayList<>(List.of(ingest(), kafka()));
    checks.addAll(jobs());
    checks.add(cdn());
    return checks;
  }

  private Check ingest() {
    URI address = URI.create(ingestAddress.contains("//") ? ingestAddress : "//" + ingestAddress);
    try (var socket = new Socket(Proxy.NO_PROXY)) {
      socket.connect(
          new InetSocketAddress(InetAddress.getAllByName(address.getHost())[0], address.getPort()),
          (int) TIMEOUT.toMillis());
      return new Check("Ingest", true, "Listening at " + ingestAddress + ".");
    } catch (IOException e) {
      return new Check("Ingest", false, "Nothing listens at " + ingestAddress + ".");
    }
  }

  private Check kafka() {
    try (var topics = new TopicMonitor(broker)) {
      return topics
          .read()
          .map(
              reading ->
                  new Check(
                      "Kafka",
                      true,
                      String.format(
                          Locale.ROOT,
                          "Records: %,d written, %,d waiting for the fleet job.",
                          sum(reading.written()),
                          sum(reading.lag()))))
          .orElse(new Check("Kafka", false, "No answer in time from " + broker + "."));
    }
  }

  private static long sum(Map<String, Long> byTopic) {
    return byTopic.values().stream().mapToLong(Long::longValue).sum();
  }

  /** The streaming jobs. A batch comes and goes, and the packs have a section of their own. */
  private List<Check> jobs() {
    try {
      return flink.jobs(TIMEOUT).stream()
          .filter(job -> !job.getJobName().equals(PacksJob.NAME))
          .sorted(Comparator.comparing(ArchivedExecutionGraph::getJobName))
          .map(this::job)
          .toList();
    } catch (ExecutionException | InterruptedException | TimeoutException e) {
      return List.of(
          new Check("Flink", false, "No answer in time from " + flink.dashboard() + "."));
    }
  }

  private Check job(ArchivedExecutionGraph job) {
    String part = "The " + job.getJobName() + " job";
    if (job.getState() != JobStatus.RUNNING) {
      String state = job.getState().name().toLowerCase(Locale.ROOT);
      return new Check(part, false, "It is " + state + ". See " + flink.dashboard() + ".");
    }
    Optional<Long> checkpointed =
        Optional.ofNullable(job.getCheckpointStatsSnapshot())
            .map(checkpoints -> checkpoints.getHistory().getLatestCompletedCheckpoint())
            .map(latest -> latest.getLatestAckTimestamp());
    long since = checkpointed.orElse(job.getStatusTimestamp(JobStatus.INITIALIZING));
    Duration age = Duration.between(Instant.ofEpochMilli(since), Instant.now());
    return new Check(
        part,
        age.compareTo(CHECKPOINT_OVERDUE) < 0,
        String.format(
            Locale.ROOT,
            checkpointed.isPresent()
                ? "Running. Last checkpoint %,d s ago."
                : "Running for %,d s, with no checkpoint yet.",
            age.toSeconds()));
  }

  private Check cdn() {
    try {
      var request =
          HttpRequest.newBuilder(URI.create(cdnUrl + "/" + Manifest.FILE_NAME))
              .timeout(TIMEOUT)
              .build();
      SignedManifest signed =
          SignedManifest.parse(HTTP.send(request, BodyHandlers.ofByteArray()).body());
      boolean valid = signed.expiry().isAfter(Instant.now());
      return new Check(
          "CDN",
          valid,
          "Manifest "
              + signed.unverified().version()
              + (valid ? " is valid until " : " expired on ")
              + LocalDate.ofInstant(signed.expiry(), ZoneOffset.UTC)
              + ".");
    } catch (IOException | InterruptedException e) {
      return new Check("CDN", false, "No answer in time from " + cdnUrl + ".");
    } catch (BadInputException e) {
      return new Check("CDN", false, "The manifest is missing or damaged.");
    }
  }
}

package org.sayso.benchmarks.backend;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.client.program.rest.RestClusterClient;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.client.JobStatusMessage;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.FileUtils;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.sayso.infra.EmbeddedFlink;
import org.sayso.infra.Failures;
import org.sayso.infra.LocalStack;
import org.sayso.infra.Ports;
import org.sayso.infra.RunningServices;
import org.sayso.infra.StackFolder;
import org.sayso.ingest.Exposure;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;
import org.sayso.jobs.fleet.FleetJob;

/** The local stack with its jobs cancelled, so that each part can be timed alone. */
final class BenchmarkStack implements AutoCloseable {
  private static final String BASELINE_TOPIC = "sayso.bare";

  private static final int POLL_MILLIS = 100;

  private final Path root;
  private final StackFolder folder;
  private final RunningServices running = new RunningServices();
  private final LocalStack stack;
  private final Admin admin;
  private final EmbeddedFlink flink;
  private int runs;

  BenchmarkStack(Path root) {
    this.root = root;
    folder = new StackFolder(root.resolve("stack"));
    stack = running.keep(new LocalStack(root.resolve("stack"), 0, Exposure.LOOPBACK));
    admin = running.keep(Admin.create(kafka().properties()));
    try {
      flink = running.keep(attempt(this::replaceFlink));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private EmbeddedFlink replaceFlink() throws Exception {
    try (var jobs = jobsAt(endpoints().flink())) {
      for (JobStatusMessage job : jobs.listJobs().get()) {
        jobs.cancel(job.getJobId()).get();
      }
    }
    return new EmbeddedFlink(root.resolve("flink"), 0);
  }

  LocalStack.Endpoints endpoints() {
    return stack.endpoints();
  }

  StackFolder folder() {
    return folder;
  }

  /** Writes to a topic of its own, which has the partitions and settings of the sightings topic. */
  BareProducer bareProducer() {
    return attempt(
        () -> {
          var sightings = new ConfigResource(ConfigResource.Type.TOPIC, Topics.SIGHTINGS);
          Map<String, String> settings = new HashMap<>();
          admin.describeConfigs(List.of(sightings)).all().get().values().stream()
              .flatMap(config -> config.entries().stream())
              .filter(setting -> !setting.isDefault())
              .forEach(setting -> settings.put(setting.name(), setting.value()));
          var baseline = new NewTopic(BASELINE_TOPIC, ends().size(), (short) 1).configs(settings);
          admin.createTopics(List.of(baseline)).all().get();
          return new BareProducer(kafka(), BASELINE_TOPIC);
        });
  }

  /** Publishes what the topics hold to the stack's CDN. */
  void publish() {
    timeFleetJob(folder);
  }

  void emptySightings() {
    attempt(
        () -> {
          Map<TopicPartition, RecordsToDelete> all = new HashMap<>();
          ends().forEach((partition, end) -> all.put(partition, RecordsToDelete.beforeOffset(end)));
          return admin.deleteRecords(all).all().get();
        });
  }

  /** From no state until the last snapshot of all that the topics hold is on a CDN of its own. */
  Duration timeFleetJob() {
    return timeFleetJob(spareFolder());
  }

  private Duration timeFleetJob(StackFolder into) {
    return timeAsStream(env -> FleetJob.define(env, promptKafka(), into.fleetSettings(), true));
  }

  /** See {@link DecodeOnlyJob}. */
  Duration timeDecodeOnlyJob() {
    return timeAsStream(env -> DecodeOnlyJob.define(env, promptKafka()));
  }

  private Duration timeAsStream(Consumer<StreamExecutionEnvironment> bounded) {
    return attempt(
        () -> {
          long start = System.nanoTime();
          flink.runToEnd(
              "timed", bounded.andThen(env -> env.setRuntimeMode(RuntimeExecutionMode.STREAMING)));
          return Duration.ofNanos(System.nanoTime() - start);
        });
  }

  /** The bytes in a savepoint of the fleet job, once it has read all that the topics hold. */
  long measureState() {
    return measureState(spareFolder(), false);
  }

  /** The same, but the job publishes to the stack's CDN and goes on running. */
  long measureStateAndGoLive() {
    return measureState(folder, true);
  }

  private long measureState(StackFolder into, boolean leaveRunning) {
    return attempt(
        () -> {
          Path savepoints = root.resolve("savepoints-" + ++runs);
          CompletableFuture<String> ended =
              flink.run(
                  FleetJob.NAME + runs,
                  env -> FleetJob.define(env, kafka(), into.fleetSettings(), false));
          while (!isCaughtUp()) {
            if (ended.isDone()) {
              throw new IOException(ended.get());
            }
            Thread.sleep(POLL_MILLIS);
          }
          try (var jobs = jobsAt(flink.dashboard())) {
            JobID job = runningIn(jobs);
            // Canonical, as RocksDB's own files also hold whatever is not compacted away yet.
            jobs.triggerSavepoint(
                    job, "file:" + savepoints.toUri().getPath(), SavepointFormatType.CANONICAL)
                .get();
            if (!leaveRunning) {
              jobs.cancel(job).get();
              ended.get();
            }
          }
          return FileUtils.getDirectoryFilesSize(savepoints);
        });
  }

  /** What the sightings topic takes on the broker's disk, compressed as it is. */
  long topicBytes() {
    return attempt(
        () -> {
          List<Integer> brokers =
              admin.describeCluster().nodes().get().stream().map(broker -> broker.id()).toList();
          return admin.describeLogDirs(brokers).allDescriptions().get().values().stream()
              .flatMap(folders -> folders.values().stream())
              .flatMap(each -> each.replicaInfos().entrySet().stream())
              .filter(replica -> replica.getKey().topic().equals(Topics.SIGHTINGS))
              .mapToLong(replica -> replica.getValue().size())
              .sum();
        });
  }

  long registryBytes() {
    return attempt(() -> Files.size(root.resolve("stack").resolve("registry.db")));
  }

  private static JobID runningIn(RestClusterClient<String> jobs) throws Exception {
    return jobs.listJobs().get().stream()
        .filter(job -> job.getJobState() == JobStatus.RUNNING)
        .findFirst()
        .orElseThrow(() -> new IOException("the fleet job is not running"))
        .getJobId();
  }

  /** The job commits its offsets with each checkpoint. */
  private boolean isCaughtUp() throws Exception {
    Map<TopicPartition, OffsetAndMetadata> read =
        admin.listConsumerGroupOffsets(FleetJob.GROUP).partitionsToOffsetAndMetadata().get();
    return ends().entrySet().stream()
        .allMatch(
            end -> {
              OffsetAndMetadata place = read.get(end.getKey());
              return place != null && place.offset() >= end.getValue();
            });
  }

  private Map<TopicPartition, Long> ends() throws Exception {
    Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
    admin.describeTopics(List.of(Topics.SIGHTINGS)).allTopicNames().get().values().stream()
        .flatMap(topic -> topic.partitions().stream())
        .forEach(
            each ->
                asked.put(
                    new TopicPartition(Topics.SIGHTINGS, each.partition()), OffsetSpec.latest()));
    Map<TopicPartition, Long> ends = new HashMap<>();
    admin
        .listOffsets(asked)
        .all()
        .get()
        .forEach((partition, end) -> ends.put(partition, end.offset()));
    return ends;
  }

  private StackFolder spareFolder() {
    var spare = new StackFolder(root.resolve("spare-" + ++runs));
    return attempt(
        () -> {
          spare.fleetSettings().publisher().maintain();
          return spare;
        });
  }

  private KafkaAccess kafka() {
    return KafkaAccess.at(endpoints().kafka());
  }

  /** Or a job that has read everything would idle for half a second in its last fetch. */
  private KafkaAccess promptKafka() {
    return new KafkaAccess(
        Map.of(
            KafkaAccess.SERVERS,
            endpoints().kafka(),
            ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
            "10"));
  }

  private static RestClusterClient<String> jobsAt(String dashboard) throws Exception {
    String port = Integer.toString(URI.create(dashboard).getPort());
    return new RestClusterClient<>(
        Configuration.fromMap(Map.of("rest.address", Ports.HOST, "rest.port", port)), "benchmark");
  }

  private static <T> T attempt(Callable<T> work) {
    return Failures.explainedAs("the benchmark failed", work);
  }

  @Override
  public void close() {
    running.close();
  }
}

package org.sayso.benchmarks.backend;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.FileUtils;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.Failures;
import org.sayso.infra.RunningServices;
import org.sayso.infra.health.TopicMonitor;
import org.sayso.infra.stack.LocalStack;
import org.sayso.infra.stack.StackFolder;
import org.sayso.ingest.ListenAddress;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;
import org.sayso.jobs.fleet.FleetJob;

/** The local stack with its jobs cancelled, so that each part can be timed alone. */
final class BenchmarkStack implements AutoCloseable {
  private static final String BASELINE_TOPIC = "sayso.bare";

  private static final long TO_THE_END = -1;
  private static final int POLL_MILLIS = 100;

  private final Path root;
  private final RunningServices running = new RunningServices();
  private final LocalStack stack;
  private final Admin admin;
  private final TopicMonitor topics;
  private int runs;

  BenchmarkStack(Path root) {
    this.root = root;
    stack = running.keep(new LocalStack(root.resolve("stack"), 0, ListenAddress.LOOPBACK));
    admin = running.keep(Admin.create(kafka().properties()));
    topics = running.keep(new TopicMonitor(kafka()));
    try {
      stack.flink().cancel(FleetJob.NAME);
    } catch (ExecutionException | InterruptedException e) {
      close();
      throw new ServiceException("the benchmark failed: " + Failures.rootCause(e), e);
    }
  }

  LocalStack.Endpoints endpoints() {
    return stack.endpoints();
  }

  StackFolder folder() {
    return stack.folder();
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
          var baseline =
              new NewTopic(BASELINE_TOPIC, partitions().size(), (short) 1).configs(settings);
          admin.createTopics(List.of(baseline)).all().get();
          return new BareProducer(kafka(), BASELINE_TOPIC);
        });
  }

  void emptySightings() {
    attempt(
        () -> {
          Map<TopicPartition, RecordsToDelete> all = new HashMap<>();
          partitions()
              .forEach(partition -> all.put(partition, RecordsToDelete.beforeOffset(TO_THE_END)));
          return admin.deleteRecords(all).all().get();
        });
  }

  /** From no state until the last snapshot of all that the topics hold is on a CDN of its own. */
  Duration timeFleetJob() {
    StackFolder into = spareFolder();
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
          stack
              .flink()
              .runToEnd(
                  "timed",
                  bounded.andThen(env -> env.setRuntimeMode(RuntimeExecutionMode.STREAMING)));
          return Duration.ofNanos(System.nanoTime() - start);
        });
  }

  /** The bytes in a savepoint of the fleet job, once it has read all that the topics hold. */
  long measureState() {
    return measureState(spareFolder(), false);
  }

  /** The same, but the job publishes to the stack's CDN and goes on running. */
  long measureStateAndGoLive() {
    return measureState(folder(), true);
  }

  private long measureState(StackFolder into, boolean leaveRunning) {
    return attempt(
        () -> {
          Path savepoints = root.resolve("savepoints-" + ++runs);
          String job = FleetJob.NAME + runs;
          CompletableFuture<String> ended =
              stack
                  .flink()
                  .run(job, env -> FleetJob.define(env, kafka(), into.fleetSettings(), false));
          while (!isCaughtUp()) {
            if (ended.isDone()) {
              throw new IOException(ended.get());
            }
            Thread.sleep(POLL_MILLIS);
          }
          stack.flink().savepoint(job, savepoints);
          if (!leaveRunning) {
            stack.flink().cancel(job);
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

  /** The job commits its offsets with each checkpoint. */
  private boolean isCaughtUp() {
    return topics
        .read()
        .filter(read -> read.lag().getOrDefault(Topics.SIGHTINGS, 0L) == 0)
        .isPresent();
  }

  private List<TopicPartition> partitions() throws Exception {
    return admin.describeTopics(List.of(Topics.SIGHTINGS)).allTopicNames().get().values().stream()
        .flatMap(topic -> topic.partitions().stream())
        .map(each -> new TopicPartition(Topics.SIGHTINGS, each.partition()))
        .toList();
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

  private static <T> T attempt(Callable<T> work) {
    return Failures.explainedAs("the benchmark failed", work);
  }

  @Override
  public void close() {
    running.close();
  }
}

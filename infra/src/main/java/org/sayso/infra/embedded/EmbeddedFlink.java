package org.sayso.infra.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.RecoveryClaimMode;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.client.JobStatusMessage;
import org.apache.flink.runtime.executiongraph.ArchivedExecutionGraph;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.SavepointRestoreSettings;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.FileUtils;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.Bytes;
import org.sayso.infra.Failures;
import org.sayso.infra.Loopback;
import org.sayso.infra.batch.BatchRunner;
import org.sayso.jobs.cluster.JobDefaults;

/** A Flink cluster in this process. A job resumes from its last checkpoint in the folder. */
public final class EmbeddedFlink implements BatchRunner, AutoCloseable {
  private static final int SLOTS = 4;
  private static final int STOP_SECONDS = 15;
  private static final String CHECKPOINT_PREFIX = "chk-";

  private final Path checkpoints;
  private final Configuration configuration;
  private final MiniCluster cluster;
  private final int port;

  /** Port 0 takes a free one. */
  public EmbeddedFlink(Path folder, int port) throws Exception {
    checkpoints = folder.resolve("checkpoints");
    Path scratch = folder.resolve("scratch");
    FileUtils.deleteDirectory(scratch.toFile());
    AtomicFiles.createFolder(scratch);
    configuration = Configuration.fromMap(settings(scratch, port));
    cluster =
        new MiniCluster(
            new MiniClusterConfiguration.Builder()
                .setConfiguration(configuration)
                .setCommonBindAddress(Loopback.HOST)
                .setNumSlotsPerTaskManager(SLOTS)
                .build());
    cluster.start();
    this.port = cluster.getRestAddress().get().getPort();
  }

  private Map<String, String> settings(Path scratch, int port) {
    Map<String, String> settings = new HashMap<>(JobDefaults.FLINK);
    for (String host :
        List.of(
            "rest.address",
            "rest.bind-address",
            "jobmanager.bind-host",
            "jobmanager.rpc.address",
            "taskmanager.bind-host",
            "taskmanager.host")) {
      settings.put(host, Loopback.HOST);
    }
    settings.put("rest.bind-port", Integer.toString(port));
    // Otherwise any page open in the user's browser could post a jar to the dashboard.
    settings.put("web.submit.enable", "false");
    settings.put("web.cancel.enable", "false");
    settings.put("web.tmpdir", scratch.toString());
    settings.put("io.tmp.dirs", scratch.toString());
    settings.put("parallelism.default", "1");

    settings.put("execution.checkpointing.interval", "1s");

    settings.put("execution.checkpointing.dir", "file:" + checkpoints.toUri().getPath());

    return settings;
  }

  public String dashboard() {
    return "http://" + Loopback.address(port);
  }

  @Override
  public void runToEnd(String name, Consumer<StreamExecutionEnvironment> definition)
      throws Exception {
    var once = new Configuration(configuration);
    once.setString("restart-strategy.type", "none");
    cluster.executeJobBlocking(BatchRunner.graph(name, once, definition));
  }

  /** Returns once the job runs. The future completes with the reason if the job ever ends. */
  public CompletableFuture<String> run(String name, Consumer<StreamExecutionEnvironment> definition)
      throws Exception {
    JobGraph job = BatchRunner.graph(name, configuration, definition);
    JobID id = idOf(name);
    job.setJobID(id);
    lastCheckpoint(id)
        .ifPresent(
            last ->
                job.setSavepointRestoreSettings(
                    SavepointRestoreSettings.forPath(
                        "file:" + last.toUri().getPath(), false, RecoveryClaimMode.CLAIM)));
    cluster.submitJob(job).get();
    CompletableFuture<String> ended =
        cluster
            .requestJobResult(id)
            .thenApply(
                result ->
                    "the "
                        + name
                        + " job ended: "
                        + result
                            .getSerializedThrowable()
                            .map(Failures::rootCause)
                            .orElse("it was cancelled"));
    while (cluster.getJobStatus(id).get() != JobStatus.RUNNING) {
      if (ended.isDone()) {
        throw new IOException(ended.get());
      }
      Thread.sleep(50);
    }
    return ended;
  }

  /** The same id at each start keeps the job's checkpoints in one folder. */
  private static JobID idOf(String name) {
    return JobID.fromByteArray(
        Arrays.copyOf(Bytes.newSha256().digest(name.getBytes(UTF_8)), JobID.SIZE));
  }

  /** The graphs of all jobs, with their states and checkpoints. */
  public List<ArchivedExecutionGraph> jobs(Duration timeout)
      throws ExecutionException, InterruptedException, TimeoutException {
    List<ArchivedExecutionGraph> jobs = new ArrayList<>();
    for (JobStatusMessage job : cluster.listJobs().get(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
      jobs.add(
          cluster
              .getArchivedExecutionGraph(job.getJobId())
              .get(timeout.toMillis(), TimeUnit.MILLISECONDS));
    }
    return jobs;
  }

  /** In the canonical format, as RocksDB's own files also hold what is not compacted away yet. */
  public void savepoint(String name, Path folder) throws ExecutionException, InterruptedException {
    String target = "file:" + folder.toUri().getPath();
    cluster.triggerSavepoint(idOf(name), target, false, SavepointFormatType.CANONICAL).get();
  }

  /** Returns once the job has ended. */
  public void cancel(String name) throws ExecutionException, InterruptedException {
    cluster.cancelJob(idOf(name)).get();
    cluster.requestJobResult(idOf(name)).get();
  }

  private Optional<Path> lastCheckpoint(JobID id) throws IOException {
    Path folder = checkpoints.resolve(id.toString());
    if (!Files.isDirectory(folder)) {
      return Optional.empty();
    }
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(checkpoint -> Files.exists(checkpoint.resolve("_metadata")))
          .max(
              Comparator.comparingLong(
                  checkpoint ->
                      Long.parseLong(
                          String.valueOf(checkpoint.getFileName())
                              .substring(CHECKPOINT_PREFIX.length()))));
    }
  }

  @Override
  public void close() throws ExecutionException, InterruptedException, TimeoutException {
    cluster.closeAsync().get(STOP_SECONDS, TimeUnit.SECONDS);
  }
}

package org.sayso.infra.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.client.deployment.StandaloneClusterId;
import org.apache.flink.client.program.PackagedProgram;
import org.apache.flink.client.program.rest.RestClusterClient;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.client.JobStatusMessage;
import org.apache.flink.runtime.execution.ExecutionState;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.SavepointRestoreSettings;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.sayso.infra.batch.BatchRunner;

/** A Flink session cluster, reached over its REST interface. */
final class RemoteFlink implements BatchRunner, AutoCloseable {
  /** So that a batch is never taken for the stream of the same job. */
  private static final String BATCH = " (batch)";

  /** Enough to outlast the loss of a task manager, while a fault that stays still ends the run. */
  private static final Map<String, String> FEW_RESTARTS =
      Map.of(
          "restart-strategy.type", "fixed-delay",
          "restart-strategy.fixed-delay.attempts", "3",
          "restart-strategy.fixed-delay.delay", "5s");

  private static final long POLL_MILLIS = 250;

  private final Configuration configuration;
  private final Supplier<Path> jobJar;
  private final RestClusterClient<StandaloneClusterId> client;

  RemoteFlink(Map<String, String> settings, Supplier<Path> jobJar) throws Exception {
    this.jobJar = jobJar;
    configuration = Configuration.fromMap(settings);
    client = new RestClusterClient<>(configuration, StandaloneClusterId.getInstance());
  }

  @Override
  public void runToEnd(String name, Consumer<StreamExecutionEnvironment> definition)
      throws Exception {
    var once = new Configuration(configuration);
    FEW_RESTARTS.forEach(once::setString);
    requireSuccess(
        client.requestJobResult(submit(BatchRunner.graph(name + BATCH, once, definition))).get());
  }

  /** Returns once all the job's tasks run. */
  void start(
      String name, Optional<String> savepoint, Consumer<StreamExecutionEnvironment> definition)
      throws Exception {
    JobGraph job = BatchRunner.graph(name, configuration, definition);
    savepoint.ifPresent(
        path -> job.setSavepointRestoreSettings(SavepointRestoreSettings.forPath(path)));
    JobID id = submit(job);
    while (!allTasksRun(id)) {
      JobStatus status = client.getJobStatus(id).get();
      if (status.isGloballyTerminalState()) {
        requireSuccess(client.requestJobResult(id).get());
        throw new IOException("it ended at once");
      }
      if (status == JobStatus.RESTARTING) {
        throw new IOException(
            "it does not start, and Flink keeps trying; see "
                + client.getWebInterfaceURL()
                + "/#/job/running/"
                + id);
      }
      Thread.sleep(POLL_MILLIS);
    }
  }

  private boolean allTasksRun(JobID id) throws Exception {
    var details = client.getJobDetails(id).get();
    return details.getJobStatus() == JobStatus.RUNNING
        && details.getJobVertexInfos().stream()
            .allMatch(vertex -> vertex.getExecutionState() == ExecutionState.RUNNING);
  }

  Optional<JobID> running(String name) throws Exception {
    return client.listJobs().get().stream()
        .filter(
            job -> job.getJobName().equals(name) && !job.getJobState().isGloballyTerminalState())
        .map(JobStatusMessage::getJobId)
        .findFirst();
  }

  /** Returns the savepoint's path. */
  String stop(JobID id) throws Exception {
    String folder = configuration.getString("execution.checkpointing.savepoint-dir", "");
    String savepoint =
        client.stopWithSavepoint(id, false, folder, SavepointFormatType.CANONICAL).get();
    client.requestJobResult(id).get();
    return savepoint;
  }

  private JobID submit(JobGraph job) throws Exception {
    try (PackagedProgram program =
        PackagedProgram.newBuilder().setJarFile(jobJar.get().toFile()).build()) {
      job.addJars(program.getJobJarAndDependencies());
      return client.submitJob(job).get();
    }
  }

  private static void requireSuccess(JobResult result) throws Exception {
    result.toJobExecutionResult(RemoteFlink.class.getClassLoader());
  }

  @Override
  public void close() {
    client.close();
  }
}

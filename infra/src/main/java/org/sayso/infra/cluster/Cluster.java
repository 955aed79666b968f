package org.sayso.infra.cluster;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.flink.api.common.JobID;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.common.KafkaException;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.Failures;
import org.sayso.infra.batch.BatchRunner;
import org.sayso.infra.batch.Deployment;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.jobs.cluster.ClusterSettings;
import org.sayso.jobs.cluster.TopicSetup;
import org.sayso.jobs.fleet.FleetJob;
import org.sayso.jobs.fleet.FleetSettings;
import org.sayso.jobs.packs.PackSettings;
import org.sayso.jobs.wiki.PageFeed;
import org.sayso.jobs.wiki.WikiJob;
import org.sayso.publisher.CdnBucket;

/** What an operator does to the Kafka, Flink and store that the settings name. */
public final class Cluster extends Deployment {
  private static final String JOB_JAR = "sayso-job.jar";

  private interface FlinkWork<T> {
    T on(RemoteFlink flink) throws Exception;
  }

  private final ClusterSettings settings;

  public Cluster(ClusterSettings settings) {
    this.settings = settings;
  }

  public ClusterSettings settings() {
    return settings;
  }

  /** Makes what is missing of the key, the manifest and the topics. Returns the new topics. */
  public List<String> prepare() {
    FleetSettings fleet = settings.fleet();
    KafkaAccess kafka = settings.kafka();
    TopicSetup topics = settings.topics();
    try {
      if (fleet.publisher().store() instanceof CdnBucket bucket && !bucket.honoursConditions()) {
        throw new ServiceException(
            bucket
                + ": it ignores If-Match or If-None-Match, so two publishers could undo each other");
      }
      fleet.publisher().maintain();
    } catch (IOException e) {
      throw new ServiceException("nothing can be published: " + e.getMessage(), e);
    }
    try {
      return topics.apply(kafka);
    } catch (ExecutionException | InterruptedException | KafkaException e) {
      throw kafkaFailed(e);
    }
  }

  @Override
  public void rotateKey() {
    try {
      settings.fleet().publisher().rotateKey();
    } catch (IOException e) {
      throw new ServiceException("the key was not rotated in full: " + e.getMessage(), e);
    }
  }

  @Override
  protected <T> T withKafka(KafkaWork<T> work) throws Exception {
    requireTopics();
    return work.on(settings.kafka());
  }

  @Override
  protected BatchRunner flink() {
    return (job, definition) ->
        onFlink(
            job,
            flink -> {
              flink.runToEnd(job, definition);
              return true;
            });
  }

  @Override
  protected FleetSettings fleetSettings() {
    return settings.fleet();
  }

  @Override
  protected PackSettings packSettings(Path sources, Optional<Path> encoder, boolean allowWorse) {
    return settings.packs(sources, encoder, allowWorse);
  }

  @Override
  public Path wikiIndex() {
    return settings.wikiIndex();
  }

  /** Asked first, so that a fault of Kafka's is not reported as one of Flink's. */
  private void requireTopics() {
    try {
      if (!settings.topics().allExist(settings.kafka())) {
        throw new ServiceException(
            "Kafka at "
                + settings.kafka()
                + " lacks topics; make them with \"sayso cluster init\"");
      }
    } catch (ExecutionException | InterruptedException | KafkaException e) {
      throw kafkaFailed(e);
    }
  }

  private ServiceException kafkaFailed(Exception e) {
    return new ServiceException("Kafka at " + settings.kafka() + ": " + Failures.rootCause(e), e);
  }

  /** Returns false if it was running already. */
  public boolean streamFleet(Optional<String> savepoint) {
    return stream(
        FleetJob.NAME,
        savepoint,
        env -> FleetJob.define(env, settings.kafka(), settings.fleet(), false));
  }

  /** Sends the folder's changes to the wiki's stream. Returns false if there is no such stream. */
  public boolean feedWikiStream(Path wiki, Consumer<String> warnings) {
    return run(
        WikiJob.NAME,
        kafka -> {
          boolean streaming =
              onFlink(WikiJob.NAME, flink -> flink.running(WikiJob.NAME)).isPresent();
          if (streaming) {
            PageFeed.sendOnce(kafka, wiki, settings.wikiIndex(), warnings);
          }
          return streaming;
        });
  }

  /** Returns false if it was running already. */
  public boolean streamWiki(Optional<String> savepoint) {
    return stream(
        WikiJob.NAME,
        savepoint,
        env -> WikiJob.define(env, settings.kafka(), settings.wikiIndex(), false));
  }

  /** Returns the savepoint that it stopped with, or nothing if it was not running. */
  public Optional<String> stop(String job) {
    return onFlink(
        job,
        flink -> {
          Optional<JobID> id = flink.running(job);
          return id.isPresent() ? Optional.of(flink.stop(id.get())) : Optional.empty();
        });
  }

  private boolean stream(
      String job, Optional<String> savepoint, Consumer<StreamExecutionEnvironment> definition) {
    requireTopics();
    return onFlink(
        job,
        flink -> {
          if (flink.running(job).isEmpty()) {
            flink.start(job, savepoint, definition);
            return true;
          }
          if (savepoint.isPresent()) {
            throw new BadInputException(
                "the " + job + " job is running; first stop it with \"sayso job stop " + job + '"');
          }
          return false;
        });
  }

  private <T> T onFlink(String job, FlinkWork<T> work) {
    Map<String, String> client = settings.flinkClient();
    return Failures.explainedAs(
        "the " + job + " job, on Flink at " + client.get("rest.address"),
        () -> {
          try (var flink = new RemoteFlink(client, this::jobJar)) {
            return work.on(flink);
          }
        });
  }

  private Path jobJar() {
    Path jar =
        settings
            .jobJar()
            .or(Cluster::bundledJobJar)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "no "
                            + JOB_JAR
                            + " lies beside this Sayso; make it with \"mvn package\", or name it as job.jar"));
    if (!Files.isRegularFile(jar)) {
      throw new BadInputException(jar + ": no such job jar");
    }
    return jar;
  }

  /** In an installation it is in a folder above the program; in a checkout, where it was built. */
  private static Optional<Path> bundledJobJar() {
    try {
      Path program =
          Path.of(Cluster.class.getProtectionDomain().getCodeSource().getLocation().toURI());

      return Stream.iterate(program, Objects::nonNull, Path::getParent)
          .flatMap(
              folder ->
                  Stream.of(
                      folder.resolve(JOB_JAR),
                      folder.resolve("flink-jobs/target").resolve(JOB_JAR)))
          .filter(Files::isRegularFile)
          .findFirst();
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }
}

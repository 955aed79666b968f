package org.sayso.infra.stack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.flink.util.FileUtils;
import org.sayso.infra.batch.BatchRunner;
import org.sayso.infra.batch.Deployment;
import org.sayso.infra.embedded.EmbeddedFlink;
import org.sayso.infra.embedded.EmbeddedKafka;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.jobs.fleet.FleetSettings;
import org.sayso.jobs.packs.PackSettings;

/** Runs batch jobs on the data in a stack's folder, whether or not that stack is running. */
public final class LocalDeployment extends Deployment {
  private final StackFolder folder;
  private final Optional<String> runningKafka;
  private final BatchRunner flink;

  /** Each job gets a temporary Flink, and a temporary broker too unless the stack's is running. */
  public LocalDeployment(StackFolder folder, Optional<String> runningKafka) {
    this(folder, runningKafka, temporaryFlink(folder));
  }

  LocalDeployment(StackFolder folder, Optional<String> runningKafka, BatchRunner flink) {
    this.folder = folder;
    this.runningKafka = runningKafka;
    this.flink = flink;
  }

  private static BatchRunner temporaryFlink(StackFolder folder) {
    return (name, definition) -> {
      Path scratch = Files.createTempDirectory(folder.flink(), "batch");
      try (var temporary = new EmbeddedFlink(scratch, 0)) {
        temporary.runToEnd(name, definition);
      } finally {
        FileUtils.deleteDirectory(scratch.toFile());
      }
    };
  }

  @Override
  protected <T> T withKafka(KafkaWork<T> work) throws Exception {
    if (runningKafka.isPresent()) {
      return work.on(KafkaAccess.at(runningKafka.get()));
    }
    try (var unused = folder.lock();
        var kafka = new EmbeddedKafka(folder.kafka(), 0)) {
      return work.on(kafka.access());
    }
  }

  @Override
  protected BatchRunner flink() {
    return flink;
  }

  @Override
  protected FleetSettings fleetSettings() {
    return folder.fleetSettings();
  }

  @Override
  protected PackSettings packSettings(Path sources, Optional<Path> encoder, boolean allowWorse) {
    return folder.packSettings(sources, encoder, allowWorse);
  }

  @Override
  public Path wikiIndex() {
    return folder.wikiIndex();
  }

  @Override
  public Optional<Path> packSources() {
    return folder.packSources();
  }

  @Override
  public void rotateKey() {
    folder.rotateKey();
  }
}

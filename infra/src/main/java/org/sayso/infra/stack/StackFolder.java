package org.sayso.infra.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.Folders;
import org.sayso.core.io.Json;
import org.sayso.core.io.TextFiles;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.sampling.DeviceSample;
import org.sayso.infra.RunningServices;
import org.sayso.ingest.IngestServer;
import org.sayso.ingest.ListenAddress;
import org.sayso.ingest.Registry;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.jobs.fleet.FleetSettings;
import org.sayso.jobs.packs.PackSettings;
import org.sayso.publisher.CdnFolder;
import org.sayso.publisher.Publisher;

/** The layout of the stack's folder, and what its operator can do there, running or not. */
public final class StackFolder {
  /** Short, since someone is usually waiting for {@code upload --wait}. */
  private static final Duration PUBLISH_EVERY = Duration.ofSeconds(2);

  private static final String PACK_SOURCES = "packs-sources";

  private final Path root;

  public StackFolder(Path root) {
    this.root = root.toAbsolutePath();
  }

  Path cdn() {
    return root.resolve("cdn");
  }

  Path kafka() {
    return privateFolder("kafka");
  }

  Path flink() {
    return privateFolder("flink");
  }

  private Publisher publisher() {
    return new Publisher(new CdnFolder(cdn()), root.resolve("signing-key.json"));
  }

  /** The fingerprint of the key that signs the manifest now. */
  public String manifestKey() {
    return publisher().keys().fingerprint();
  }

  public Registry openRegistry() {
    return new Registry(root.resolve("registry.db"));
  }

  void rotateKey() {
    try {
      fleetSettings().publisher().rotateKey();
    } catch (IOException e) {
      throw BadInputException.of(root, e);
    }
  }

  public FleetSettings fleetSettings() {
    Path file = root.resolve("settings.json");
    int k =
        Files.exists(file) ? TextFiles.parse(file, StackFolder::threshold) : AppSnapshot.DEFAULT_K;
    return new FleetSettings(publisher(), k, PUBLISH_EVERY);
  }

  PackSettings packSettings(Path sources, Optional<Path> encoder, boolean allowWorse) {
    return new PackSettings(
        sources.toString(),
        encoder.map(Path::toString).orElse(null),
        publisher(),
        packsReport().toString(),
        allowWorse);
  }

  Path packsReport() {
    return root.resolve(PackSettings.REPORT);
  }

  Path wikiIndex() {
    return privateFolder("wiki-index");
  }

  /** The pack sources that the stack last started with, if any were named. */
  Optional<Path> packSources() {
    return TextFiles.parseIfExists(root.resolve(PACK_SOURCES), Path::of);
  }

  /** So that a run by hand and the nightly one don't undo each other. */
  public void notePackSources(Optional<Path> sources) {
    Path note = root.resolve(PACK_SOURCES);
    if (sources.isPresent()) {
      TextFiles.write(note, sources.get().toAbsolutePath().toString());
    } else {
      TextFiles.delete(note);
    }
  }

  private static int threshold(String settings) {
    // Demanded, so that a misspelt key can't quietly lower the threshold to the default.
    long k = Json.parse(settings).number("k");
    if (k < FleetSettings.LEAST_K || k > DeviceSample.SIZE) {
      throw new BadInputException(
          "\"k\" must be from " + FleetSettings.LEAST_K + " to " + DeviceSample.SIZE);
    }
    return (int) k;
  }

  /** Two stacks on one folder would corrupt it. The lock ends with the process, however it ends. */
  public AutoCloseable lock() throws IOException {
    AtomicFiles.createFolder(root);
    // An index is made private even if this run has no wiki.
    Stream.of("kafka", "flink", "wiki-index")
        .filter(name -> Files.isDirectory(root.resolve(name)))
        .forEach(this::privateFolder);
    return Folders.tryLock(root.resolve("lock"))
        .orElseThrow(() -> new BadInputException(root + ": a stack is already running here"));
  }

  /**
   * Creates the folder if need be, and lets only its owner in. The stack's own folder stays open,
   * so that a web server under another account can reach {@code cdn/}.
   */
  private Path privateFolder(String name) {
    Path folder = root.resolve(name);
    Folders.makePrivate(folder);
    return folder;
  }

  /** The publisher's own copy, made at the first start and readable by its owner alone. */
  public String publisherToken() {
    Path file = root.resolve("publisher.token");
    if (!Files.exists(file)) {
      TextFiles.write(file, Registry.newToken() + "\n");
    }
    return TextFiles.parse(file, String::strip);
  }

  /** Starts ingest with this folder's registry, and leaves both to {@code running} to stop. */
  public IngestServer startIngest(
      RunningServices running,
      ListenAddress listenAddress,
      int port,
      KafkaAccess kafka,
      Supplier<String> manifestKey)
      throws IOException {
    Registry registry = running.keep(openRegistry());
    registry.setPublisher(publisherToken());
    return running.keep(
        new IngestServer(listenAddress, port, kafka, registry, manifestKey, Clock.systemUTC()));
  }
}

package org.sayso.infra.stack;

import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.Failures;
import org.sayso.infra.Loopback;
import org.sayso.infra.LoopbackServer;
import org.sayso.infra.RunningServices;
import org.sayso.infra.console.ConsoleServer;
import org.sayso.infra.embedded.CdnServer;
import org.sayso.infra.embedded.EmbeddedFlink;
import org.sayso.infra.embedded.EmbeddedKafka;
import org.sayso.infra.health.StackHealth;
import org.sayso.ingest.IngestServer;
import org.sayso.ingest.ListenAddress;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.jobs.fleet.FleetJob;
import org.sayso.jobs.fleet.FleetSettings;
import org.sayso.jobs.packs.PackReport;
import org.sayso.jobs.wiki.PageFeed;
import org.sayso.jobs.wiki.WikiJob;
import org.sayso.models.OnnxEncoder;
import org.sayso.models.store.ModelStore;
import org.sayso.wiki.index.Commits;
import org.sayso.wiki.index.WikiSearcher;
import org.sayso.wiki.serve.Access;
import org.sayso.wiki.serve.WikiServer;

/** Starts the parts in order and stops them in reverse. Everything it keeps is in one folder. */
public final class LocalStack implements AutoCloseable {
  // Each part's port, counted from the first. Kafka takes two.
  private static final int CDN = 0;
  private static final int INGEST = 1;
  private static final int FLINK = 2;
  private static final int KAFKA = 3;
  private static final int WIKI = 5;
  private static final int CONSOLE = 6;

  private static final Logger LOG = Logger.getLogger(LocalStack.class.getName());

  /** Where the parts listen. */
  public record Endpoints(String ingest, String cdn, String kafka, String flink, String console) {}

  private final RunningServices running = new RunningServices();
  private final StackFolder folder;
  private final Endpoints endpoints;
  private final EmbeddedFlink flink;
  private final int firstPort;
  private final CompletableFuture<String> failure = new CompletableFuture<>();

  /** Listens from {@code firstPort} up, or on free ports if that is 0. Returns once ready. */
  public LocalStack(Path root, int firstPort, ListenAddress ingestAddress) {
    folder = new StackFolder(root);
    this.firstPort = firstPort;
    try {
      keep(folder.lock());
      // A port that is taken is refused before the slow start.
      Loopback.reserve(firstPort, WIKI);
      Loopback.reserve(port(CONSOLE), 1);
      FleetSettings settings = folder.fleetSettings();
      settings.publisher().maintain();
      EmbeddedKafka kafka = keep(new EmbeddedKafka(folder.kafka(), port(KAFKA)));
      LoopbackServer cdn = keep(CdnServer.start(folder.cdn(), port(CDN)));
      flink = keep(new EmbeddedFlink(folder.flink(), port(FLINK)));
      stream(FleetJob.NAME, env -> FleetJob.define(env, kafka.access(), settings, false));
      IngestServer ingest =
          folder.startIngest(
              running, ingestAddress, port(INGEST), kafka.access(), folder::manifestKey);
      var health = new StackHealth(ingest.address(), kafka.access(), flink, cdn.url());
      var pipeline = new StackPipeline(health, kafka.access(), settings, folder.packsReport());
      LoopbackServer console = keep(ConsoleServer.start(pipeline, port(CONSOLE)));
      endpoints =
          new Endpoints(
              ingest.address(), cdn.url(), kafka.address(), flink.dashboard(), console.url());
    } catch (BadInputException e) {
      close();
      throw e;
    } catch (Exception e) {
      close();
      LOG.log(Level.SEVERE, "The stack did not start", e);
      throw new ServiceException(root + ": the stack did not start: " + Failures.rootCause(e), e);
    }
  }

  private int port(int offset) {
    return firstPort == 0 ? 0 : firstPort + offset;
  }

  /** The stack fails if such a job ever ends. */
  private void stream(String name, Consumer<StreamExecutionEnvironment> definition)
      throws Exception {
    var unused = flink.run(name, definition).thenAccept(failure::complete);
  }

  /** Watches, indexes and serves a wiki. Returns the server's URL. */
  public synchronized String serveWiki(Path wiki, Consumer<String> warnings) {
    var kafka = KafkaAccess.at(endpoints.kafka());
    Path index = folder.wikiIndex();
    return Failures.explainedAs(
        "the wiki job did not start",
        () -> {
          Commits.ensureOne(index, OnnxEncoder.shared());
          WikiSearcher searcher = keep(WikiSearcher.open(index, OnnxEncoder.shared()));
          WikiServer server = keep(new WikiServer(searcher, Access.LOOPBACK, port(WIKI)));
          keep(keep(new PageFeed(kafka, wiki, index, warnings)).watch());
          stream(WikiJob.NAME, env -> WikiJob.define(env, kafka, index, false));
          return server.url();
        });
  }

  /** Builds in the background: now, unless that was done since last night, and then nightly. */
  public synchronized void buildPacksNightly(
      Path sources, ModelStore models, Consumer<PackReport> built) {
    var batch = new LocalDeployment(folder, Optional.of(endpoints.kafka()), flink);
    keep(
        new NightlySchedule(
            () -> PackReport.read(folder.packsReport()).map(PackReport::finished),
            () -> built.accept(batch.runPacks(sources, models, false, () -> {})),
            Clock.system(ZoneId.systemDefault())));
  }

  public StackFolder folder() {
    return folder;
  }

  public EmbeddedFlink flink() {
    return flink;
  }

  private <T extends AutoCloseable> T keep(T part) {
    return running.keep(part);
  }

  public Endpoints endpoints() {
    return endpoints;
  }

  /**
   * Completes with the reason if a streaming job ends. One restarts by itself after ordinary
   * faults.
   */
  public CompletableFuture<String> failure() {
    return failure;
  }

  @Override
  public synchronized void close() {
    running.close();
  }
}

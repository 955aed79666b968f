package org.sayso.infra;

import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.console.ConsoleServer;
import org.sayso.ingest.Exposure;
import org.sayso.ingest.IngestServer;
import org.sayso.ingest.Registry;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.jobs.fleet.FleetJob;
import org.sayso.jobs.fleet.FleetSettings;
import org.sayso.jobs.packs.PackReport;
import org.sayso.jobs.wiki.PageFeed;
import org.sayso.jobs.wiki.WikiJob;
import org.sayso.jobs.wiki.WikiSettings;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.index.Commits;
import org.sayso.wiki.index.WikiSearcher;
import org.sayso.wiki.serve.Access;
import org.sayso.wiki.serve.WikiServer;

/** Starts the parts in order and stops them in reverse. Everything it keeps is in one folder. */
public final class LocalStack implements AutoCloseable {
  /** The CDN, ingest, Flink's dashboard, Kafka and its controller, in that order. */
  public static final int PORTS = 5;

  private static final Logger LOG = Logger.getLogger(LocalStack.class.getName());

  /** Where the parts listen. */
  public record Endpoints(String ingest, String cdn, String kafka, String flink, String console) {}

  private final RunningServices running = new RunningServices();
  private final StackFolder folder;
  private final Endpoints endpoints;
  private final EmbeddedFlink flink;
  private final int wikiPort;
  private final CompletableFuture<String> failure = new CompletableFuture<>();

  /** Listens from {@code firstPort} up, or on free ports if that is 0. Returns once ready. */
  public LocalStack(Path root, int firstPort, Exposure ingestExposure) {
    folder = new StackFolder(root);
    wikiPort = firstPort == 0 ? 0 : firstPort + PORTS;
    try {
      keep(folder.lock());
      List<Integer> ports = Ports.reserve(firstPort, PORTS);
      // The console comes after the wiki. A port that is taken is refused before the slow start.
      int consolePort = firstPort == 0 ? 0 : Ports.reserve(wikiPort + 1, 1).get(0);
      FleetSettings settings = folder.fleetSettings();
      settings.publisher().maintain();
      EmbeddedKafka kafka = keep(new EmbeddedKafka(folder.kafka(), ports.get(3), ports.get(4)));
      // Only Kafka must know its ports ahead. A free one may be taken by the time it is needed.
      IntUnaryOperator portOf = part -> firstPort == 0 ? 0 : ports.get(part);
      CdnServer cdn = keep(new CdnServer(folder.cdn(), portOf.applyAsInt(0)));
      flink = keep(new EmbeddedFlink(folder.flink(), portOf.applyAsInt(2)));
      stream(FleetJob.NAME, env -> FleetJob.define(env, kafka.access(), settings, false));
      Registry registry = keep(folder.openRegistry());
      registry.setPublisher(folder.publisherToken());
      IngestServer ingest =
          keep(
              new IngestServer(
                  ingestExposure,
                  portOf.applyAsInt(1),
                  kafka.access(),
                  registry,
                  folder.published(),
                  Clock.systemUTC()));
      var pipeline =
          new StackPipeline(
              ingest.address(),
              cdn.url(),
              kafka.access(),
              flink.dashboard(),
              settings.k(),
              folder.packsReport());
      ConsoleServer console = keep(new ConsoleServer(pipeline, consolePort));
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

  /** The stack fails if such a job ever ends. */
  private void stream(String name, Consumer<StreamExecutionEnvironment> definition)
      throws Exception {
    var unused = flink.run(name, definition).thenAccept(failure::complete);
  }

  /** Watches, indexes and serves a wiki, on the port after the others. Returns the server's URL. */
  public synchronized String serveWiki(
      Path wiki, WikiSettings settings, Consumer<String> warnings) {
    var kafka = KafkaAccess.at(endpoints.kafka());
    try {
      StackFolder.keepPrivate(settings.index());
      Commits.ensureOne(settings.index(), OnnxEncoder.shared());
      WikiSearcher searcher = keep(WikiSearcher.open(settings.index(), OnnxEncoder.shared()));
      WikiServer server = keep(new WikiServer(searcher, Access.LOOPBACK, wikiPort));
      keep(keep(new PageFeed(kafka, wiki, settings, warnings)).watch());
      stream(WikiJob.NAME, env -> WikiJob.define(env, kafka, settings, false));
      return server.url();
    } catch (BadInputException e) {
      throw e;
    } catch (Exception e) {
      throw new ServiceException("the wiki job did not start: " + Failures.rootCause(e), e);
    }
  }

  /** Builds in the background: now, unless that was done since last night, and then nightly. */
  public synchronized void buildPacksNightly(Path sources, Consumer<PackReport> built) {
    var batch = new PacksBatch(folder, sources);
    keep(
        new Nightly(
            () -> batch.lastReport().map(PackReport::finished),
            () -> built.accept(batch.run(flink, false, () -> {})),
            Clock.system(ZoneId.systemDefault())));
  }

  /** The fingerprint of the key that signs the manifest now. */
  public String manifestKey() {
    return folder.manifestKey();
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

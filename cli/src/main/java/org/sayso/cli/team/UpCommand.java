package org.sayso.cli.team;

import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.packs.BundledSources;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Logs;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.StopSignals;
import org.sayso.cli.shell.Terminal;
import org.sayso.cli.wiki.StackWiki;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.stack.LocalStack;
import org.sayso.ingest.ListenAddress;
import org.sayso.lexicon.packs.PackSources;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code sayso up}. */
@Command(description = "Run Kafka, Flink, ingest and the CDN on this machine, until stopped.")
public final class UpCommand extends SaysoCommand {
  /** Enough for a small wiki, so that the first question after "Ready" finds all of it. */
  private static final Duration WAIT_FOR_WIKI = Duration.ofSeconds(20);

  @Option(
      names = "--port",
      paramLabel = "N",
      description =
          "The first of seven ports on loopback; 0 takes free ones. Default: ${DEFAULT-VALUE}.")
  private int port = 7400;

  @Option(
      names = "--listen",
      paramLabel = "HOST",
      description = "Where ingest listens. Beyond loopback it needs TLS. Default: loopback.")
  private InetAddress listen = InetAddress.getLoopbackAddress();

  @Option(
      names = "--tls-cert",
      paramLabel = "FILE",
      description = "Ingest's certificate chain, as PEM.")
  private @Nullable Path certificate;

  @Option(names = "--tls-key", paramLabel = "FILE", description = "Its PKCS #8 key, as PEM.")
  private @Nullable Path key;

  @Option(
      names = "--packs",
      paramLabel = "DIR",
      description = "The sources of the language packs that it builds nightly. Default: ava-packs.")
  private @Nullable Path packs;

  @Option(names = "--no-packs", description = "Build no language packs.")
  private boolean noPacks;

  @Option(
      names = "--wiki",
      paramLabel = "DIR",
      description = "A wiki's folder to watch, index and serve on loopback.")
  private @Nullable Path wiki;

  @Override
  protected Result run(Context context) {
    Optional<Path> named = Optional.ofNullable(packs);
    // A mistyped folder is refused now, not in the night.
    named.ifPresent(PackSources::localesIn);
    Optional<Path> wikiFolder = Optional.ofNullable(wiki).map(WikiRun::check);
    ListenAddress listenAddress = ListenAddress.of(listen, certificate, key);
    CompletableFuture<Void> stop = StopSignals.listen();
    context.terminal().progress("Starting Kafka, Flink, ingest and the CDN…");
    Logs.toFolder(RunningStack.folder(context.home()));
    try (var inHome = new HomeStack(context.home(), port, listenAddress)) {
      LocalStack stack = inHome.local();
      stack.folder().notePackSources(named);
      Optional<String> wikiUrl = wikiFolder.map(folder -> serveWiki(stack, folder, context, stop));
      context.show(ready(stack.endpoints(), wikiUrl));
      if (!noPacks) {
        buildPacks(stack, named.or(BundledSources::find), context);
      }
      CompletableFuture.anyOf(stop, stack.failure()).join();
      if (!stop.isDone()) {
        throw new ServiceException(stack.failure().join());
      }
      context.terminal().progress("Stopping…");
    }
    return Result.alreadyShown(Exit.DONE);
  }

  private static String serveWiki(
      LocalStack stack, Path folder, Context context, CompletableFuture<Void> stop) {
    context.terminal().progress("Indexing " + folder + "…");
    String url = stack.serveWiki(folder, context.terminal()::warn);
    StackWiki.noteFolder(context.home(), folder);
    StackWiki.announce(context.home(), url);
    Instant enough = Instant.now().plus(WAIT_FOR_WIKI);
    if (!WikiRun.awaitIndex(
        StackWiki.index(context.home()),
        folder,
        () -> stop.isDone() || Instant.now().isAfter(enough))) {
      context
          .terminal()
          .progress("The wiki is still being indexed; \"sayso job run wiki\" waits for the end.");
    }
    return url;
  }

  private static void buildPacks(LocalStack stack, Optional<Path> sources, Context context) {
    Terminal terminal = context.terminal();
    if (sources.isEmpty()) {
      terminal.warn("building no language packs, as no sources were found; name them with --packs");
      return;
    }
    stack.buildPacksNightly(
        sources.get(),
        context.models(),
        report -> {
          PacksRun.tellFailures(report, terminal);
          terminal.progress(PacksRun.summary(report));
        });
  }

  private static Result ready(LocalStack.Endpoints endpoints, Optional<String> wikiUrl) {
    Result ready =
        Result.done(
            endpoints,
            """
        Ready. Press Ctrl-C to stop.
          console %s
          ingest  %s
          CDN     %s
          Kafka   %s
          Flink   %s"""
                .formatted(
                    endpoints.console(),
                    endpoints.ingest(),
                    endpoints.cdn(),
                    endpoints.kafka(),
                    endpoints.flink()));
    return wikiUrl
        .map(url -> ready.with("wiki", url).withText(ready.text() + "\n  wiki    " + url))
        .orElse(ready);
  }
}

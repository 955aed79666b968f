package org.sayso.cli.team;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Arguments;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.engine.sync.Cdn;
import org.sayso.engine.upload.IngestClient;
import org.sayso.engine.upload.Retries;
import org.sayso.proto.Receipt;
import org.sayso.proto.Scrape;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso upload}. */
@Command(description = "Send screens or crawls as a publisher. Every word on them is sent.")
public final class UploadCommand extends SaysoCommand {
  private static final Duration WAIT_LIMIT = Duration.ofMinutes(5);
  private static final long POLL_MILLIS = 200;

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A screen, a crawl, or a folder of them.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--app-version",
      paramLabel = "N",
      required = true,
      description = "The app's version code.")
  private long appVersion;

  @Option(names = "--wait", description = "Return once the screens are in a published snapshot.")
  private boolean wait;

  @Option(
      names = "--retries",
      paramLabel = "N",
      description =
          "How often to try again after a failure that may pass. Default: ${DEFAULT-VALUE}.")
  private int retryCount = Retries.USUAL;

  @Mixin private PublisherOptions publisher = new PublisherOptions();

  @Option(names = "--cdn", paramLabel = "URL", description = "Where --wait looks, with --server.")
  private @Nullable String cdn;

  @Override
  protected Result run(Context context) {
    if (retryCount < 0) {
      throw new BadInputException("--retries must be 0 or more");
    }
    Map<Scrape, Path> sources = UploadPaths.read(paths, Arguments.versionCode(appVersion));
    Optional<Cdn> published = wait ? Optional.of(new Cdn(cdnAddress(context))) : Optional.empty();
    var retries = new Retries(retryCount, context.terminal()::progress);
    List<Receipt> receipts = new ArrayList<>();
    IngestClient client = publisher.connect(context);
    try (client) {
      client.upload(List.copyOf(sources.keySet()), retries, receipts::add);
      published.ifPresent(source -> awaitPublication(source, receipts, retries));
    } catch (ServiceException | BadInputException e) {
      context.show(resultOf(UploadReport.of(sources, receipts.size(), false, e.getMessage())));
      throw e;
    }
    return resultOf(UploadReport.of(sources, receipts.size(), wait, null));
  }

  private Result resultOf(UploadReport report) {
    return Result.done(report, report.text(appVersion));
  }

  private String cdnAddress(Context context) {
    return required(
        cdn != null ? cdn : publisher.localStack(context).map(RunningStack::cdn).orElse(null),
        "--cdn, which --wait needs with --server,");
  }

  private static void awaitPublication(Cdn cdn, List<Receipt> receipts, Retries retries) {
    long deadline = System.nanoTime() + WAIT_LIMIT.toNanos();
    while (!covers(retries.run(cdn::manifest, failure -> true).unverified(), receipts)) {
      if (System.nanoTime() - deadline > 0) {
        throw new ServiceException(
            "the screens were accepted but not published within "
                + WAIT_LIMIT.toMinutes()
                + " minutes; is the fleet job running?");
      }
      try {
        Thread.sleep(POLL_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new ServiceException("stopped waiting; the screens were accepted", e);
      }
    }
  }

  private static boolean covers(Manifest manifest, List<Receipt> receipts) {
    return receipts.stream()
        .allMatch(
            receipt -> {
              Manifest.Entry entry = manifest.snapshots().get(receipt.getPackageName());
              return entry != null && entry.covers(receipt);
            });
  }
}

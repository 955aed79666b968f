package org.sayso.cli.team;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Arguments;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.ServiceException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.engine.sync.Cdn;
import org.sayso.engine.upload.IngestClient;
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

  record Uploaded(int screens, int steps, Set<String> packages, boolean published) {}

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

  @Mixin private PublisherOptions publisher = new PublisherOptions();

  @Option(names = "--cdn", paramLabel = "URL", description = "Where --wait looks, with --server.")
  private @Nullable String cdn;

  @Override
  protected Result run(Context context) {
    List<Scrape> scrapes = UploadPaths.read(paths, Arguments.versionCode(appVersion));
    Optional<Cdn> published = wait ? Optional.of(new Cdn(cdnAddress(context))) : Optional.empty();
    List<Receipt> receipts;
    try (IngestClient client = publisher.connect(context)) {
      receipts = client.upload(scrapes);
    }
    published.ifPresent(source -> awaitPublication(source, receipts));
    Set<String> packageNames =
        receipts.stream()
            .map(Receipt::getPackageName)
            .collect(Collectors.toCollection(TreeSet::new));
    int steps = (int) scrapes.stream().filter(Scrape::hasStep).count();
    var uploaded = new Uploaded(receipts.size() - steps, steps, packageNames, wait);
    String text =
        "Uploaded %s of %s, version %d."
            .formatted(
                Counts.of(uploaded.screens, "screen")
                    + (steps == 0 ? "" : " and " + Counts.of(steps, "step")),
                String.join(", ", packageNames),
                appVersion);
    return Result.done(uploaded, wait ? text + " Published." : text);
  }

  private String cdnAddress(Context context) {
    return required(
        cdn != null ? cdn : publisher.localStack(context).map(RunningStack::cdn).orElse(null),
        "--cdn, which --wait needs with --server,");
  }

  private static void awaitPublication(Cdn cdn, List<Receipt> receipts) {
    long deadline = System.nanoTime() + WAIT_LIMIT.toNanos();
    while (!covers(cdn.manifest().unverified(), receipts)) {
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

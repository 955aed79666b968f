package org.sayso.cli.team;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.wiki.StackWiki;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.batch.Deployment;
import org.sayso.infra.cluster.Cluster;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.index.Commits;
import org.sayso.wiki.index.WikiSearcher;
import org.sayso.wiki.read.WikiFolder;
import picocli.CommandLine.Option;

/** {@code sayso job run wiki}. */
final class WikiRun {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);
  private static final Duration CLUSTER_WAIT_LIMIT = Duration.ofHours(1);

  @Option(
      names = "--wiki",
      paramLabel = "DIR",
      description = "For wiki: its folder. Default: the one that this or \"up\" was last given.")
  private @Nullable Path named;

  Result batch(Context context) {
    Deployment deployment = Deployments.any(context);
    Optional<Path> last =
        deployment instanceof Cluster ? Optional.empty() : StackWiki.folder(context.home());
    Path wiki = check(SaysoCommand.required(named != null ? named : last.orElse(null), "--wiki"));
    context.terminal().progress("Indexing " + wiki + "…");
    if (deployment instanceof Cluster cluster) {
      indexOn(cluster, wiki, context);
    } else {
      indexLocally(deployment, wiki, context);
    }
    return indexed(deployment.wikiIndex());
  }

  /** The index has one writer. If the stack streams the wiki, this only waits for it. */
  private void indexLocally(Deployment stack, Path wiki, Context context) {
    Path home = context.home();
    if (StackWiki.address(home).isEmpty()) {
      stack.runWiki(wiki, context.terminal()::warn);
      StackWiki.noteFolder(home, wiki);
      return;
    }
    requireStreaming(context);
    if (!awaitIndex(StackWiki.index(home), wiki, () -> StackWiki.address(home).isEmpty())) {
      throw new ServiceException("the stack stopped before the wiki was indexed");
    }
  }

  private static void indexOn(Cluster cluster, Path wiki, Context context) {
    if (!cluster.feedWikiStream(wiki, context.terminal()::warn)) {
      cluster.runWiki(wiki, context.terminal()::warn);
      return;
    }
    Instant limit = Instant.now().plus(CLUSTER_WAIT_LIMIT);
    if (!awaitIndex(cluster.wikiIndex(), wiki, () -> Instant.now().isAfter(limit))) {
      throw new ServiceException(
          "Kafka has the pages, but they were not indexed within an hour; is the wiki job well?");
    }
  }

  /** Returns false if the cluster was running it already. */
  boolean streamOn(Cluster cluster, Optional<String> savepoint, Context context) {
    boolean started = cluster.streamWiki(savepoint);
    if (named != null) {
      cluster.feedWikiStream(check(named), context.terminal()::warn);
    }
    return started;
  }

  private static Result indexed(Path index) {
    try (WikiSearcher searcher = WikiSearcher.open(index, OnnxEncoder.shared())) {
      WikiSearcher.Size size = searcher.size();
      return Result.done("The index has " + Counts.of(size.pages(), "page") + ".")
          .with("pages", size.pages())
          .with("passages", size.passages())
          .with("index", index.toString());
    }
  }

  void requireStreaming(Context context) {
    if (StackWiki.address(context.home()).isEmpty()) {
      throw new ServiceException(
          "the wiki job streams inside the stack; start it with \"sayso up --wiki DIR\"");
    }
    if (named != null && !StackWiki.folder(context.home()).equals(Optional.of(check(named)))) {
      throw new BadInputException(
          named + ": the stack is running with another wiki, and has room for one");
    }
  }

  /** The folder with links resolved, if it can be listed. */
  static Path check(Path wiki) {
    return WikiFolder.list(wiki, warning -> {}).root();
  }

  /** Whether the index came to hold each page that can be read, as it is now. */
  static boolean awaitIndex(Path index, Path wiki, BooleanSupplier givenUp) {
    while (!givenUp.getAsBoolean()) {
      if (Commits.isUpToDate(index, wiki)) {
        return true;
      }
      LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
    }
    return false;
  }
}

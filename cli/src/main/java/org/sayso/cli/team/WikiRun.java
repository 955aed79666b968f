package org.sayso.cli.team;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.wiki.StackWiki;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.Cluster;
import org.sayso.infra.StackFolder;
import org.sayso.infra.WikiBatch;
import org.sayso.jobs.wiki.WikiJob;
import org.sayso.jobs.wiki.WikiSettings;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.index.Commits;
import org.sayso.wiki.index.WikiSearcher;
import org.sayso.wiki.read.WikiFolder;
import picocli.CommandLine.Option;

/** {@code sayso job run wiki}. */
final class WikiRun implements JobRun {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);
  private static final Duration CLUSTER_WAIT_LIMIT = Duration.ofHours(1);

  @Option(
      names = "--wiki",
      paramLabel = "DIR",
      description = "For wiki: its folder. Default: the one that this or \"up\" was last given.")
  private @Nullable Path named;

  @Override
  public String name() {
    return WikiJob.NAME;
  }

  @Override
  public Result batch(Context context) {
    Path home = context.home();
    Path wiki =
        check(
            Optional.ofNullable(named)
                .or(() -> StackWiki.folder(home))
                .orElseThrow(() -> new BadInputException("--wiki is missing (see --help)")));
    context.terminal().progress("Indexing " + wiki + "…");
    if (StackWiki.address(home).isPresent()) {
      requireStreaming(context);
      // The index has one writer, and the stream is that.
      if (!awaitIndexed(home, wiki, () -> StackWiki.address(home).isEmpty())) {
        throw new ServiceException("the stack stopped before the wiki was indexed");
      }
    } else {
      StackFolder.keepPrivate(StackWiki.index(home));
      WikiBatch.run(
          new StackFolder(RunningStack.folder(home)),
          RunningStack.in(home).map(RunningStack::kafka),
          wiki,
          settings(home),
          context.terminal()::warn);
      StackWiki.noteFolder(home, wiki);
    }
    return indexed(StackWiki.index(home));
  }

  @Override
  public Result batchOn(Cluster cluster, Context context) {
    if (named == null) {
      throw new BadInputException("--wiki is missing (see --help)");
    }
    Path wiki = check(named);
    Path index = cluster.settings().wiki().index();
    context.terminal().progress("Indexing " + wiki + "…");
    if (!cluster.runWiki(wiki, context.terminal()::warn)) {
      Instant limit = Instant.now().plus(CLUSTER_WAIT_LIMIT);
      if (!awaitIndex(index, wiki, () -> Instant.now().isAfter(limit))) {
        throw new ServiceException(
            "Kafka has the pages, but they were not indexed within an hour; is the wiki job well?");
      }
    }
    return indexed(index);
  }

  @Override
  public boolean streamOn(Cluster cluster, Optional<String> savepoint, Context context) {
    boolean started = cluster.streamWiki(savepoint);
    if (named != null) {
      cluster.runWiki(check(named), context.terminal()::warn);
    }
    return started;
  }

  private static Result indexed(Path index) {
    try (WikiSearcher searcher = WikiSearcher.open(index, OnnxEncoder.shared())) {
      WikiSearcher.Size size = searcher.size();
      var json = new JsonObject();
      json.addProperty("pages", size.pages());
      json.addProperty("passages", size.passages());
      json.addProperty("index", index.toString());
      return Result.done(json, "The index has " + Counts.of(size.pages(), "page") + ".");
    }
  }

  @Override
  public Result stream(Context context) {
    requireStreaming(context);
    return Result.done(new JsonObject(), "The stack is already running it.");
  }

  private void requireStreaming(Context context) {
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

  static WikiSettings settings(Path home) {
    return new WikiSettings(StackWiki.index(home).toAbsolutePath().toString());
  }

  /** Whether the index came to hold each page that can be read, as it is now. */
  static boolean awaitIndexed(Path home, Path wiki, BooleanSupplier givenUp) {
    return awaitIndex(StackWiki.index(home), wiki, givenUp);
  }

  private static boolean awaitIndex(Path index, Path wiki, BooleanSupplier givenUp) {
    while (!givenUp.getAsBoolean()) {
      WikiFolder folder = WikiFolder.list(wiki, warning -> {});
      WikiFolder.Changes due = folder.since(Commits.stamps(index).orElse(Map.of()));
      if (due.deleted().isEmpty()
          && due.changed().stream().allMatch(path -> folder.read(path).isEmpty())) {
        return true;
      }
      LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
    }
    return false;
  }
}

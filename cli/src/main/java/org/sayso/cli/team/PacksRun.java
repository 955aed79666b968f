package org.sayso.cli.team;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.packs.BundledSources;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.Terminal;
import org.sayso.core.error.BadInputException;
import org.sayso.infra.Cluster;
import org.sayso.infra.PacksBatch;
import org.sayso.infra.StackFolder;
import org.sayso.jobs.packs.PackReport;
import org.sayso.jobs.packs.PacksJob;
import picocli.CommandLine.Option;

/** {@code sayso job run packs}. */
final class PacksRun implements JobRun {
  @Option(
      names = "--packs",
      paramLabel = "DIR",
      description =
          "For packs: the sources. Default: those that \"up\" was last given, else ava-packs.")
  private @Nullable Path sources;

  @Option(
      names = "--allow-worse",
      description = "For packs: publish even one that scores worse than the last good one.")
  private boolean allowWorse;

  @Override
  public String name() {
    return PacksJob.NAME;
  }

  @Override
  public Result batch(Context context) {
    var folder = new StackFolder(RunningStack.folder(context.home()));
    Path from = sources != null ? sources : folder.packSources().orElseGet(BundledSources::require);
    return build(context, from, waiting -> new PacksBatch(folder, from).run(allowWorse, waiting));
  }

  @Override
  public Result batchOn(Cluster cluster, Context context) {
    Path from = sources != null ? sources : BundledSources.require();
    return build(context, from, waiting -> cluster.runPacks(from, allowWorse, waiting));
  }

  @Override
  public boolean streamOn(Cluster cluster, Optional<String> savepoint, Context context) {
    throw new BadInputException("packs is a batch job; run it nightly without --stream");
  }

  private static Result build(Context context, Path from, Function<Runnable, PackReport> run) {
    context.terminal().progress("Building packs from " + from + "…");
    PackReport report =
        run.apply(() -> context.terminal().progress("Waiting for the build that is under way…"));
    boolean failed = tellFailures(report, context.terminal());
    return new Result(failed ? Exit.NOTHING_DONE : Exit.DONE, report.toJson(), summary(report));
  }

  @Override
  public Result stream(Context context) {
    throw new BadInputException("packs is a batch job; \"sayso up\" runs it nightly");
  }

  /** Returns whether there were any. */
  static boolean tellFailures(PackReport report, Terminal terminal) {
    List<PackReport.Line> failed = report.with(PackReport.Status.FAILED);
    for (PackReport.Line line : failed) {
      String outcome =
          line.version().isEmpty()
              ? "has no pack yet"
              : "keeps its last good pack, " + line.version();
      terminal.warn(line.locale() + " failed and " + outcome + ": " + line.reason());
    }
    return !failed.isEmpty();
  }

  static String summary(PackReport report) {
    return "Language packs: %d published, %d unchanged, %d failed."
        .formatted(
            report.with(PackReport.Status.PUBLISHED).size(),
            report.with(PackReport.Status.UNCHANGED).size(),
            report.with(PackReport.Status.FAILED).size());
  }
}

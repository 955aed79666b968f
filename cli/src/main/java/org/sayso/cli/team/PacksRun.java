package org.sayso.cli.team;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.packs.BundledSources;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.Terminal;
import org.sayso.infra.batch.Deployment;
import org.sayso.jobs.packs.PackReport;
import picocli.CommandLine.Option;

/** {@code sayso job run packs}. */
final class PacksRun {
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

  Result batch(Context context) {
    Deployment deployment = Deployments.any(context);
    Path from =
        Optional.ofNullable(sources).or(deployment::packSources).orElseGet(BundledSources::require);
    Terminal terminal = context.terminal();
    terminal.progress("Building packs from " + from + "…");
    PackReport report =
        deployment.runPacks(
            from,
            context.models(),
            allowWorse,
            () -> terminal.progress("Waiting for the build that is under way…"));
    boolean failed = tellFailures(report, terminal);
    return new Result(Exit.doneIf(!failed), report.toJson(), summary(report));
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

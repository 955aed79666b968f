package org.sayso.cli.team;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Arguments;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Output;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.fleet.report.ReleaseReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso job report}. */
@Command(name = "report", description = "Show what a release did to an app's screens.")
final class JobReportCommand extends SaysoCommand {
  @Parameters(paramLabel = "PACKAGE", description = "The app.")
  private String packageName = "";

  @Option(names = "--app-version", paramLabel = "N", description = "Default: the highest.")
  private @Nullable Long versionCode;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Where the page goes. Default: PACKAGE-N.html in the current folder.")
  private @Nullable Path html;

  @Override
  protected Result run(Context context) {
    Arguments.packageName(packageName);
    Optional<ReleaseReport> found = Deployments.existing(context).report(packageName, versionCode);
    if (found.isEmpty()) {
      String version = versionCode == null ? "" : " version " + versionCode;
      return Result.nothingDone("Nothing is published for " + packageName + version + ".")
          .with("package", packageName)
          .with("screens", List.of());
    }
    var page = new ReleasePage(packageName, found.get());
    long version = found.get().versionCode();
    Path file = html != null ? html : Path.of(packageName + "-" + version + ".html");
    Output.write(file, page.html());
    return Result.done(page.summary() + "\nWrote " + file)
        .with("package", packageName)
        .with("version", version)
        .with("html", file.toString())
        .with("unpaired", found.get().unpaired())
        .with("screens", page.screens());
  }
}

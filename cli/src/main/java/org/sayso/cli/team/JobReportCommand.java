package org.sayso.cli.team;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Output;
import org.sayso.cli.shell.PackageArgument;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.Subcommand;
import org.sayso.fleet.report.ReleaseReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso job report}. */
@Command(name = "report", description = "Show what a release did to an app's screens.")
final class JobReportCommand extends Subcommand {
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
  protected Exit runIn(Context context) {
    PackageArgument.check(packageName);
    Optional<ReleaseReport> found = Deployments.existing(context).report(packageName, versionCode);
    var json = new JsonObject();
    json.addProperty("package", packageName);
    if (found.isEmpty()) {
      json.add("screens", new JsonArray());
      String version = versionCode == null ? "" : " version " + versionCode;
      return context.show(
          new Result(
              Exit.NOTHING_DONE, json, "Nothing is published for " + packageName + version + "."));
    }
    var page = new ReleasePage(packageName, found.get());
    long version = found.get().versionCode();
    Path file = html != null ? html : Path.of(packageName + "-" + version + ".html");
    Output.write(file, page.html());
    json.addProperty("version", version);
    json.addProperty("html", file.toString());
    json.addProperty("unpaired", found.get().unpaired());
    json.add("screens", page.json());
    return context.show(Result.done(json, page.summary() + "\nWrote " + file));
  }
}

package org.sayso.cli.share;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.PackageNames;
import org.sayso.engine.Device;
import org.sayso.engine.sync.Cdn;
import org.sayso.engine.sync.Sync;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso sync}. */
@Command(description = "Fetch the fleet's snapshots.")
final class SyncCommand extends SaysoCommand {
  @Parameters(paramLabel = "PACKAGE", description = "The apps to fetch. Default: those in use.")
  private List<String> packageNames = new ArrayList<>();

  @Option(
      names = "--cdn",
      paramLabel = "URL",
      description = "Default: the stack running in this home.")
  private @Nullable String cdn;

  @Override
  protected Exit run(Context context) {
    for (String name : packageNames) {
      if (!PackageNames.isValid(name)) {
        throw new BadInputException(name + ": not a package name such as org.example.app");
      }
    }
    var source = new Cdn(cdn != null ? cdn : RunningStack.find(context.home(), "--cdn").cdn());
    List<Sync.Result> results;
    try (Device device = context.openDevice()) {
      results =
          new Sync(source, device.snapshots())
              .run(packageNames.isEmpty() ? device.appsInUse() : packageNames);
    }
    var apps = new JsonArray();
    var text =
        new StringJoiner("\n").setEmptyValue("No app is in use yet. Name one: sayso sync PACKAGE");
    for (Sync.Result result : results) {
      var app = new JsonObject();
      app.addProperty("package", result.packageName());
      app.addProperty("status", result.status().name().toLowerCase(Locale.ROOT));
      apps.add(app);
      text.add(result.packageName() + ": " + describe(result.status()));
      if (result.status() == Sync.Status.FAILED) {
        app.addProperty("reason", result.reason());
        context.terminal().warn(result.packageName() + ": " + result.reason());
      }
    }
    var json = new JsonObject();
    json.add("snapshots", apps);
    return context.show(new Result(exit(results), json, text.toString()));
  }

  private static String describe(Sync.Status status) {
    return switch (status) {
      case UPDATED -> "snapshot updated";
      case UNCHANGED -> "already up to date";
      case NOT_PUBLISHED -> "no snapshot is published";
      case FAILED -> "not updated; what the device had stays in use";
    };
  }

  private Exit exit(List<Sync.Result> results) {
    if (results.stream().anyMatch(result -> result.status() == Sync.Status.FAILED)) {
      return Exit.SERVICE_FAILED;
    }
    boolean noneFound =
        results.stream().allMatch(result -> result.status() == Sync.Status.NOT_PUBLISHED);
    return noneFound && !packageNames.isEmpty() ? Exit.NOTHING_DONE : Exit.DONE;
  }
}

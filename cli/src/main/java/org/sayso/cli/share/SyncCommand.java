package org.sayso.cli.share;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.sayso.cli.shell.CdnOptions;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.PackageArgument;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.engine.Device;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.sync.Sync;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code sayso sync}. */
@Command(description = "Fetch the fleet's snapshots.")
public final class SyncCommand extends SaysoCommand {
  @Parameters(paramLabel = "PACKAGE", description = "The apps to fetch. Default: those in use.")
  private List<String> packageNames = new ArrayList<>();

  @Mixin private final CdnOptions cdn = new CdnOptions();

  @Override
  protected Exit run(Context context) {
    packageNames.forEach(PackageArgument::check);
    CdnOptions.Source source = cdn.open(context);
    List<Sync.Result> results;
    List<TaughtPhrase> homeless;
    try (Device device = context.openDevice()) {
      results =
          new Sync(source.cdn(), source.trust(), device.snapshots())
              .run(packageNames.isEmpty() ? device.appsInUse() : packageNames);
      homeless =
          device.homelessPhrases().stream()
              .filter(
                  phrase -> packageNames.isEmpty() || packageNames.contains(phrase.packageName()))
              .toList();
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
    var lost = new JsonArray();
    for (TaughtPhrase phrase : homeless) {
      var entry = new JsonObject();
      entry.addProperty("package", phrase.packageName());
      entry.addProperty("phrase", phrase.phrase());
      entry.addProperty("label", phrase.label());
      lost.add(entry);
      text.add(
          "%s: \"%s\" found no home, as \"%s\" is gone since an update. Teach it again."
              .formatted(phrase.packageName(), phrase.phrase(), phrase.label()));
    }
    json.add("homeless", lost);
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

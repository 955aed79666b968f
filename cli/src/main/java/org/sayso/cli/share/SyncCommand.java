package org.sayso.cli.share;

import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Arguments;
import org.sayso.cli.shell.CdnOptions;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.io.JsonRecords;
import org.sayso.engine.Device;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.sync.SnapshotSync;
import org.sayso.engine.sync.TrustedCdn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code sayso sync}. */
@Command(description = "Fetch the fleet's snapshots.")
public final class SyncCommand extends SaysoCommand {
  record AppStatus(@SerializedName("package") String app, String status, @Nullable String reason) {}

  record LostPhrase(@SerializedName("package") String app, String phrase, String label) {}

  record Synced(List<AppStatus> snapshots, List<LostPhrase> homeless) {}

  @Parameters(paramLabel = "PACKAGE", description = "The apps to fetch. Default: those in use.")
  private List<String> packageNames = new ArrayList<>();

  @Mixin private final CdnOptions cdn = new CdnOptions();

  @Override
  protected Result run(Context context) {
    packageNames.forEach(Arguments::packageName);
    TrustedCdn source = cdn.open(context);
    List<SnapshotSync.Result> results;
    List<TaughtPhrase> homeless;
    try (Device device = context.openDevice()) {
      results =
          new SnapshotSync(source, device.snapshots())
              .run(packageNames.isEmpty() ? device.appsInUse() : packageNames);
      homeless =
          device.orphanedPhrases().stream()
              .filter(
                  phrase -> packageNames.isEmpty() || packageNames.contains(phrase.packageName()))
              .toList();
    }
    source.wrongClock().ifPresent(context.terminal()::warn);
    var synced = new Synced(new ArrayList<>(), new ArrayList<>());
    var text =
        new StringJoiner("\n").setEmptyValue("No app is in use yet. Name one: sayso sync PACKAGE");
    for (SnapshotSync.Result result : results) {
      boolean failed = result.status() == SnapshotSync.Status.FAILED;
      synced.snapshots.add(
          new AppStatus(
              result.packageName(),
              result.status().name().toLowerCase(Locale.ROOT),
              failed ? result.reason() : null));
      text.add(result.packageName() + ": " + describe(result.status()));
      if (failed) {
        context.terminal().warn(result.packageName() + ": " + result.reason());
      }
    }

    for (TaughtPhrase phrase : homeless) {
      synced.homeless.add(new LostPhrase(phrase.packageName(), phrase.phrase(), phrase.label()));
      text.add(
          "%s: \"%s\" found no home, as \"%s\" is gone since an update. Teach it again."
              .formatted(phrase.packageName(), phrase.phrase(), phrase.label()));
    }

    return new Result(exit(results), JsonRecords.toObject(synced), text.toString());
  }

  private static String describe(SnapshotSync.Status status) {
    return switch (status) {
      case UPDATED -> "snapshot updated";
      case UNCHANGED -> "already up to date";
      case NOT_PUBLISHED -> "no snapshot is published";
      case FAILED -> "not updated; what the device had stays in use";
    };
  }

  private Exit exit(List<SnapshotSync.Result> results) {
    if (results.stream().anyMatch(result -> result.status() == SnapshotSync.Status.FAILED)) {
      return Exit.SERVICE_FAILED;
    }
    boolean noneFound =
        results.stream().allMatch(result -> result.status() == SnapshotSync.Status.NOT_PUBLISHED);
    return noneFound && !packageNames.isEmpty() ? Exit.NOTHING_DONE : Exit.DONE;
  }
}

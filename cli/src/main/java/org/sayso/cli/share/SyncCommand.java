package org.sayso.cli.share;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.engine.Device;
import org.sayso.engine.net.Address;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.sync.Cdn;
import org.sayso.engine.sync.Sync;
import org.sayso.engine.sync.Trust;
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
      description = "Default: the one enrolled with, else the stack running in this home.")
  private @Nullable String cdn;

  @Option(
      names = "--key",
      paramLabel = "FINGERPRINT",
      description =
          "Pin this signing key, from the operator's \"sayso key\". Needed once, unless you enrol.")
  private @Nullable String key;

  @Override
  protected Exit run(Context context) {
    packageNames.forEach(PackageArgument::check);
    String address =
        cdn != null
            ? cdn
            : enrolledCdn(context)
                .orElseGet(() -> RunningStack.find(context.home(), "--cdn").cdn());
    var source = new Cdn(address);
    Trust trust = trust(context, address, source);
    List<Sync.Result> results;
    List<TaughtPhrase> homeless;
    try (Device device = context.openDevice()) {
      results =
          new Sync(source, trust, device.snapshots())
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

  private static Optional<String> enrolledCdn(Context context) {
    if (!Sharing.isSetUp(context.home())) {
      return Optional.empty();
    }
    try (Sharing sharing = context.openSharing()) {
      return sharing.cdn();
    }
  }

  private Trust trust(Context context, String address, Cdn source) {
    var trust = new Trust(context.home(), Clock.systemUTC());
    Optional<RunningStack> own =
        RunningStack.in(context.home()).filter(stack -> stack.cdn().equals(address));
    if (key != null) {
      trust.pin(key.strip().toLowerCase(Locale.ROOT));
    } else if (own.isPresent()) {
      trust.pin(own.get().key());
    } else if (!trust.isPinned() && Address.parse(address).isLoopback()) {
      // No network lies in between, so the first key seen can be taken at its word.
      String signer = source.manifest().signer();
      trust.pin(signer);
      context.terminal().progress("Pinned the key of the CDN on this machine: " + signer);
    }
    return trust;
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

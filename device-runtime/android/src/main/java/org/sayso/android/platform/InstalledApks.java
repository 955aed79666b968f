package org.sayso.android.platform;

import static java.util.stream.Collectors.toList;

import android.content.Context;
import android.util.LruCache;
import java.nio.file.Paths;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.engine.shipped.Apk;
import org.sayso.engine.shipped.AppCopies;
import org.sayso.engine.shipped.ShippedText;

/** Reads the APKs of the phone's apps, and Android's own, where they are installed. */
public final class InstalledApks implements AppCopies {
  /** A dozen apps with their splits. */
  private static final int FILES_HELD = 64;

  private static final Executor READER = Executors.newSingleThreadExecutor();

  /** By version and path. */
  private static final LruCache<String, CompletableFuture<ShippedText>> READ =
      new LruCache<>(FILES_HELD);

  private final InstalledApps apps;

  public InstalledApks(Context context) {
    apps = new InstalledApps(context);
  }

  @Override
  public ShippedText textOf(String packageName, long versionCode) {
    return sum(readings(packageName, versionCode));
  }

  /** Nothing while the files are being read, which no voice command should wait for. */
  public ShippedText textIfRead(String packageName, long versionCode) {
    List<CompletableFuture<ShippedText>> readings = readings(packageName, versionCode);
    return readings.stream().allMatch(CompletableFuture::isDone) ? sum(readings) : ShippedText.NONE;
  }

  private static ShippedText sum(List<CompletableFuture<ShippedText>> readings) {
    return readings.stream()
        .map(CompletableFuture::join)
        .reduce(ShippedText.NONE, ShippedText::plus);
  }

  private List<CompletableFuture<ShippedText>> readings(String packageName, long versionCode) {
    return Stream.concat(
            apps.apks(packageName).stream().map(path -> reading(path, versionCode)),
            Stream.of(reading(Apk.FRAMEWORK, 0)))
        .collect(toList());
  }

  private static CompletableFuture<ShippedText> reading(String path, long versionCode) {
    String key = versionCode + path;
    CompletableFuture<ShippedText> reading = READ.get(key);
    if (reading == null) {
      reading = CompletableFuture.supplyAsync(() -> read(path), READER);
      READ.put(key, reading);
    }
    return reading;
  }

  /** One app whose file can't be read must not stop the sharing of others. */
  private static ShippedText read(String path) {
    try {
      return Apk.textOf(Paths.get(path));
    } catch (BadInputException e) {
      Failures.warn(String.valueOf(e.getMessage()));
      return ShippedText.NONE;
    }
  }
}

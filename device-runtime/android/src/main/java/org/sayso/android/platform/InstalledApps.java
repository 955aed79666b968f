package org.sayso.android.platform;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sayso.core.io.Bytes;
import org.sayso.engine.drive.App;

/** What the package manager knows. An app that is gone has its package for a name. */
public final class InstalledApps {
  private final PackageManager packages;

  public InstalledApps(Context context) {
    packages = context.getPackageManager();
  }

  /** Those with a launcher icon, by name. */
  public List<App> launchable() {
    return packages
        .queryIntentActivities(
            new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_LAUNCHER), 0)
        .stream()
        .map(found -> new App(found.loadLabel(packages).toString(), found.activityInfo.packageName))
        .distinct()
        .sorted(Comparator.comparing(App::name, String.CASE_INSENSITIVE_ORDER))
        .collect(toList());
  }

  public String name(String packageName) {
    return info(packageName, 0)
        .map(app -> app.applicationInfo)
        .map(app -> app.loadLabel(packages).toString())
        .orElse(packageName);
  }

  public long versionCode(String packageName) {
    return info(packageName, 0).map(ApiCompat::versionCode).orElse(0L);
  }

  /** The paths of its base APK and its splits. The manifest's QUERY_ALL_PACKAGES reveals them. */
  List<String> apks(String packageName) {
    List<String> paths = new ArrayList<>();
    info(packageName, 0)
        .map(app -> app.applicationInfo)
        .ifPresent(
            app -> {
              paths.add(app.publicSourceDir);
              if (app.splitPublicSourceDirs != null) {
                Collections.addAll(paths, app.splitPublicSourceDirs);
              }
            });
    paths.removeIf(Objects::isNull);
    return paths;
  }

  /** Tells an app from another that was later installed under its name. */
  public String signer(String packageName) {
    return info(packageName, PackageManager.GET_SIGNATURES)
        .map(app -> app.signatures)
        .map(
            all ->
                Stream.of(all)
                    .map(one -> Bytes.sha256(one.toByteArray()))
                    .sorted()
                    .collect(joining(",")))
        .orElse("");
  }

  public boolean isActivity(ComponentName name) {
    try {
      return packages.getActivityInfo(name, 0) != null;
    } catch (PackageManager.NameNotFoundException dialogOrMenu) {
      return false;
    }
  }

  private Optional<PackageInfo> info(String packageName, int flags) {
    try {
      return Optional.of(packages.getPackageInfo(packageName, flags));
    } catch (PackageManager.NameNotFoundException gone) {
      return Optional.empty();
    }
  }
}

package org.sayso.android.provider;

import static java.util.stream.Collectors.toList;

import android.content.Context;
import android.content.SharedPreferences;
import java.util.List;
import org.sayso.android.platform.InstalledApps;

/** Which apps have asked to read from Sayso, and what the user has allowed each. */
public final class Grants {
  /** What an app can be allowed to read. The names are stored. */
  public enum Right {
    SCREENS,
    WIKI
  }

  private final SharedPreferences stored;
  private final InstalledApps apps;

  public Grants(Context context) {
    stored = context.getSharedPreferences("grants", Context.MODE_PRIVATE);
    apps = new InstalledApps(context);
  }

  /** The packages that have asked for the right, allowed or not. */
  public List<String> requesters(Right right) {
    String prefix = key(right, "");
    return stored.getAll().keySet().stream()
        .filter(key -> key.startsWith(prefix))
        .map(key -> key.substring(prefix.length()))
        .sorted()
        .collect(toList());
  }

  /** A grant is to the app's signer too, so another app can't inherit it with the name. */
  public boolean allows(String packageName, Right right) {
    String signer = stored.getString(key(right, packageName), "");
    return !signer.isEmpty() && signer.equals(apps.signer(packageName));
  }

  public void set(String packageName, Right right, boolean allowed) {
    stored
        .edit()
        .putString(key(right, packageName), allowed ? apps.signer(packageName) : "")
        .apply();
  }

  private static String key(Right right, String packageName) {
    return right.name() + " " + packageName;
  }
}

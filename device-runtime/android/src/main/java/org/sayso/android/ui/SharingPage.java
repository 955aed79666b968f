package org.sayso.android.ui;

import android.content.Intent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sayso.android.R;
import org.sayso.android.platform.InstalledApps;
import org.sayso.engine.drive.App;
import org.sayso.engine.share.Sharing;

/** Which apps are shared, and the way out. */
public final class SharingPage extends Page {
  private record State(List<App> apps, List<String> shared, long waiting) {}

  @Override
  void draw() {
    load(
        () ->
            home()
                .withSharing(
                    sharing ->
                        new State(appsToList(sharing), sharing.apps(), sharing.outbox().size())),
        this::draw);
  }

  /** A shared app stays listed when it is uninstalled, so that it can be switched off. */
  private List<App> appsToList(Sharing sharing) {
    var installed = new InstalledApps(this);
    Map<String, App> apps = new LinkedHashMap<>();
    sharing.apps().forEach(name -> apps.put(name, new App(installed.name(name), name)));
    installed.launchable().forEach(app -> apps.putIfAbsent(app.packageName(), app));
    apps.remove(getPackageName());
    return new ArrayList<>(apps.values());
  }

  /** Sharing is off afterwards even if the server fails, so the page is redrawn either way. */
  private void forget() {
    inBackground(
        () -> {
          try {
            return home().fleet().forget();
          } finally {
            runOnUiThread(this::redraw);
          }
        },
        wasEnrolled -> showStatus(getString(R.string.sharing_forgotten)));
  }

  private void draw(State state) {
    text(R.string.sharing_why);
    text(getString(R.string.sharing_waiting, state.waiting));
    button(
        R.string.sharing_forget,
        () ->
            confirm(
                getString(R.string.sharing_forget_question),
                R.string.sharing_forget_yes,
                this::forget));
    heading(R.string.sharing_apps);
    for (App app : state.apps) {
      button(
          state.shared.contains(app.packageName())
              ? getString(R.string.sharing_shared, app.name())
              : app.name(),
          () ->
              startActivity(
                  new Intent(this, SharedAppPage.class)
                      .putExtra(Intent.EXTRA_PACKAGE_NAME, app.packageName())));
    }
  }
}

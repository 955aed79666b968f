package org.sayso.android.ui;

import java.util.Optional;
import org.sayso.android.R;
import org.sayso.android.platform.InstalledApps;
import org.sayso.android.service.ListeningLoop;
import org.sayso.android.service.SaysoService;
import org.sayso.engine.drive.App;

/** Picks an app to explore. The progress and the stop button then show over that app. */
public final class LearnPage extends Page {
  @Override
  void draw() {
    load(
        new InstalledApps(this)::launchable,
        apps -> {
          text(R.string.learn_why);
          for (App app : apps) {
            if (!app.packageName().equals(getPackageName())) {
              button(app.name(), () -> learn(app));
            }
          }
        });
  }

  private void learn(App app) {
    Optional<ListeningLoop> service = SaysoService.running();
    if (service.isPresent()) {
      confirm(
          getString(R.string.learn_question, app.name()),
          R.string.learn_start,
          () -> service.get().learn(app));
    } else {
      showStatus(getString(R.string.home_not_ready));
    }
  }
}

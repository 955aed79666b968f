package org.sayso.android.ui;

import java.util.List;
import org.sayso.android.R;
import org.sayso.android.platform.InstalledApps;
import org.sayso.android.provider.Grants;

/** Lets the user allow the apps that have asked to read from Sayso. */
public final class OtherAppsPage extends Page {
  @Override
  void draw() {
    draw(
        Grants.Right.SCREENS,
        R.string.other_apps_screens,
        R.string.other_apps_screens_why,
        R.string.other_apps_may_read);
    draw(
        Grants.Right.WIKI,
        R.string.wiki,
        R.string.other_apps_wiki_why,
        R.string.other_apps_may_ask);
  }

  private void draw(Grants.Right right, int title, int why, int label) {
    var grants = new Grants(this);
    var apps = new InstalledApps(this);
    heading(title);
    text(why);
    List<String> requesters = grants.requesters(right);
    if (requesters.isEmpty()) {
      text(R.string.other_apps_none);
    }
    for (String app : requesters) {
      toggle(
              getString(label, apps.name(app)),
              grants.allows(app, right),
              on -> grants.set(app, right, on))
          .setFilterTouchesWhenObscured(true);
      // Any app can call itself anything, but no two have one package.
      text(app);
    }
  }
}

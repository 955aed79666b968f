package org.sayso.android.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.sayso.android.R;
import org.sayso.core.error.ServiceException;
import org.sayso.core.text.LocaleCodes;
import org.sayso.engine.packs.Languages;
import org.sayso.engine.sync.TrustedCdn;

/** Installs, picks and removes the language that the user speaks. */
public final class LanguagesPage extends Page {
  @Override
  void draw() {
    load(
        () -> home().languages().list(),
        packs -> {
          heading(R.string.languages_installed);
          packs.stream().filter(Languages.Listing::installed).forEach(this::drawInstalled);
          heading(R.string.languages_more);
          button(
              R.string.languages_look,
              () -> change(R.string.up_to_date, () -> home().languages().refresh(cdn())));
          packs.stream()
              .filter(pack -> !pack.installed())
              .sorted(Comparator.comparing(LanguagesPage::nameOf))
              .forEach(pack -> offer(R.string.languages_install, pack));
        });
  }

  private void drawInstalled(Languages.Listing pack) {
    if (pack.active()) {
      text(getString(R.string.languages_in_use, nameOf(pack)));
    } else {
      button(
          getString(R.string.languages_use, nameOf(pack)),
          () ->
              confirm(
                  getString(R.string.languages_switch, nameOf(pack)),
                  R.string.languages_switch_yes,
                  () -> changeForService(() -> home().languages().use(pack.locale()))));
    }
    if (pack.outdated()) {
      offer(R.string.languages_update, pack);
    }
    if (!pack.active() && !pack.locale().equals(LocaleCodes.BUILT_IN)) {
      button(
          getString(R.string.remove_named, nameOf(pack)),
          () -> change(R.string.removed, () -> home().languages().remove(List.of(pack.locale()))));
    }
  }

  private void offer(int label, Languages.Listing pack) {
    button(
        getString(label, nameOf(pack)),
        () ->
            changeForService(
                () ->
                    home()
                        .languages()
                        .install(List.of(pack.locale()), cdn(), (locale, bytes, total) -> {})));
  }

  private TrustedCdn cdn() {
    return home()
        .cdn()
        .orElseThrow(() -> new ServiceException(getString(R.string.languages_need_a_server)));
  }

  private void changeForService(Runnable work) {
    change(
        R.string.done,
        () -> {
          work.run();
          runOnUiThread(this::reloadService);
        });
  }

  private static String nameOf(Languages.Listing pack) {
    return Locale.forLanguageTag(pack.locale()).getDisplayName();
  }
}

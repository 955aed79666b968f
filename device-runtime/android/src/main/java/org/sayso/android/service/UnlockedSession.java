package org.sayso.android.service;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sayso.android.R;
import org.sayso.android.platform.InstalledApps;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.android.platform.PhonePlatform;
import org.sayso.android.store.WikiLink;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.session.Session;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Interruption;

/** The engine's session on an unlocked phone, with the commands that only a phone has. */
final class UnlockedSession implements AutoCloseable {
  /** The last tap. It is stale once the count of manual taps has moved past {@code manualTaps}. */
  private record Tapped(Screen screen, Node node, long manualTaps) {}

  private final Phone phone;
  private final Language language;
  private final Driver driver;
  private final Device device;
  private final Session session;
  private @Nullable Screen seen;
  private @Nullable Expectation expected;
  private @Nullable Tapped lastTapped;
  private List<String> described = List.of();

  UnlockedSession(Phone phone, Language language, Consumer<Outcome> announcer) {
    this.phone = phone;
    this.language = language;
    driver = phone.unlockedDriver(language);
    device = phone.home().openDevice();
    device.reportTroubleTo(cause -> phone.tell(R.string.trouble_database, cause));
    device.assistant().usePlatform(new PhonePlatform(phone.service()));
    device.assistant().useWiki(() -> WikiLink.read(phone.home()).map(WikiLink::open));
    session = device.session(driver);
    session.announceTo(announcer);
  }

  Expectation refresh() {
    phone
        .manualTaps()
        .take()
        .ifPresent(
            tap -> {
              session.userDid(tap.before(), tap.action());
              lastTapped = new Tapped(tap.before(), tap.action().node(), tap.count());
            });
    // Read first, so that a screen which comes between the two reads still counts as new next time.
    Screen screen = driver.read();
    session.refresh();
    if (expected == null || screen != seen) {
      seen = screen;
      expected = session.expectation();
      describe(screen.packageName());
    }
    return expected;
  }

  private void describe(String app) {
    String activity = phone.windows().activityOf(app);
    if (!described.equals(List.of(app, activity))
        && device.describeApp(app, () -> new InstalledApps(phone.service()).name(app), activity)) {
      described = List.of(app, activity);
    }
  }

  Outcome hear(Words said, Interruption interruption) {
    boolean dictating = expected != null && expected.dictating();
    expected = null;
    Optional<Words> name =
        PhonePhrase.NAME_THAT.after(said, language).filter(words -> !words.isEmpty());
    if (!dictating && name.isPresent()) {
      return nameLastTapped(name.get().source().trim());
    }
    if (!dictating && PhonePhrase.LEARN.is(said, language)) {
      return new CrawlRun(phone, device, driver, language).run();
    }
    Outcome outcome = session.hear(said.source(), interruption);
    if (outcome instanceof Outcome.Acted acted) {
      for (Outcome.Step step : acted.steps()) {
        if (step.action() instanceof Action.Tap tap) {
          lastTapped = new Tapped(step.screen(), tap.node(), phone.manualTaps().count());
        } else if (step.action() instanceof Action.TapAt) {
          lastTapped = null;
        }
      }
    }
    return outcome;
  }

  private Outcome nameLastTapped(String phrase) {
    if (lastTapped == null || lastTapped.manualTaps() != phone.manualTaps().count()) {
      return new Outcome.NoMatch(PhonePhrase.SAY_TAP_FIRST.in(language));
    }
    device.phrases().teach(phrase, device.scene(lastTapped.screen()), lastTapped.node());
    return Feedback.done(PhonePhrase.SAY_NAMED.in(language, phrase));
  }

  Outcome learn(App app) {
    return new CrawlRun(phone, device, driver, language).run(app);
  }

  boolean mayBeSecret(Outcome outcome) {
    return session.mayBeSecret(outcome);
  }

  @Override
  public void close() {
    try (device) {
      session.close();
    }
  }
}

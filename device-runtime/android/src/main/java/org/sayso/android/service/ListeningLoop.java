package org.sayso.android.service;

import android.accessibilityservice.AccessibilityService;
import android.view.KeyEvent;
import android.view.accessibility.AccessibilityEvent;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.sayso.android.R;
import org.sayso.android.drive.DisplayCache;
import org.sayso.android.drive.ManualTaps;
import org.sayso.android.fleet.FleetJob;
import org.sayso.android.overlay.OverlayWindows;
import org.sayso.android.platform.Failures;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.android.speech.PhoneSpeech;
import org.sayso.android.store.HomeFolder;
import org.sayso.android.store.UserPreferences;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.LocaleCodes;
import org.sayso.engine.drive.App;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.listen.Listener;

/** The thread that listens and acts. Whatever goes wrong on it, it starts again. */
public final class ListeningLoop {
  private static final long RESTART_MILLIS = 1000;

  private final Phone phone;

  private final ForegroundState foreground;
  private final Feedback feedback;
  private final AtomicReference<App> appToLearn = new AtomicReference<>();
  private final AtomicBoolean asleep = new AtomicBoolean();
  private final Thread thread = new Thread(this::run, "sayso");
  private volatile boolean stopped;
  private volatile boolean lacksLanguage;
  private volatile String wakeWords = "";

  ListeningLoop(AccessibilityService service) {
    var windows = new DisplayCache(service);
    var overlays = new OverlayWindows(service);
    var speech = new PhoneSpeech(service, overlays::setTrouble, this::fallBackOnEnglish);
    phone =
        new Phone(
            service,
            new HomeFolder(service),
            new UserPreferences(service),
            windows,
            new ManualTaps(windows),
            overlays,
            speech);

    foreground = new ForegroundState(service);
    feedback = new Feedback(phone);
  }

  void start() {
    foreground.enter();
    thread.start();
  }

  private void run() {
    while (true) {
      phone.speech().setEnded(false);
      if (stopped) {
        return;
      }
      try {
        listenUntilEnded();
      } catch (RuntimeException | Error e) {
        Failures.log(e);
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RESTART_MILLIS));
      }
    }
  }

  private void listenUntilEnded() {
    if (lacksLanguage) {
      lacksLanguage = false;
      phone.home().languages().use(LocaleCodes.BUILT_IN);
      phone.tell(R.string.back_to_english);
    }
    boolean readable = phone.home().isReadable();
    Language language = phone.home().language();
    String wakePhrase =
        phone.preferences().isOn(UserPreferences.Option.WAKE_PHRASE)
            ? PhonePhrase.WAKE_PHRASE.in(language)
            : "";
    wakeWords =
        wakePhrase.isEmpty() ? language.grammar().usual(Command.WAKE).opening() : wakePhrase;
    phone.speech().begin(language);
    phone.overlays().setListening(!asleep.get());
    if (readable) {
      Failures.runLogged(() -> FleetJob.schedule(phone.service()));
    }
    try (var router = new UtteranceRouter(phone, language, asleep, appToLearn, readable)) {
      new Listener(
              router,
              phone.speech(),
              Listener.DEFAULT_MIN_CONFIDENCE,
              wakePhrase,
              Clock.systemUTC())
          .run((heard, outcome) -> feedback.give(heard.words(), outcome, language));
    }
  }

  /** Someone who switched language by voice could otherwise never switch back. */
  private void fallBackOnEnglish() {
    if (phone.home().isReadable()
        && !phone.home().languages().activeLocale().equals(LocaleCodes.BUILT_IN)) {
      lacksLanguage = true;
      reload();
    }
  }

  /** Applies a changed language, choice or permission. For the main thread. */
  public void reload() {
    foreground.enter();
    phone.speech().setEnded(true);
  }

  /** Does what "start listening" does, with no need of the wake phrase. */
  public void wake() {
    phone.speech().inject(wakeWords);
  }

  /** Opens the app and explores it. */
  public void learn(App app) {
    appToLearn.set(app);
    if (asleep.get()) {
      wake();
    }
  }

  /** For a preview of what sharing would send. */
  public Optional<Screen> lastScreenOf(String packageName) {
    return phone.windows().lastScreenOf(packageName);
  }

  /** Speaks words that the recogniser must not take for the user's. */
  public void say(String words) {
    phone.speech().say(words);
  }

  public void silence() {
    phone.speech().silence();
  }

  void onEvent(AccessibilityEvent event) {
    phone.manualTaps().onEvent(event);
    phone.windows().onEvent(event);
  }

  /** A headset's button keeps its usual job while Sayso listens anyway, and in a call. */
  boolean onKey(KeyEvent event) {
    int key = event.getKeyCode();
    boolean headset =
        key == KeyEvent.KEYCODE_HEADSETHOOK || key == KeyEvent.KEYCODE_MEDIA_PLAY_PAUSE;
    boolean wanted =
        (key != KeyEvent.KEYCODE_UNKNOWN && key == phone.preferences().switchKey())
            || (headset
                && (asleep.get() || phone.preferences().isOn(UserPreferences.Option.WAKE_PHRASE))
                && !phone.isRingingOrInACall());
    if (wanted && event.getAction() == KeyEvent.ACTION_UP) {
      wake();
    }
    return wanted;
  }

  void end() {
    stopped = true;
    phone.speech().setEnded(true);
    phone.speech().close();
    phone.overlays().close();
    foreground.leave();
  }
}

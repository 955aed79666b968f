package org.sayso.android.service;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.sayso.android.R;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.language.Language;
import org.sayso.engine.learn.Learner;
import org.sayso.engine.learn.Lesson;
import org.sayso.engine.learn.Progress;
import org.sayso.engine.outcome.Outcome;

/** One run of "learn this app". It ends on "stop", on its button, on a lock and on a call. */
final class CrawlRun implements Learner.Listener {
  /** About ten minutes, for which the phone is of no other use. The next run goes on from there. */
  private static final int MAX_STEPS = 600;

  private static final int APP_POLLS = 20;
  private static final long PAUSE_MILLIS = 250;

  private final Phone phone;
  private final Driver driver;
  private final Language language;
  private final Learner learner;

  CrawlRun(Phone phone, Device device, Driver driver, Language language) {
    this.phone = phone;
    this.driver = driver;
    this.language = language;
    learner = new Learner(device, phone.home().folder().resolve("learning"));
  }

  /** Opens the app first. */
  Outcome run(App app) {
    driver.perform(new Action.OpenApp(app));
    for (int poll = 0; poll < APP_POLLS; poll++) {
      if (driver.read().packageName().equals(app.packageName())) {
        return run();
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
    }
    return new Outcome.NoMatch(PhonePhrase.SAY_CANNOT.in(language));
  }

  Outcome run() {
    phone.speech().hearOnlyStop(learner::stop);
    phone.overlays().offerStop(learner::stop);
    try {
      Lesson lesson = learner.learn(driver, MAX_STEPS, this);
      PhonePhrase reply =
          lesson.ending() == Lesson.Ending.FINISHED
              ? PhonePhrase.SAY_LEARNED
              : PhonePhrase.SAY_LEARNED_PART;
      return Feedback.done(reply.in(language, lesson.progress().screens()));
    } finally {
      phone.speech().hearOnlyStop(null);
      phone.overlays().offerStop(null);
    }
  }

  @Override
  public void progressed(Progress progress) {
    if (phone.isLocked() || phone.speech().hasEnded() || phone.isRingingOrInACall()) {
      learner.stop();
    }
    phone.tell(R.string.learn_progress, progress.screens(), progress.left());
  }
}

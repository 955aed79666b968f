package org.sayso.android.service;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.Failures;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.drive.UnsupportedActionException;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.listen.Respondent;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Expectations;
import org.sayso.engine.speech.Interruption;

/**
 * Decides what handles an utterance. In order: sleep, emergency, a call, the lock, and the engine.
 */
final class UtteranceRouter implements Respondent, AutoCloseable {
  private final Phone phone;
  private final Language language;
  private final AtomicBoolean asleep;
  private final AtomicReference<App> appToLearn;
  private final boolean homeWasReadable;
  private final CallCommands calls;
  private final EmergencyDialler dialler;
  private final LockScreen lockScreen;
  private final Expectation onlyWake;
  private @Nullable UnlockedSession unlocked;
  private boolean asked;

  UtteranceRouter(
      Phone phone,
      Language language,
      AtomicBoolean asleep,
      AtomicReference<App> appToLearn,
      boolean homeWasReadable) {
    this.phone = phone;
    this.language = language;
    this.asleep = asleep;
    this.appToLearn = appToLearn;
    this.homeWasReadable = homeWasReadable;
    var buttons = new ButtonPresser(phone.lockScreenDriver(language), language);
    calls = new CallCommands(phone.service(), buttons, language);
    dialler = new EmergencyDialler(phone, buttons, language);
    lockScreen = new LockScreen(phone, buttons, dialler, language);
    onlyWake = new Expectations(language).command(Command.WAKE).build(false);
  }

  @Override
  public Language language() {
    return language;
  }

  /** A screen that can't be read or stored must not keep "go home" from being heard. */
  @Override
  public Expectation nextExpectation() {
    if (phone.home().isReadable() != homeWasReadable) {
      phone.speech().setEnded(true);
    }
    try {
      if (asleep.get() || phone.isLocked()) {
        close();
        phone.manualTaps().ignoreRecent();
        return asleep.get() ? onlyWake : lockScreen.refresh();
      }
      App app = appToLearn.getAndSet(null);
      if (app != null) {
        phone.overlays().say(unlocked().learn(app).message());
      }
      return unlocked().refresh();
    } catch (RuntimeException e) {
      Failures.log(e);
      return onlyWake;
    }
  }

  @Override
  public Outcome hear(String words, Interruption interruption) {
    phone.windows().markChanged();
    try {
      if (phone.isLocked()) {
        close();
      }
      return respond(Words.of(words), interruption);
    } catch (UnsupportedActionException e) {
      return new Outcome.NoMatch(String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      Failures.log(e);
      return new Outcome.NoMatch(PhonePhrase.SAY_FAILED.in(language));
    }
  }

  private Outcome respond(Words said, Interruption interruption) {
    Grammar grammar = language.grammar();
    boolean answering = asked;
    asked = false;
    if (grammar.is(Command.WAKE, said) && (asleep.get() || phone.isLocked())) {
      setAsleep(false);
      return phone.isLocked() ? lockScreen.light() : Feedback.done(language.say(Reply.AWAKE));
    }
    // Someone who needs help must not have to remember to wake the phone first.
    if (PhonePhrase.EMERGENCY.is(said, language)) {
      setAsleep(false);
      return dialler.open();
    }
    if (asleep.get()) {
      return Feedback.NONE;
    }
    if (grammar.is(Command.SLEEP, said)) {
      setAsleep(true);
      return Feedback.done(language.say(Reply.ASLEEP, grammar.usual(Command.WAKE).opening()));
    }
    Optional<Outcome> aboutACall = calls.hear(said, answering && !phone.isLocked());
    if (aboutACall.isPresent()) {
      return aboutACall.get();
    }
    if (phone.isLocked()) {
      return lockScreen.hear(said);
    }
    Outcome outcome =
        dialler.typeWholeNumber(said).orElseGet(() -> unlocked().hear(said, interruption));
    asked = outcome instanceof Outcome.Confirm || outcome instanceof Outcome.Ambiguous;
    return outcome instanceof Outcome.NoMatch && grammar.is(Command.STOP, said)
        ? Feedback.NONE
        : outcome;
  }

  private void setAsleep(boolean now) {
    asleep.set(now);
    phone.overlays().setListening(!now);
    phone.overlays().show(Overlay.NONE);
  }

  private UnlockedSession unlocked() {
    if (unlocked == null) {
      phone.overlays().show(Overlay.NONE);
      unlocked =
          new UnlockedSession(
              phone, language, alert -> new Feedback(phone).give("", alert, language));
    }
    return unlocked;
  }

  @Override
  public boolean mayBeSecret(Outcome outcome) {
    return unlocked == null || unlocked.mayBeSecret(outcome);
  }

  /** Drops any open question, dictation or overlay, so that none outlasts a lock or a sleep. */
  @Override
  public void close() {
    UnlockedSession open = unlocked;
    unlocked = null;
    if (open != null) {
      phone.overlays().show(Overlay.NONE);
      if (phone.isLocked()) {
        phone.overlays().say("");
        phone.speech().silence();
      }
      open.close();
    }
  }
}

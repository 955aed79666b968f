package org.sayso.engine.session;

import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Passwords;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Settling;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.speech.Interruption;

/** The driver, and the scene that it last showed. */
final class DriverSession {
  private static final Duration SETTLE_LIMIT = Duration.ofSeconds(2);

  private final Driver driver;
  private final Language language;
  private final Consumer<Scene> onLook;
  private final BiConsumer<Outcome.Step, Scene> onStep;
  private Interruption interruption = Interruption.NEVER;
  private @Nullable Scene scene;
  private int actions;
  private boolean stopped;

  /** {@code onStep} gets each step that was taken, and the scene that it led to. */
  DriverSession(
      Driver driver,
      Language language,
      Consumer<Scene> onLook,
      BiConsumer<Outcome.Step, Scene> onStep) {
    this.onStep = onStep;
    this.driver = driver;
    this.language = language;
    this.onLook = onLook;
  }

  Driver driver() {
    return driver;
  }

  Language language() {
    return language;
  }

  /** Reads the screen anew. */
  Scene look() {
    Screen screen = driver.read();
    if (scene == null || scene.screen() != screen) {
      scene = new Scene(screen, language);
    }
    onLook.accept(scene);
    return scene;
  }

  Scene scene() {
    return scene != null ? scene : look();
  }

  boolean showsAPassword() {
    return Passwords.areAskedFor(scene().screen());
  }

  /** Starts a new command. */
  void listenFor(Interruption interruption) {
    this.interruption = interruption;
    stopped = false;
  }

  /** Waits up to {@code wait} for the user to say stop, which then holds for the whole command. */
  boolean stopsWithin(Duration wait) {
    stopped = stopped || interruption.stopsWithin(wait);
    return stopped;
  }

  boolean wasStopped() {
    return stopped;
  }

  /** Gives a slow app a little longer to show what is expected. */
  boolean await(BooleanSupplier expected) {
    long start = System.nanoTime();
    while (!expected.getAsBoolean()) {
      if (!driver.isLive() || System.nanoTime() - start > SETTLE_LIMIT.toNanos()) {
        return false;
      }
      Settling.afterAPause(this::look);
    }
    return true;
  }

  /** How many actions were tried so far. */
  int actions() {
    return actions;
  }

  /** Performs the action and waits for the screen to settle. */
  Outcome.Acted perform(Action action, String message) {
    return perform(step(action), message);
  }

  Outcome.Acted perform(Outcome.Step step, String message) {
    actions++;
    driver.perform(step.action());
    boolean settled = Settling.await(driver, SETTLE_LIMIT, this::look, () -> false);
    onStep.accept(step, scene());
    return new Outcome.Acted(
        settled ? message : language.say(Reply.UNSETTLED, message), List.of(step));
  }

  Outcome.Acted tap(UiElement control, String message) {
    return perform(tapping(control), message);
  }

  Action tapping(UiElement control) {
    return new Action.Tap(control.node(), scene().touchPoint(control));
  }

  Outcome.Step step(Action action) {
    return new Outcome.Step(
        scene().screen(), action, action instanceof Action.OnNode on ? on.node() : null);
  }

  Outcome.Element element(UiElement thing) {
    return new Outcome.Element(scene().screen(), thing.node());
  }

  Outcome.NoMatch refuse(Reply reply, Object... values) {
    return new Outcome.NoMatch(language.say(reply, values));
  }

  Outcome.Told tell(Command command, Reply reply, Object... values) {
    return new Outcome.Told(language.say(reply, values), command);
  }
}

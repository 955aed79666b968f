package org.sayso.engine.session;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Thing;

/** The driver, and the scene that it last showed. */
final class Stage {
  private static final long SETTLE_PAUSE_MILLIS = 120;
  private static final long SETTLE_LIMIT_NANOS = TimeUnit.SECONDS.toNanos(2);

  private final Driver driver;
  private final Language language;
  private final Consumer<Scene> onLook;
  private @Nullable Scene scene;
  private int actions;

  Stage(Driver driver, Language language, Consumer<Scene> onLook) {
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
    return new Outcome.Acted(
        settle() ? message : language.say(Reply.UNSETTLED, message), List.of(step));
  }

  Outcome.Step step(Action action) {
    return new Outcome.Step(
        scene().screen(), action, action instanceof Action.OnNode on ? on.node() : null);
  }

  /** A screen has settled when two reads in a row are alike. False if the wait ran out. */
  private boolean settle() {
    if (!driver.isLive()) {
      look();
      return true;
    }
    long start = System.nanoTime();
    Scene before = lookAfterAPause();
    while (true) {
      Scene after = lookAfterAPause();
      if (after.looksLike(before)) {
        return true;
      }
      if (System.nanoTime() - start > SETTLE_LIMIT_NANOS) {
        return false;
      }
      before = after;
    }
  }

  private Scene lookAfterAPause() {
    try {
      Thread.sleep(SETTLE_PAUSE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return look();
  }

  Outcome.Element element(Thing thing) {
    return new Outcome.Element(scene().screen(), thing.node());
  }

  Outcome.NoMatch refuse(Reply reply, Object... values) {
    return new Outcome.NoMatch(language.say(reply, values));
  }

  Outcome.Told tell(Command command, Reply reply, Object... values) {
    return new Outcome.Told(language.say(reply, values), command);
  }
}

package org.sayso.engine.learn;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.drive.UnsupportedActionException;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Settling;
import org.sayso.engine.scene.UiElement;

/** Takes single steps in an app: counts them, waits for the screen to settle, and reports them. */
final class CrawlDriver {
  private static final Duration SETTLE_LIMIT = Duration.ofSeconds(3);

  /**
   * An app that starts may hold still on its logo, and a relaunch is rare enough to wait longer.
   */
  private static final long LAUNCH_LIMIT_NANOS = TimeUnit.SECONDS.toNanos(10);

  /** Ends a crawl from whatever depth it is at. */
  static final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Lesson.Ending ending;

    Halt(Lesson.Ending ending) {
      super(ending.name(), null, false, false);
      this.ending = ending;
    }
  }

  private final Driver driver;
  private final Function<Screen, Scene> scenes;
  private final Learner.Listener listener;
  private final BooleanSupplier stopped;
  private final int maxSteps;
  private final String app;
  private CrawlScreen here;
  private @Nullable CrawlPolicy policy;
  private int steps;

  CrawlDriver(
      Driver driver,
      Function<Screen, Scene> scenes,
      Learner.Listener listener,
      BooleanSupplier stopped,
      int maxSteps) {
    this.driver = driver;
    this.scenes = scenes;
    this.listener = listener;
    this.stopped = stopped;
    this.maxSteps = maxSteps;
    here = new CrawlScreen(scenes.apply(driver.read()));
    app = here.screen().packageName();
  }

  CrawlScreen here() {
    return here;
  }

  boolean isInTheApp() {
    return here.screen().packageName().equals(app);
  }

  int steps() {
    return steps;
  }

  CrawlPolicy policy() {
    if (policy == null) {
      policy = new CrawlPolicy(here.scene(), driver::destinationOf);
    }
    return policy;
  }

  /** Reads the screen anew. */
  CrawlScreen look() {
    Screen screen = driver.read();
    if (screen != here.screen()) {
      here = new CrawlScreen(scenes.apply(screen));
      policy = null;
    }
    return here;
  }

  /** False if the driver refused, as when the screen had changed under it. */
  boolean tap(UiElement control) {
    return perform(new Action.Tap(control.node(), here.scene().touchPoint(control)));
  }

  /** Whether anything moved. */
  boolean scroll(Direction direction) {
    CrawlScreen before = here;
    return isInTheApp()
        && before
            .scrollable()
            .filter(node -> perform(new Action.Scroll(node, direction)))
            .isPresent()
        && isInTheApp()
        && !here.scene().looksLike(before.scene());
  }

  /** Whether anything changed. */
  boolean back() {
    CrawlScreen before = here;
    return perform(Action.Key.BACK) && !here.scene().looksLike(before.scene());
  }

  void relaunch() {
    count();
    try {
      driver.relaunch(app);
    } catch (UnsupportedActionException e) {
      // The crawl can still go on from here, if this is the app.
    }
    long start = System.nanoTime();
    do {
      settle();
    } while (driver.isLive()
        && (!isInTheApp() || here.controls().isEmpty())
        && !stopped.getAsBoolean()
        && System.nanoTime() - start < LAUNCH_LIMIT_NANOS);
    if (!isInTheApp()) {
      throw new Halt(stopped.getAsBoolean() ? Lesson.Ending.STOPPED : Lesson.Ending.LOST);
    }
    listener.saw(here.screen());
  }

  private boolean perform(Action action) {
    count();
    Screen before = here.screen();
    try {
      driver.perform(action);
    } catch (UnsupportedActionException e) {
      look();
      return false;
    }
    settle();
    if (isInTheApp()) {
      listener.saw(here.screen());
      if (before.packageName().equals(app)) {
        listener.stepped(before, action, here.screen());
      }
    }
    return true;
  }

  private void count() {
    if (stopped.getAsBoolean() || Thread.currentThread().isInterrupted()) {
      throw new Halt(Lesson.Ending.STOPPED);
    }
    if (steps >= maxSteps) {
      throw new Halt(Lesson.Ending.OUT_OF_STEPS);
    }
    steps++;
  }

  private void settle() {
    Settling.await(driver, SETTLE_LIMIT, () -> look().scene(), () -> here.isLoading());
  }
}

package org.sayso.engine.act;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Settling;
import org.sayso.engine.speech.Interruption;

/** The driver and the scene that it last showed. Every action passes here, and is read back. */
public final class DriverSession {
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
  public DriverSession(
      Driver driver,
      Language language,
      Consumer<Scene> onLook,
      BiConsumer<Outcome.Step, Scene> onStep) {
    this.onStep = onStep;
    this.driver = driver;
    this.language = language;
    this.onLook = onLook;
  }

  public boolean isLive() {
    return driver.isLive();
  }

  public List<App> apps() {
    return driver.apps();
  }

  public Language language() {
    return language;
  }

  /** Reads the screen anew. */
  public Scene look() {
    Screen screen = driver.read();
    if (scene == null || scene.screen() != screen) {
      scene = new Scene(screen, language);
    }
    onLook.accept(scene);
    return scene;
  }

  public Scene scene() {
    return scene != null ? scene : look();
  }

  /** Starts a new command. */
  public void listenFor(Interruption interruption) {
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
  public int actions() {
    return actions;
  }

  Outcome.Acted perform(Action action, String reply) {
    return perform(new Plan.Perform(action, reply));
  }

  /** Performs each action, and verifies that the screen settles after it. */
  Outcome.Acted perform(Plan.Perform plan) {
    List<Outcome.Step> steps = new ArrayList<>();
    boolean settled = true;
    for (Action action : plan.actions()) {
      Node target = action instanceof Action.OnNode on ? on.node() : plan.target();
      var step = new Outcome.Step(scene().screen(), action, target);
      actions++;
      driver.perform(action);
      settled = Settling.await(driver, SETTLE_LIMIT, this::look, () -> false);
      onStep.accept(step, scene());
      steps.add(step);
    }
    return new Outcome.Acted(
        settled ? plan.reply() : language.say(Reply.UNSETTLED, plan.reply()), steps);
  }

  public Outcome.NoMatch refuse(Reply reply, Object... values) {
    return new Outcome.NoMatch(language.say(reply, values));
  }

  Outcome.Told tell(Command command, Reply reply, Object... values) {
    return new Outcome.Told(language.say(reply, values), command);
  }
}

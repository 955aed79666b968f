package org.sayso.engine;

import java.util.function.Function;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.memory.Memory;
import org.sayso.engine.resolve.ScreenCommands;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.store.ScrapingMode;
import org.sayso.engine.store.ScreenStore;

/** Where a crawl of an app puts what it finds. */
public final class Learning {
  private final Memory memory;
  private final ScreenStore screens;
  private final Function<Screen, Scene> scenes;

  Learning(Memory memory, Function<Screen, Scene> scenes) {
    this.memory = memory;
    this.screens = memory.screens();
    this.scenes = scenes;
  }

  /** Stores every element as {@code LEARN_APP}. */
  public void store(Screen screen) {
    screens.store(
        screen, () -> ScreenCommands.commands(scenes.apply(screen)), ScrapingMode.LEARN_APP);
    memory.observer().saw(screen);
  }

  /** Adds a step to the app's graph. Only taps and scrolls within the app are kept. */
  public void record(Screen before, Action action, Screen after) {
    memory.record(before, action, after);
  }

  public void markFullyLearned(String packageName, long versionCode) {
    screens.markFullyLearned(packageName, versionCode);
  }

  public boolean isFullyLearned(String packageName, long versionCode) {
    return screens.isFullyLearned(packageName, versionCode);
  }
}

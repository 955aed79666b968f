package org.sayso.engine.replay;

import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;

/** One screen that never changes. Actions are accepted, as there is nothing to perform them on. */
public final class SavedScreenDriver implements Driver {
  private final Screen screen;

  public SavedScreenDriver(Screen screen) {
    this.screen = screen;
  }

  @Override
  public Screen read() {
    return screen;
  }

  @Override
  public void perform(Action action) {}

  @Override
  public boolean isLive() {
    return false;
  }
}

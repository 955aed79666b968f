package org.sayso.core.match;

import org.sayso.core.screen.ScreenIdentity;
import org.sayso.core.screen.Screen;

/** See {@link ScreenIdentity}. */
public final class ScreenPrint {
  public static final double SAME_SCREEN = ScreenIdentity.SAME_SCREEN;
  private final Screen screen;

  public ScreenPrint(Screen screen) {
    this.screen = screen;
  }

  public String title() {
    return screen.identity().title();
  }

  public boolean floats() {
    return screen.page().floats();
  }

  public double likeness(ScreenPrint other) {
    return screen.identity().likeness(other.screen.identity());
  }
}

package org.sayso.engine;

import org.sayso.core.screen.Screen;

/** Hears of what the device sees and types, which is what sharing works from. */
public interface ScreenObserver extends AutoCloseable {
  ScreenObserver NONE = new ScreenObserver() {};

  /** A screen was scraped. */
  default void saw(Screen screen) {}

  /** Sayso is about to put {@code text} into a field of that app. Never called for a password. */
  default void typed(String packageName, String text) {}

  @Override
  default void close() {}
}

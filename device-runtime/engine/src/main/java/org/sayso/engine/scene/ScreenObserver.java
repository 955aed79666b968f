package org.sayso.engine.scene;

import java.util.Map;
import java.util.function.Supplier;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;

/** Hears of what the device sees and types, which is what sharing works from. */
public interface ScreenObserver extends AutoCloseable {
  ScreenObserver NONE = new ScreenObserver() {};

  /** A screen was scraped. */
  default void saw(Screen screen) {}

  /** The user tapped or scrolled, and stayed in the app. */
  default void stepped(Transition step) {}

  /** {@code names} gives the phrases taught for a scraped screen's unlabelled elements. */
  default void named(Screen screen, Supplier<Map<Node, String>> names) {}

  @Override
  default void close() {}
}

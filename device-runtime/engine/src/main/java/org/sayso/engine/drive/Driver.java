package org.sayso.engine.drive;

import java.util.List;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;

/** A display that can be read and acted on. A lost connection is a {@link ServiceException}. */
public interface Driver extends AutoCloseable {
  /** What is on the display now, without Sayso's own overlay. */
  Screen read();

  /**
   * Does it once. It is never tried again, since a second tap may land on something else.
   *
   * @param action its nodes are from the latest {@link #read}
   * @throws UnsupportedActionException if nothing was done, as this display can't do that
   */
  void perform(Action action);

  /**
   * Shows the app's first screen, closing any others that it has open.
   *
   * @throws UnsupportedActionException if this display can't
   */
  default void relaunch(String packageName) {
    perform(new Action.OpenApp(new App(packageName, packageName)));
  }

  /** Where a control of the latest {@link #read} leads. */
  default Destination destinationOf(Node control) {
    return Destination.UNKNOWN;
  }

  /** What a field of the latest {@link #read} takes. */
  default InputType inputTypeOf(Node field) {
    return InputType.UNKNOWN;
  }

  /** Replaces what is drawn over the screen. A display that can't draw ignores it. */
  default void show(Overlay overlay) {}

  /** The apps that can be opened by name. */
  default List<App> apps() {
    return List.of();
  }

  /** False if the screen changes at once and only when acted on, so that waiting is pointless. */
  default boolean isLive() {
    return true;
  }

  @Override
  default void close() {}
}

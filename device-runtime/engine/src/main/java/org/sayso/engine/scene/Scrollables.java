package org.sayso.engine.scene;

import org.sayso.core.screen.Node;
import org.sayso.engine.drive.Direction;

/** See {@link Scene#scrollables}. */
public final class Scrollables {
  private Scrollables() {}

  public static boolean mayGo(Node container, Direction way) {
    return container.canScroll(way.isVertical());
  }
}

package org.sayso.engine.scene;

import org.sayso.engine.drive.Direction;
import org.sayso.core.screen.Node;
import java.util.Optional;

/** See {@link Scene#scrollables}. */
public final class Scrollables {
  private Scrollables() {}

  public static Optional<Node> find(Scene scene, Direction way) {
    return scene.scrollables(way).findFirst();
  }

  public static boolean mayGo(Node container, Direction way) {
    return container.canScroll(way.isVertical());
  }
}

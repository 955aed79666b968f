package org.sayso.engine.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Direction;

/** Which container a scroll is meant for. The tree says that a node scrolls, but not which way. */
public final class Scrollables {
  private static final Pattern SIDEWAYS = Pattern.compile("Horizontal|ViewPager|Gallery");
  private static final Pattern UPRIGHT = Pattern.compile("(ScrollView|ListView)$");

  private Scrollables() {}

  /** The largest one in sight that goes that way; of equals, the innermost. */
  public static Optional<Node> find(Scene scene, Direction way) {
    return scene.screen().nodes().stream()
        .filter(
            node ->
                node.is(Trait.SCROLLABLE)
                    && !node.is(Trait.DISABLED)
                    && !scene.areaOf(node).isEmpty()
                    && mayGo(node, way))
        .max(
            Comparator.<Node>comparingLong(node -> scene.areaOf(node).area())
                .thenComparingInt(Node::position));
  }

  public static boolean mayGo(Node container, Direction way) {
    String type = container.view().className();
    if (type.endsWith("Spinner")) {
      // It calls itself scrollable, but scrolling it changes its value.
      return false;
    }
    if (SIDEWAYS.matcher(type).find() || UPRIGHT.matcher(type).find()) {
      return way.isVertical() != SIDEWAYS.matcher(type).find();
    }
    List<Node> items = container.children();
    return !type.endsWith("RecyclerView")
        || items.size() < 2
        || way.isVertical()
            != Layout.level(items.get(0).bounds(), items.get(items.size() - 1).bounds());
  }
}

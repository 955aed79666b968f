package org.sayso.fleet.report;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;
import org.sayso.fleet.screen.ObservedScreen;

/** An observed screen with only the nodes that are made of published words. */
final class PublicScreen {
  private final Screen screen;
  private final Map<Node, Integer> positions = new HashMap<>();

  PublicScreen(ObservedScreen observed) {
    Screen whole = observed.screen();
    var builder = new Screen.Builder(whole.versionCode());
    for (Node node : whole.nodes()) {
      boolean published = observed.isPublic(node);
      Node above = node.closest(positions::containsKey);
      if (above == null) {
        // The window stays in any case, as the frame of the picture.
        View view = node.view();
        View blank = new View("", "", "", "", "", view.bounds(), 0, 0);
        positions.put(
            node, builder.addWindow(node.packageName(), published ? withoutHint(view) : blank));
      } else if (published) {
        positions.put(
            node, builder.addChild(requireNonNull(positions.get(above)), withoutHint(node.view())));
      }
    }
    screen = builder.build();
  }

  /** A hint is no part of a hash, so nothing says that it is published. */
  private static View withoutHint(View view) {
    return new View(
        view.className(),
        view.resourceId(),
        view.text(),
        view.description(),
        "",
        view.bounds(),
        view.index(),
        view.traits());
  }

  Screen screen() {
    return screen;
  }

  Node copyOf(Node published) {
    return screen.nodes().get(requireNonNull(positions.get(published)));
  }
}

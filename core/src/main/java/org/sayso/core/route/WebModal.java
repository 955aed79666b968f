package org.sayso.core.route;

import static java.util.stream.Collectors.toList;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;

/** A web page has one window, so its dialog is known by covering the rest of the page. */
final class WebModal {
  private WebModal() {}

  /** The part that holds every control that shows, if all those beside it are covered. */
  static @Nullable Node on(Screen screen) {

    List<Node> inView =
        screen.nodes().stream()
            .filter(
                node ->
                    node.is(Trait.CLICKABLE) && !node.bounds().intersect(screen.bounds()).isEmpty())
            .collect(toList());
    List<Node> shown = inView.stream().filter(node -> !node.is(Trait.HIDDEN)).collect(toList());
    if (shown.isEmpty()) {
      return null;
    }
    Node part = shown.get(0).closest(shown.get(shown.size() - 1)::isWithin);
    return part != null && inView.stream().anyMatch(node -> !node.isWithin(part)) ? part : null;
  }
}

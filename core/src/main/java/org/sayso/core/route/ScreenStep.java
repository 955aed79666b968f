package org.sayso.core.route;

import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;

/** A tap on a node or a scroll, with the screen before it and the one after, both of one app. */
public record ScreenStep(Screen before, @Nullable Node tapped, Screen after) {
  public boolean isScroll() {
    return tapped == null;
  }
}

package org.sayso.core.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;

/** Reads the {@code views} of a DroidBot state. */
final class DroidBotState {
  private DroidBotState() {}

  static Screen screen(Json state, long versionCode) {
    if (!state.has("views")) {
      throw new BadInputException("JSON without \"views\", so not a DroidBot state");
    }
    var builder = new Screen.Builder(versionCode);
    List<Json> views = state.objects("views");
    Map<Long, Integer> childrenSoFar = new HashMap<>();
    for (int position = 0; position < views.size(); position++) {
      Json view = views.get(position);
      try {
        long parent = view.number("parent");
        if (parent < 0) {
          builder.addWindow(view.string("package", ""), view(view, 0));
        } else {
          int index = childrenSoFar.merge(parent, 1, Integer::sum) - 1;
          builder.addChild(clamp(parent), view(view, index));
        }
      } catch (BadInputException e) {
        throw e.in("view " + position);
      }
    }
    return builder.build();
  }

  private static View view(Json view, int index) {
    int traits =
        Trait.CLICKABLE.bitIf(view.flag("clickable", false))
            | Trait.LONG_CLICKABLE.bitIf(view.flag("long_clickable", false))
            | Trait.SCROLLABLE.bitIf(view.flag("scrollable", false))
            | Trait.CHECKABLE.bitIf(view.flag("checkable", false))
            | Trait.CHECKED.bitIf(view.flag("checked", false))
            | Trait.FOCUSABLE.bitIf(view.flag("focusable", false))
            | Trait.FOCUSED.bitIf(view.flag("focused", false))
            | Trait.SELECTED.bitIf(view.flag("selected", false))
            | Trait.PASSWORD.bitIf(view.flag("is_password", false))
            | Trait.DISABLED.bitIf(!view.flag("enabled", true))
            | Trait.HIDDEN.bitIf(!view.flag("visible", true));
    return new View(
        view.string("class", ""),
        view.string("resource_id", ""),
        view.string("text", ""),
        view.string("content_description", ""),
        "",
        bounds(view),
        index,
        traits);
  }

  static Bounds bounds(Json view) {
    List<Long> edges = view.numbers("bounds");
    if (edges.isEmpty()) {
      return Bounds.NONE;
    }
    if (edges.size() != 4) {
      throw new BadInputException("\"bounds\" must be [[left, top], [right, bottom]]");
    }
    return new Bounds(
        clamp(edges.get(0)), clamp(edges.get(1)), clamp(edges.get(2)), clamp(edges.get(3)));
  }

  private static int clamp(long value) {
    return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
  }
}

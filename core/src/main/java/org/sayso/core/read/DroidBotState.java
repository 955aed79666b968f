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

/** Reads the {@code views} of a DroidBot state, to which ours add index and hint. */
final class DroidBotState {
  /** A view has the trait when its field {@code key} is {@code value}. */
  record Flag(String key, boolean value, Trait trait) {}

  static final List<Flag> FLAGS =
      List.of(
          new Flag("clickable", true, Trait.CLICKABLE),
          new Flag("long_clickable", true, Trait.LONG_CLICKABLE),
          new Flag("scrollable", true, Trait.SCROLLABLE),
          new Flag("checkable", true, Trait.CHECKABLE),
          new Flag("checked", true, Trait.CHECKED),
          new Flag("focusable", true, Trait.FOCUSABLE),
          new Flag("focused", true, Trait.FOCUSED),
          new Flag("selected", true, Trait.SELECTED),
          new Flag("is_password", true, Trait.PASSWORD),
          new Flag("showing_hint", true, Trait.SHOWING_HINT),
          new Flag("enabled", false, Trait.DISABLED),
          new Flag("visible", false, Trait.HIDDEN));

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
    int traits = 0;
    for (Flag flag : FLAGS) {
      traits |= flag.trait.bitIf(view.flag(flag.key, !flag.value) == flag.value);
    }
    return new View(
        view.string("class", ""),
        view.string("resource_id", ""),
        view.string("text", ""),
        view.string("content_description", ""),
        view.string("hint", ""),
        bounds(view),
        clamp(view.number("index", index)),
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

package org.sayso.core.read;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;
import org.sayso.core.secret.Secrets;

/** Writes a screen as a DroidBot state, which {@link ScreenFiles} reads back whole. */
public final class StateWriter {
  private StateWriter() {}

  /** Secrets and what was typed into fields are left out, since the result is meant to be kept. */
  public static String write(Screen screen) {
    var views = new JsonArray();
    Secrets.removeFrom(screen).nodes().forEach(node -> views.add(view(node)));
    var state = new JsonObject();
    state.add("views", views);
    return state.toString();
  }

  private static JsonObject view(Node node) {
    View view = node.view();
    Node parent = node.parent();
    var json = new JsonObject();
    json.addProperty("parent", parent == null ? -1 : parent.position());
    json.addProperty("index", view.index());
    add(json, "package", parent == null ? node.packageName() : "");
    add(json, "class", view.className());
    add(json, "resource_id", view.resourceId());
    add(json, "text", view.text());
    add(json, "content_description", view.description());
    add(json, "hint", view.hint());
    var bounds = new JsonArray();
    bounds.add(corner(view.bounds().left(), view.bounds().top()));
    bounds.add(corner(view.bounds().right(), view.bounds().bottom()));
    json.add("bounds", bounds);
    for (DroidBotState.Flag flag : DroidBotState.FLAGS) {
      if (view.is(flag.trait())) {
        json.addProperty(flag.key(), flag.value());
      }
    }
    return json;
  }

  private static void add(JsonObject json, String key, String value) {
    if (!value.isEmpty()) {
      json.addProperty(key, value);
    }
  }

  private static JsonArray corner(int x, int y) {
    var corner = new JsonArray();
    corner.add(x);
    corner.add(y);
    return corner;
  }
}

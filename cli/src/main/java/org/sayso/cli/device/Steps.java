package org.sayso.cli.device;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.Locale;
import org.sayso.cli.shell.Elements;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Point;
import org.sayso.engine.outcome.Outcome;

/** A step as JSON: its action's name, its target, and what else the action needs. */
final class Steps {
  private Steps() {}

  static JsonObject json(Outcome.Step step) {
    var json = new JsonObject();
    json.addProperty("action", "");
    json.add("target", Elements.json(step.screen(), step.target()));
    json.addProperty("action", describe(step.action(), json));
    return json;
  }

  /** A tap on a screen that doesn't show yet, so only its label is known. */
  static JsonObject ahead(String label) {
    var target = new JsonObject();
    target.add("node", JsonNull.INSTANCE);
    target.add("hash", JsonNull.INSTANCE);
    target.addProperty("label", label);
    target.add("bounds", JsonNull.INSTANCE);
    var json = new JsonObject();
    json.addProperty("action", "CLICK");
    json.add("target", target);
    return json;
  }

  /** Adds the action's details to {@code json} and returns its name. A password has no details. */
  private static String describe(Action action, JsonObject json) {
    if (action instanceof Action.Tap tap) {
      return at("CLICK", tap.at(), json);
    } else if (action instanceof Action.TapAt tap) {
      return at("CLICK", tap.at(), json);
    } else if (action instanceof Action.LongPress press) {
      return at("LONG_CLICK", press.at(), json);
    } else if (action instanceof Action.LongPressAt press) {
      return at("LONG_CLICK", press.at(), json);
    } else if (action instanceof Action.Scroll scroll) {
      json.addProperty("direction", scroll.direction().name().toLowerCase(Locale.ROOT));
      return "SCROLL";
    } else if (action instanceof Action.SetSlider slider) {
      json.addProperty("percent", Math.round(slider.fraction() * 100));
      return "SET_SLIDER";
    } else if (action instanceof Action.SetText edit) {
      json.addProperty("text", edit.text());
      json.add("selection", pair(edit.selectionStart(), edit.selectionEnd()));
      return "SET_TEXT";
    } else if (action instanceof Action.Append append && !append.secret()) {
      json.addProperty("text", append.text());
      json.addProperty("append", true);
    } else if (action instanceof Action.Swipe swipe) {
      json.add("to", pair(swipe.to().x(), swipe.to().y()));
      return at("SWIPE", swipe.from(), json);
    } else if (action instanceof Action.Drag drag) {
      json.add("to", pair(drag.to().x(), drag.to().y()));
      return at("DRAG", drag.from(), json);
    } else if (action instanceof Action.Pinch pinch) {
      return at(pinch.zoomIn() ? "ZOOM_IN" : "ZOOM_OUT", pinch.center(), json);
    } else if (action instanceof Action.OpenApp open) {
      json.addProperty("package", open.app().packageName());
      return "OPEN_APP";
    } else if (action instanceof Action.Key key) {
      return key.name();
    }
    return action instanceof Action.Focus ? "FOCUS" : "SET_TEXT";
  }

  private static String at(String name, Point point, JsonObject json) {
    json.add("at", pair(point.x(), point.y()));
    return name;
  }

  private static JsonArray pair(int first, int second) {
    var pair = new JsonArray();
    pair.add(first);
    pair.add(second);
    return pair;
  }
}

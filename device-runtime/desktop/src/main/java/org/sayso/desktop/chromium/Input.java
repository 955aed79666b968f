package org.sayso.desktop.chromium;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.sayso.engine.drive.Point;

/** The mouse and the keyboard. Pages can't tell these events from a person's. */
final class Input {
  /** Pages take a drag for one only after several moves. */
  private static final int DRAG_STEPS = 10;

  /** One notch of a wheel. */
  private static final int PINCH_DELTA = 120;

  private static final int CONTROL = 2;
  private static final int BACKSPACE_CODE = 8;
  private static final int ENTER_CODE = 13;

  private static final Pattern AROUND_LINE_BREAKS = Pattern.compile("(?<=\n)|(?=\n)");

  private final Tabs tabs;

  Input(Tabs tabs) {
    this.tabs = tabs;
  }

  void hover(Point at) {
    mouse("mouseMoved", at, Map.of());
  }

  void click(Point at) {
    button("mousePressed", at);
    button("mouseReleased", at);
  }

  void drag(Point from, Point to) {
    hover(from);
    button("mousePressed", from);
    for (int step = 1; step <= DRAG_STEPS; step++) {
      int x = from.x() + (to.x() - from.x()) * step / DRAG_STEPS;
      int y = from.y() + (to.y() - from.y()) * step / DRAG_STEPS;
      mouse("mouseMoved", new Point(x, y), Map.of("button", "left", "buttons", 1));
    }
    button("mouseReleased", to);
  }

  /** As on a touchpad, where a swipe and a pinch both reach the page as a wheel. */
  void swipe(Point from, Point to) {
    mouse("mouseWheel", from, Map.of("deltaX", from.x() - to.x(), "deltaY", from.y() - to.y()));
  }

  void pinch(Point center, boolean zoomIn) {
    int delta = zoomIn ? -PINCH_DELTA : PINCH_DELTA;
    mouse("mouseWheel", center, Map.of("deltaX", 0, "deltaY", delta, "modifiers", CONTROL));
  }

  /** Rich text editors drop what follows a line break, unless each break comes on its own. */
  void type(String text) {
    AROUND_LINE_BREAKS
        .splitAsStream(text)
        .forEach(part -> tabs.call("Input.insertText", Map.of("text", part)));
  }

  void enter() {
    key("Enter", ENTER_CODE, "\r");
  }

  void backspace() {
    key("Backspace", BACKSPACE_CODE, "");
  }

  private void key(String name, int code, String text) {
    for (String type : List.of("keyDown", "keyUp")) {
      tabs.call(
          "Input.dispatchKeyEvent",
          Map.of(
              "type",
              type,
              "key",
              name,
              "code",
              name,
              "windowsVirtualKeyCode",
              code,
              "text",
              text));
    }
  }

  private void button(String type, Point at) {
    mouse(type, at, Map.of("button", "left", "clickCount", 1));
  }

  private void mouse(String type, Point at, Map<String, Object> details) {
    Map<String, Object> event = new HashMap<>(details);
    event.putAll(Map.of("type", type, "x", at.x(), "y", at.y()));
    tabs.call("Input.dispatchMouseEvent", event);
  }
}

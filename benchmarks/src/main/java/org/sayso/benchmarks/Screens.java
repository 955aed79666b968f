package org.sayso.benchmarks;

import java.util.HashMap;
import java.util.Map;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;

/** A screen of 200 nodes, shaped like a mail app's inbox: a deep frame, a toolbar and a list. */
final class Screens {
  static final String APP = "org.example.mail";
  static final int NODES = 200;

  private static final String WIDGET = "android.widget.";
  private static final int CLICKABLE = Trait.CLICKABLE.bit();
  private static final int FRAME_DEPTH = 7;
  private static final int BUTTONS = 4;
  private static final int ROWS = 31;
  private static final int ROW_HEIGHT = 70;
  private static final Bounds WHOLE = new Bounds(0, 0, 1080, 2400);

  private final Screen.Builder builder = new Screen.Builder(42);

  /** How many children each node has so far. */
  private final Map<Integer, Integer> children = new HashMap<>();

  private Screens() {}

  /** Screens of different numbers share no hash, since the number is in the root's class. */
  static Screen inbox(int number) {
    return new Screens().draw(number);
  }

  static String sender(int number, int row) {
    return "Sender " + row + " of " + number;
  }

  private Screen draw(int number) {
    int frame =
        builder.addWindow(APP, new View(WIDGET + "Frame" + number, "", "", "", "", WHOLE, 0, 0));
    for (int depth = 0; depth < FRAME_DEPTH; depth++) {
      frame =
          add(
              frame,
              depth % 2 == 0 ? "LinearLayout" : "FrameLayout",
              "frame" + depth,
              "",
              WHOLE,
              0);
    }
    int toolbar = add(frame, "Toolbar", "toolbar", "", new Bounds(0, 0, 1080, 150), 0);
    for (int button = 0; button < BUTTONS; button++) {
      var bounds = new Bounds(270 * button, 0, 270 * (button + 1), 150);
      add(toolbar, "Button", "action" + button, "Action " + button, bounds, CLICKABLE);
    }
    var below = new Bounds(0, 150, 1080, 2400);
    int list = add(frame, "RecyclerView", "messages", "", below, Trait.SCROLLABLE.bit());
    for (int row = 0; row < ROWS; row++) {
      addRow(list, 150 + row * ROW_HEIGHT, sender(number, row), "Notes from meeting " + row);
    }
    return builder.build();
  }

  private void addRow(int list, int top, String sender, String subject) {
    int middle = top + ROW_HEIGHT / 2;
    int bottom = top + ROW_HEIGHT;
    int row = add(list, "LinearLayout", "row", "", new Bounds(0, top, 1080, bottom), CLICKABLE);
    add(row, "ImageView", "avatar", "", new Bounds(0, top, 100, bottom), 0);
    int lines = add(row, "LinearLayout", "", "", new Bounds(100, top, 980, bottom), 0);
    add(lines, "TextView", "sender", sender, new Bounds(100, top, 980, middle), 0);
    add(lines, "TextView", "subject", subject, new Bounds(100, middle, 980, bottom), 0);
    add(row, "ImageButton", "star", "", new Bounds(980, top, 1080, bottom), CLICKABLE);
  }

  private int add(int parent, String type, String id, String text, Bounds bounds, int traits) {
    String resourceId = id.isEmpty() ? "" : APP + ":id/" + id;
    int index = children.merge(parent, 1, Integer::sum) - 1;
    return builder.addChild(
        parent, new View(WIDGET + type, resourceId, text, "", "", bounds, index, traits));
  }
}

package org.sayso.benchmarks;

import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;

/** A screen of 200 nodes, shaped like a mail app's inbox: a deep frame, a toolbar and a list. */
final class Screens {
  static final String APP = "org.example.mail";
  static final int NODES = 200;

  private static final int FRAME_DEPTH = 7;
  private static final int BUTTONS = 4;
  private static final int ROWS = 31;
  private static final int ROW_HEIGHT = 70;
  private static final Bounds WHOLE = new Bounds(0, 0, 1080, 2400);

  private Screens() {}

  /** Screens of different numbers share no hash, since the number is in the root's class. */
  static Screen inbox(int number) {
    var builder = new Screen.Builder(42);
    int frame = builder.addWindow(APP, view("Frame" + number, "", "", WHOLE, 0, 0));
    for (int depth = 0; depth < FRAME_DEPTH; depth++) {
      frame =
          builder.addChild(
              frame,
              view(
                  depth % 2 == 0 ? "LinearLayout" : "FrameLayout",
                  "frame" + depth,
                  "",
                  WHOLE,
                  0,
                  0));
    }
    int toolbar =
        builder.addChild(frame, view("Toolbar", "toolbar", "", new Bounds(0, 0, 1080, 150), 0, 0));
    for (int button = 0; button < BUTTONS; button++) {
      builder.addChild(
          toolbar,
          view(
              "Button",
              "action" + button,
              "Action " + button,
              new Bounds(270 * button, 0, 270 * (button + 1), 150),
              button,
              Trait.CLICKABLE.bit()));
    }
    int list =
        builder.addChild(
            frame,
            view(
                "RecyclerView",
                "messages",
                "",
                new Bounds(0, 150, 1080, 2400),
                1,
                Trait.SCROLLABLE.bit()));
    for (int row = 0; row < ROWS; row++) {
      addRow(builder, list, row, number);
    }
    return builder.build();
  }

  static String sender(int number, int row) {
    return "Sender " + row + " of " + number;
  }

  private static void addRow(Screen.Builder builder, int list, int index, int number) {
    int top = 150 + index * ROW_HEIGHT;
    int middle = top + ROW_HEIGHT / 2;
    int bottom = top + ROW_HEIGHT;
    int row =
        builder.addChild(
            list,
            view(
                "LinearLayout",
                "row",
                "",
                new Bounds(0, top, 1080, bottom),
                index,
                Trait.CLICKABLE.bit()));
    builder.addChild(row, view("ImageView", "avatar", "", new Bounds(0, top, 100, bottom), 0, 0));
    int lines =
        builder.addChild(
            row, view("LinearLayout", "", "", new Bounds(100, top, 980, bottom), 1, 0));
    builder.addChild(
        lines,
        view("TextView", "sender", sender(number, index), new Bounds(100, top, 980, middle), 0, 0));
    builder.addChild(
        lines,
        view(
            "TextView",
            "subject",
            "Notes from meeting " + index,
            new Bounds(100, middle, 980, bottom),
            1,
            0));
    builder.addChild(
        row,
        view(
            "ImageButton",
            "star",
            "",
            new Bounds(980, top, 1080, bottom),
            2,
            Trait.CLICKABLE.bit()));
  }

  private static View view(
      String type, String id, String text, Bounds bounds, int index, int traits) {
    return new View(
        "android.widget." + type,
        id.isEmpty() ? "" : APP + ":id/" + id,
        text,
        "",
        "",
        bounds,
        index,
        traits);
  }
}

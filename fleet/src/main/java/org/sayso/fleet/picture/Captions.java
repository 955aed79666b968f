package org.sayso.fleet.picture;

import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;

/** What elements and screens are called when they are shown to a person. */
public final class Captions {
  private static final int SHOWN_LENGTH = 60;

  private Captions() {}

  /** Bare containers would only crowd a listing or a picture. */
  public static boolean isWorthShowing(Node node) {
    return node.is(Trait.CLICKABLE) || node.view().hasLabel() || node.view().isEditable();
  }

  /** The label in quotes, else the id or class. */
  public static String of(Node node) {
    String label = node.label().replaceAll("[\\s\\p{Z}]+", " ").trim();
    if (label.isEmpty()) {
      return node.view().idName().isEmpty() ? node.view().simpleClassName() : node.view().idName();
    }
    return '"' + shorten(label, SHOWN_LENGTH) + '"';
  }

  /** For where a switch or an icon must be told from those in other rows. */
  public static String withRow(Node node) {
    return node.row() == null || node.rowTitle().equals(node.title())
        ? of(node)
        : of(node) + " in \"" + shorten(node.rowTitle(), SHOWN_LENGTH) + '"';
  }

  public static String of(Screen screen) {
    String title = screen.windows().get(0).title();
    return title.isEmpty() ? "Untitled" : shorten(title, SHOWN_LENGTH);
  }

  /** At most {@code length} characters, of which the last is an ellipsis if some were cut. */
  public static String shorten(String text, int length) {
    if (text.codePointCount(0, text.length()) <= length) {
      return text;
    }
    return length < 1 ? "" : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
  }
}

package org.sayso.benchmarks.updates;

import java.util.Collections;
import java.util.List;
import org.sayso.benchmarks.fit.Dice;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;

/** Real screens of TiddlyWiki, and generated changes to them. */
final class WebScreens {
  static final String APP = "tiddlywiki";

  private static final double REMOVED = 0.06;
  private static final double REORDERED = 0.04;
  private static final double SHIFTED = 0.03;
  private static final double LABEL_LOST = 0.04;

  private WebScreens() {}

  /** Saved by {@code sayso scrape --save}, one on each line. */
  static List<Screen> all() {
    return Blueprint.resource("tiddlywiki.jsonl")
        .lines()
        .map(line -> ScreenFiles.parse(line, 1))
        .toList();
  }

  static Widget.Drawn asItIs(Screen screen) {
    return Widget.of(screen.windows().get(0)).draw(screen.packageName(), 1);
  }

  static Widget.Drawn changed(Screen screen, Dice dice) {
    Widget window = Widget.of(screen.windows().get(0));
    for (Widget parent : window.subtree().toList()) {
      for (Widget child : List.copyOf(parent.children)) {
        if (child.subtree().count() <= 3) {
          change(child, parent.children, dice);
        } else if (dice.chance(SHIFTED)) {
          child.shift(dice.between(-30, 30), dice.between(-20, 80));
        }
      }
    }
    return window.draw(screen.packageName(), 2);
  }

  private static void change(Widget widget, List<Widget> siblings, Dice dice) {
    int at = siblings.indexOf(widget);
    if (dice.chance(REMOVED)) {
      // What follows closes the gap.
      for (int i = siblings.size() - 1; i > at; i--) {
        moveTo(siblings.get(i), siblings.get(i - 1).bounds);
      }
      siblings.remove(at);
    } else if (at > 0 && dice.chance(REORDERED) && !widget.text.isEmpty()) {
      Bounds own = widget.bounds;
      moveTo(widget, siblings.get(at - 1).bounds);
      moveTo(siblings.get(at - 1), own);
      Collections.swap(siblings, at - 1, at);
    } else if (dice.chance(LABEL_LOST)) {
      widget.description = "";
    }
  }

  private static void moveTo(Widget widget, Bounds place) {
    widget.shift(place.left() - widget.bounds.left(), place.top() - widget.bounds.top());
  }
}

package org.sayso.engine.drive;

import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;

/** One thing that a driver does. */
public sealed interface Action {
  /** An action on an element. The rest are gestures at a place, or concern the whole display. */
  sealed interface OnNode extends Action {
    Node node();
  }

  /**
   * Activates the element.
   *
   * @param at a point of the node that nothing else covers, for drivers that can only touch
   */
  record Tap(Node node, Point at) implements OnNode {}

  record LongPress(Node node, Point at) implements OnNode {}

  /** Gives input focus without activating the element. */
  record Focus(Node node) implements OnNode {}

  /** By most of one page. */
  record Scroll(Node node, Direction direction) implements OnNode {}

  /**
   * Moves a slider.
   *
   * @param fraction from 0 at the slider's start to 1 at its end
   */
  record SetSlider(Node node, double fraction) implements OnNode {}

  /** Focuses the field, makes this its whole text, and selects a range, in UTF-16 units. */
  record SetText(Node node, String text, int selectionStart, int selectionEnd) implements OnNode {}

  /** Adds to the end of a field whose text isn't known: a password, or what may be a hint. */
  record Append(Node node, String text, boolean secret) implements OnNode {
    public Append(Node node, String text) {
      this(node, text, node.is(Trait.PASSWORD));
    }

    @Override
    public String toString() {
      return "Append";
    }
  }

  record TapAt(Point at) implements Action {}

  record LongPressAt(Point at) implements Action {}

  /** A quick stroke. */
  record Swipe(Point from, Point to) implements Action {}

  /** Holds, moves slowly and lets go. */
  record Drag(Point from, Point to) implements Action {}

  record Pinch(Point center, boolean zoomIn) implements Action {}

  record OpenApp(App app) implements Action {}

  /** A key, sent to whatever has the focus, or one of the system's own buttons. */
  enum Key implements Action {
    ENTER,
    BACKSPACE,
    BACK,
    HOME,
    RECENTS,
    NOTIFICATIONS,
    QUICK_SETTINGS
  }
}

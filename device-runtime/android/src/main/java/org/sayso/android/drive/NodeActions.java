package org.sayso.android.drive;

import android.os.Bundle;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import java.util.Optional;
import java.util.stream.Stream;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;

/** Acts on one view. Each method says whether the app took the action. */
final class NodeActions {
  private final TouchGestures gestures;
  private final TextInput textInput;

  NodeActions(TouchGestures gestures, TextInput textInput) {
    this.gestures = gestures;
    this.textInput = textInput;
  }

  /** A view that offers no such action is touched instead. One that refuses it is left alone. */
  boolean perform(Action.OnNode action, AccessibilityNodeInfo view) {
    if (action instanceof Action.Tap tap) {
      return offers(view, AccessibilityAction.ACTION_CLICK)
          ? view.performAction(AccessibilityNodeInfo.ACTION_CLICK)
          : gestures.tap(tap.at());
    } else if (action instanceof Action.LongPress press) {
      return offers(view, AccessibilityAction.ACTION_LONG_CLICK)
          ? view.performAction(AccessibilityNodeInfo.ACTION_LONG_CLICK)
          : gestures.hold(press.at());
    } else if (action instanceof Action.Scroll scroll) {
      // At the end of a list nothing moves, which is how the engine knows the end.
      scrolling(view, scroll.direction()).ifPresent(way -> view.performAction(way.getId()));
      return true;
    } else if (action instanceof Action.SetSlider slider) {
      return slide(view, slider.fraction());
    } else if (action instanceof Action.SetText text) {
      return textInput.edit(view, text);
    } else if (action instanceof Action.Append append) {
      return textInput.append(view, append.text());
    }
    return TextInput.focus(view);
  }

  /** Most views offer only forward and backward, which stand for their own axis. */
  private static Optional<AccessibilityAction> scrolling(
      AccessibilityNodeInfo view, Direction way) {
    if (Stream.of(Direction.values()).anyMatch(any -> offers(view, towards(any)))) {
      return Optional.of(towards(way)).filter(action -> offers(view, action));
    }
    return Optional.of(
        way == Direction.DOWN || way == Direction.RIGHT
            ? AccessibilityAction.ACTION_SCROLL_FORWARD
            : AccessibilityAction.ACTION_SCROLL_BACKWARD);
  }

  private static AccessibilityAction towards(Direction way) {
    return switch (way) {
      case UP -> AccessibilityAction.ACTION_SCROLL_UP;
      case DOWN -> AccessibilityAction.ACTION_SCROLL_DOWN;
      case LEFT -> AccessibilityAction.ACTION_SCROLL_LEFT;
      case RIGHT -> AccessibilityAction.ACTION_SCROLL_RIGHT;
    };
  }

  private static boolean slide(AccessibilityNodeInfo view, double fraction) {
    AccessibilityNodeInfo.RangeInfo range = view.getRangeInfo();
    if (range == null) {
      return false;
    }
    float value = (float) (range.getMin() + fraction * (range.getMax() - range.getMin()));
    var target = new Bundle();
    target.putFloat(
        AccessibilityNodeInfo.ACTION_ARGUMENT_PROGRESS_VALUE,
        range.getType() == AccessibilityNodeInfo.RangeInfo.RANGE_TYPE_INT
            ? Math.round(value)
            : value);
    return value == range.getCurrent()
        || view.performAction(AccessibilityAction.ACTION_SET_PROGRESS.getId(), target);
  }

  private static boolean offers(AccessibilityNodeInfo view, AccessibilityAction action) {
    return view.getActionList().contains(action);
  }
}

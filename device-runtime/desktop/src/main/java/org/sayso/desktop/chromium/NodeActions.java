package org.sayso.desktop.chromium;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.drive.Point;
import org.sayso.engine.drive.TextChange;
import org.sayso.engine.drive.UnsupportedActionException;

/** Actions on the elements of one read, each refused if its element has changed since. */
final class NodeActions {
  /** Half a step of a slider with ten steps. */
  private static final double SLIDER_ROUNDING = 0.05;

  private final PageScript page;
  private final Input input;
  private final String token;

  NodeActions(PageScript page, Input input, String token) {
    this.page = page;
    this.input = input;
    this.token = token;
  }

  static UnsupportedActionException pageChanged() {
    return new UnsupportedActionException("The page changed, so I did nothing.");
  }

  void perform(Action.OnNode action) {
    Node node = action.node();
    if (action instanceof Action.Tap tap) {
      tap(node, tap.at());
    } else if (action instanceof Action.LongPress press) {
      openMenuAt(aim(node, press.at()));
    } else if (action instanceof Action.Focus) {
      call("focus", node);
    } else if (action instanceof Action.Scroll scroll) {
      scroll(node, scroll.direction());
    } else if (action instanceof Action.SetSlider slider) {
      slide(node, slider.fraction());
    } else if (action instanceof Action.SetText edit) {
      edit(edit);
    } else if (action instanceof Action.Append append) {
      call("beginAppending", node);
      input.type(append.text());
    }
  }

  /** A held mouse button would end in a click, so a long press asks for the context menu. */
  void openMenuAt(Point at) {
    if (!page.call("openMenuAt", at.x(), at.y()).map(JsonElement::getAsBoolean).orElse(true)) {
      throw new UnsupportedActionException("This page has no menu there.");
    }
  }

  /** The pointer's arrival can itself bring something up, so the aim is checked after it. */
  private void tap(Node node, Point wanted) {
    Point at = aim(node, wanted);
    input.hover(at);
    input.click(aim(node, at));
  }

  private Point aim(Node node, Point at) {
    JsonObject point = call("aim", node, at.x(), at.y()).getAsJsonObject();
    return new Point(point.get("x").getAsInt(), point.get("y").getAsInt());
  }

  private void scroll(Node node, Direction direction) {
    int sign = direction == Direction.UP || direction == Direction.LEFT ? -1 : 1;
    call("scroll", node, direction.isVertical() ? 0 : sign, direction.isVertical() ? sign : 0);
  }

  private void slide(Node node, double fraction) {
    JsonPrimitive shown = call("slide", node, fraction).getAsJsonPrimitive();
    if (!shown.isNumber()) {
      throw new UnsupportedActionException("I can't set this slider. Drag it with the grid.");
    }
    if (Math.abs(shown.getAsDouble() - fraction) > SLIDER_ROUNDING) {
      throw new UnsupportedActionException(
          "The slider didn't take that. It is at "
              + Math.round(100 * shown.getAsDouble())
              + " percent.");
    }
  }

  private void edit(Action.SetText edit) {
    String before = edit.node().view().text();
    var change = TextChange.between(before, edit);
    // Deleted with the break after it, a heading would pass its style on to the next paragraph.
    // So the break before it goes instead.
    boolean wholeLines =
        change.inserted().isEmpty()
            && before.startsWith("\n", change.start() - 1)
            && before.startsWith("\n", change.end() - 1);
    int back = wholeLines ? 1 : 0;
    if (!call("beginEdit", edit.node(), change.start() - back, change.end() - back, edit.text())
        .getAsBoolean()) {
      return;
    }
    if (!change.inserted().isEmpty()) {
      input.type(change.inserted());
    } else if (!change.isEmpty()) {
      input.backspace();
    }
    page.call("endEdit", token, edit.node().position(), edit.selectionStart(), edit.selectionEnd());
  }

  InputType inputTypeOf(Node field) {
    return page.call("inputType", token, field.position())
        .map(JsonElement::getAsJsonObject)
        .map(
            type ->
                new InputType(
                    InputType.Kind.valueOf(type.get("kind").getAsString()),
                    type.get("layout").getAsString()))
        .orElse(InputType.UNKNOWN);
  }

  private JsonElement call(String function, Node node, Object... values) {
    Object[] arguments =
        Stream.concat(Stream.of(token, node.position()), Stream.of(values)).toArray();
    return page.call(function, arguments).orElseThrow(NodeActions::pageChanged);
  }
}

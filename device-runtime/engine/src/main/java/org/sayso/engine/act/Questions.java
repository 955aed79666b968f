package org.sayso.engine.act;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Page;
import org.sayso.core.screen.Trait;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Point;
import org.sayso.engine.drive.TextChange;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Slot;
import org.sayso.engine.owner.OwnerReader;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.scene.UiElement;

/** Words a question as the command that a yes would carry out, in the user's own language. */
final class Questions {
  private static final int PERCENT = 100;

  /** Enough to tell one row or message from another, and short enough to listen to. */
  private static final int MAX_QUOTED = 80;

  private Questions() {}

  static String about(Plan.OnElement plan) {
    UiElement element = plan.targets().best();
    String owner = owner(plan);
    String target = owner.isEmpty() ? element.mention() : element.mention() + " (" + owner + ")";
    return plan.scene().language().askWhether(command(plan, target));
  }

  private static String command(Plan.OnElement plan, String target) {
    Grammar grammar = plan.scene().language().grammar();
    Action action = plan.touchOfBest().get().first();
    Node toggle =
        plan.onBest() instanceof Plan.Flip flip
            ? flip.toggle().node()
            : plan.targets().best().node().toggle().orElse(null);
    if (action instanceof Action.SetSlider slide) {
      return grammar
          .usual(Command.SET_SLIDER)
          .fill(
              Map.of(
                  Slot.TARGET, target, Slot.NUMBER, "" + Math.round(slide.fraction() * PERCENT)));
    } else if (action instanceof Action.Swipe swipe) {
      return grammar
              .usual(Command.SWIPE)
              .fill(Slot.DIRECTION, grammar.name(way(swipe.from(), swipe.to())))
          + ": "
          + target;
    } else if (action instanceof Action.Drag drag) {
      String place =
          plan.scene()
              .controlAt(drag.to())
              .map(UiElement::mention)
              .orElseGet(() -> grammar.name(way(drag.from(), drag.to())));
      return grammar.usual(Command.DRAG).fill(Map.of(Slot.TARGET, target, Slot.PLACE, place));
    }
    if (plan.onBest() instanceof Plan.Edit edit) {
      String before = edit.field().view().showsHint() ? "" : edit.field().view().text();
      String text =
          action instanceof Action.SetText set
              ? TextChange.between(before, set).inserted()
              : ((Action.Append) action).text();
      return grammar
          .usual(Command.TYPE_INTO)
          .fill(Map.of(Slot.TEXT, '"' + text.trim() + '"', Slot.TARGET, target));
    }
    return grammar.usual(verb(action, toggle)).fill(Slot.TARGET, target);
  }

  private static Command verb(Action action, @Nullable Node toggle) {
    if (action instanceof Action.LongPress || action instanceof Action.LongPressAt) {
      return Command.LONG_PRESS;
    } else if (action instanceof Action.Focus) {
      return Command.FOCUS;
    } else if (action instanceof Action.Pinch pinch) {
      return pinch.zoomIn() ? Command.ZOOM_IN : Command.ZOOM_OUT;
    } else if (toggle == null || toggle.role().isOption()) {
      return Command.TAP;
    }
    return toggle.is(Trait.CHECKED) ? Command.TURN_OFF : Command.TURN_ON;
  }

  private static Direction way(Point from, Point to) {
    int across = to.x() - from.x();
    int down = to.y() - from.y();
    if (Math.abs(across) > Math.abs(down)) {
      return across > 0 ? Direction.RIGHT : Direction.LEFT;
    }
    return down > 0 ? Direction.DOWN : Direction.UP;
  }

  /**
   * What the element's title leaves out: the rest of its row, its row, its page or the dialog's
   * message.
   */
  private static String owner(Plan.OnElement plan) {
    UiElement element = plan.targets().best();
    Node node = element.node();
    Page page = plan.scene().screen().page();
    String owner = "";
    if (plan.targets().basis() == Resolution.Basis.OTHER_OWNER) {
      owner =
          new OwnerReader(plan.scene().screen())
              .describe(node).stream()
                  .filter(line -> !line.equals(element.title()))
                  .collect(joining(", "));
    } else if (node.row() != null) {
      owner = node.row() == node ? node.label().replace(element.title(), "") : node.rowTitle();
    } else if (page.floats()) {
      owner =
          page.nodes().stream()
              .filter(part -> part.control() == null)
              .map(part -> part.view().text())
              .filter(text -> !text.isEmpty())
              .collect(joining(" "));
    }
    owner = owner.trim().replaceAll("\\s+", " ");
    return owner.equals(element.title()) ? "" : Ascii.truncate(owner, MAX_QUOTED, "…");
  }
}

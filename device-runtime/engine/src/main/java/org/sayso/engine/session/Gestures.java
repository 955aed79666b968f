package org.sayso.engine.session;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Point;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Risks;
import org.sayso.engine.scene.Scene;

/** Swipes, drags and pinches. */
final class Gestures {
  /** A swipe covers this share of its area, and so keeps off the edges, where "back" lives. */
  private static final double SWIPE_SHARE = 0.6;

  private static final double DRAG_SHARE = 0.25;

  private final DriverSession stage;
  private final Dialogue dialogue;
  private final Targeting targeting;

  Gestures(DriverSession stage, Dialogue dialogue, Targeting targeting) {
    this.stage = stage;
    this.dialogue = dialogue;
    this.targeting = targeting;
  }

  Outcome swipe(ParsedCommand order) {
    Direction way = order.directionOr(Direction.LEFT);
    String message = stage.language().say(Reply.SWIPED, stage.language().grammar().name(way));
    return at(
        order,
        middle -> {
          Bounds screen = stage.scene().bounds();
          var from =
              way.isVertical()
                  ? new Point(middle.x(), screen.centerY())
                  : new Point(screen.centerX(), middle.y());
          return new Action.Swipe(
              order.has(Slot.TARGET) && way.isVertical()
                  ? middle
                  : moved(from, way, -SWIPE_SHARE / 2),
              moved(from, way, SWIPE_SHARE / 2));
        },
        name -> message);
  }

  Outcome drag(ParsedCommand order) {
    Optional<Point> place = order.has(Slot.PLACE) ? place(order.get(Slot.PLACE)) : Optional.empty();
    if (order.has(Slot.PLACE) && !place.isPresent()) {
      return stage.refuse(Reply.WHICH_PLACE);
    }
    return at(
        order,
        from ->
            new Action.Drag(
                from,
                place.orElseGet(() -> moved(from, order.directionOr(Direction.DOWN), DRAG_SHARE))),
        name -> stage.language().say(Reply.DRAGGED, name));
  }

  Outcome pinch(ParsedCommand order) {
    return at(
        order,
        middle -> new Action.Pinch(middle, order.command() == Command.ZOOM_IN),
        name -> stage.language().say(Reply.ZOOMED));
  }

  /** Dropping on a bin deletes, so a risky place has to be named by its very label. */
  private Optional<Point> place(Words words) {
    Optional<Point> square = targeting.square(words);
    Scene scene = stage.scene();
    if (square.isPresent()) {
      return square.filter(
          point ->
              !scene
                  .controlAt(point)
                  .filter(control -> Risks.ofTapping(control, scene))
                  .isPresent());
    }
    Resolution found = targeting.find(words, Resolver.forLooking(scene));
    boolean named = found.verbatim() && !dialogue.isGuessing();
    if (!found.clear() || (!named && Risks.ofTapping(scene.controlOf(found.best()), scene))) {
      return Optional.empty();
    }
    return Optional.of(Point.centerOf(found.best().area()));
  }

  /** Makes the gesture at the order's target, or without one in the middle of the screen. */
  private Outcome at(
      ParsedCommand order, Function<Point, Action> gesture, UnaryOperator<String> message) {
    if (!order.has(Slot.TARGET)) {
      return stage.perform(
          gesture.apply(Point.centerOf(stage.scene().bounds())), message.apply(""));
    }
    Words target = order.get(Slot.TARGET);
    Optional<Point> square = targeting.square(target);
    if (square.isPresent()) {
      return stage.perform(
          gesture.apply(square.get()),
          message.apply(
              stage.language().say(Reply.GRID_CELL, targeting.number(target).getAsInt())));
    }
    return dialogue.settle(
        targeting.find(target, Resolver.forLooking(stage.scene())),
        thing ->
            stage.perform(
                new Outcome.Step(
                    stage.scene().screen(),
                    gesture.apply(Point.centerOf(thing.area())),
                    thing.node()),
                message.apply(thing.mention())));
  }

  private Point moved(Point from, Direction way, double share) {
    Bounds screen = stage.scene().bounds();
    int sign = way == Direction.UP || way == Direction.LEFT ? -1 : 1;
    int x = from.x() + (way.isVertical() ? 0 : (int) (sign * share * screen.width()));
    int y = from.y() + (way.isVertical() ? (int) (sign * share * screen.height()) : 0);
    return new Point(
        Math.max(screen.left(), Math.min(screen.right() - 1, x)),
        Math.max(screen.top(), Math.min(screen.bottom() - 1, y)));
  }
}

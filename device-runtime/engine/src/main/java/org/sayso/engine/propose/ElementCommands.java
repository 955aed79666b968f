package org.sayso.engine.propose;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.ElementAction;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.SafetyCheck;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Point;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;

/** Plans the commands that touch an element or a place: taps, switches, sliders and gestures. */
final class ElementCommands {
  private static final int PERCENT = 100;

  /** A swipe covers this share of the screen, and so keeps off the edges, where "back" lives. */
  private static final double SWIPE_SHARE = 0.6;

  private static final double DRAG_SHARE = 0.25;

  private final TargetFinder targets;

  ElementCommands(TargetFinder targets) {
    this.targets = targets;
  }

  /** {@code command} is a tap, long press or focus. */
  Plan touch(Scene scene, Command command, Words target) {
    Optional<Point> square = targets.square(scene, target);
    if (square.isPresent()) {
      return touchSquare(scene, command, square.get(), targets.squareName(scene, target));
    }
    Resolution found = targets.find(scene, target, Resolver.forTapping(scene));
    // The user meant the greyed-out button that they named, and not one that is merely like it.
    boolean namesADisabledOne =
        !found.verbatim()
            && !targets.number(scene, target).isPresent()
            && Resolver.forLooking(scene).byLabel(target).candidates().stream()
                .anyMatch(element -> element.control() != null && !element.isUsable());
    return found.isEmpty() || namesADisabledOne
        ? targets.whyNot(scene, target)
        : Plan.OnElement.of(scene, found, ElementAction.touch(command));
  }

  /** A square is a guess at whatever control lies under it. */
  private static Plan touchSquare(Scene scene, Command command, Point at, String name) {
    Action action =
        command == Command.LONG_PRESS ? new Action.LongPressAt(at) : new Action.TapAt(at);
    String reply = scene.language().say(ElementAction.replyTo(command), name);
    return scene
        .controlAt(at)
        .map(
            under ->
                Plan.OnElement.of(
                    scene,
                    Resolution.among(List.of(under), false),
                    (now, element) -> new Plan.Perform(List.of(action), element.node(), reply)))
        .orElseGet(() -> new Plan.Perform(action, reply));
  }

  Plan flip(Scene scene, Command command, Words target) {
    Resolution found = targets.find(scene, target, Resolver.forSwitching(scene));
    if (found.basis() == Resolution.Basis.PART_OF_LABEL
        && found.clear()
        && !SwitchNames.saysTheSubject(target, found.best(), scene.language())) {
      found =
          new Resolution(
              found.candidates(), true, Resolution.Basis.DESCRIPTION, found.unaccounted());
    }
    Resolution named = Resolver.forLooking(scene).byLabel(target);
    return !found.verbatim() && !named.isEmpty() && !targets.number(scene, target).isPresent()
        ? Plan.Refuse.of(scene, Reply.NOT_A_SWITCH, named.best().mention())
        : Plan.OnElement.of(scene, found, ElementAction.flip(command));
  }

  Plan slide(Scene scene, Words target, int percent) {
    Resolution found = targets.find(scene, target, Resolver.forShape(scene, Shape.SLIDER));
    if (!found.isEmpty() && percent > PERCENT) {
      return Plan.Refuse.of(scene, Reply.SLIDER_RANGE);
    }
    return Plan.OnElement.of(
        scene,
        found,
        (now, slider) ->
            new Plan.Perform(
                new Action.SetSlider(slider.node(), (double) percent / PERCENT),
                now.language().say(Reply.SLIDER_SET, slider.mention(), percent)));
  }

  Plan swipe(Scene scene, ParsedCommand parsed) {
    Direction way = parsed.directionOr(Direction.LEFT);
    Bounds screen = scene.bounds();
    return gesture(
        scene,
        parsed,
        middle -> {
          var from =
              way.isVertical()
                  ? new Point(middle.x(), screen.centerY())
                  : new Point(screen.centerX(), middle.y());
          return new Action.Swipe(
              parsed.has(Slot.TARGET) && way.isVertical()
                  ? middle
                  : moved(screen, from, way, -SWIPE_SHARE / 2),
              moved(screen, from, way, SWIPE_SHARE / 2));
        },
        name -> scene.language().say(Reply.SWIPED, scene.language().grammar().name(way)));
  }

  Plan drag(Utterance said, ParsedCommand parsed) {
    Scene scene = said.scene();
    Optional<Point> place =
        parsed.has(Slot.PLACE) ? dropPlace(said, parsed.get(Slot.PLACE)) : Optional.empty();
    if (parsed.has(Slot.PLACE) && !place.isPresent()) {
      return Plan.Refuse.of(scene, Reply.WHICH_PLACE);
    }
    Direction way = parsed.directionOr(Direction.DOWN);
    return gesture(
        scene,
        parsed,
        from ->
            new Action.Drag(
                from, place.orElseGet(() -> moved(scene.bounds(), from, way, DRAG_SHARE))),
        name -> scene.language().say(Reply.DRAGGED, name));
  }

  Plan pinch(Scene scene, ParsedCommand parsed) {
    return gesture(
        scene,
        parsed,
        middle -> new Action.Pinch(middle, parsed.command() == Command.ZOOM_IN),
        name -> scene.language().say(Reply.ZOOMED));
  }

  private Optional<Point> dropPlace(Utterance said, Words words) {
    Scene scene = said.scene();
    Optional<Point> square = targets.square(scene, words);
    if (square.isPresent()) {
      return square.filter(
          point ->
              scene
                  .controlAt(point)
                  .map(under -> SafetyCheck.allowsDrop(scene, under, Confidence.POINTED))
                  .orElse(true));
    }
    Resolution found = targets.find(scene, words, Resolver.forLooking(scene));
    Confidence confidence =
        found.verbatim() && said.repeated() ? Confidence.POINTED : Confidence.of(found);
    return found.clear()
            && found.unaccounted().isEmpty()
            && SafetyCheck.allowsDrop(scene, found.best(), confidence)
        ? Optional.of(Point.centerOf(found.best().area()))
        : Optional.empty();
  }

  /** Makes the gesture at the command's target, or without one in the middle of the screen. */
  private Plan gesture(
      Scene scene, ParsedCommand parsed, Function<Point, Action> at, UnaryOperator<String> reply) {
    if (!parsed.has(Slot.TARGET)) {
      return new Plan.Perform(at.apply(Point.centerOf(scene.bounds())), reply.apply(""));
    }
    Words target = parsed.get(Slot.TARGET);
    Optional<Point> square = targets.square(scene, target);
    if (square.isPresent()) {
      return new Plan.Perform(
          at.apply(square.get()), reply.apply(targets.squareName(scene, target)));
    }
    return Plan.OnElement.of(
        scene,
        targets.find(scene, target, Resolver.forLooking(scene)),
        (now, element) ->
            new Plan.Perform(
                List.of(at.apply(Point.centerOf(element.area()))),
                element.node(),
                reply.apply(element.mention())));
  }

  private static Point moved(Bounds screen, Point from, Direction way, double share) {
    int sign = way == Direction.UP || way == Direction.LEFT ? -1 : 1;
    int x = from.x() + (way.isVertical() ? 0 : (int) (sign * share * screen.width()));
    int y = from.y() + (way.isVertical() ? (int) (sign * share * screen.height()) : 0);
    return new Point(
        Math.max(screen.left(), Math.min(screen.right() - 1, x)),
        Math.max(screen.top(), Math.min(screen.bottom() - 1, y)));
  }
}

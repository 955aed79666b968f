package org.sayso.engine.act;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.sayso.core.screen.Node;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Scrolls once, to an end, until a label shows, or until the user says stop. */
final class Scroller {
  static final List<Direction> DOWN_THEN_UP = List.of(Direction.DOWN, Direction.UP);

  /** A feed has no end, so looking for one has to stop somewhere. */
  private static final int MAX_PAGES = 100;

  /** Slow enough to glance over each page. */
  private static final Duration READING_PACE = Duration.ofMillis(900);

  private final DriverSession driver;
  private final Predicate<Node> containers;

  Scroller(DriverSession driver) {
    this(driver, container -> true);
  }

  /** Scrolls only such containers. */
  Scroller(DriverSession driver, Predicate<Node> containers) {
    this.containers = containers;
    this.driver = driver;
  }

  Outcome scroll(ParsedCommand parsed) {
    Direction way =
        parsed.directionOr(
            parsed.command() == Command.SCROLL_TO_TOP ? Direction.UP : Direction.DOWN);
    if (parsed.command() == Command.SCROLL_TO) {
      return seek(
          parsed.get(Slot.TARGET), parsed.direction() == null ? DOWN_THEN_UP : List.of(way));
    }
    if (!container(way).isPresent()) {
      return driver.refuse(Reply.NOTHING_SCROLLS);
    }
    Duration pace =
        parsed.command() == Command.KEEP_SCROLLING && driver.isLive()
            ? READING_PACE
            : Duration.ZERO;
    List<Outcome.Step> steps = new ArrayList<>();
    Scene before = driver.scene();
    run(way, steps, () -> parsed.command() == Command.SCROLL || driver.stopsWithin(pace));
    if (driver.isLive() && driver.scene().looksLike(before)) {
      return new Outcome.Acted(driver.language().say(Reply.NO_CHANGE), steps);
    }
    return new Outcome.Acted(
        steps.size() >= MAX_PAGES
            ? driver.language().say(Reply.SCROLL_LIMIT)
            : driver.language().say(Reply.SCROLLED, driver.language().grammar().name(way)),
        steps);
  }

  /** Scrolls each way in turn until {@code found}. False if the user said stop. */
  boolean search(List<Direction> ways, List<Outcome.Step> steps, BooleanSupplier found) {
    for (Direction way : ways) {
      if (!found.getAsBoolean()
          && run(way, steps, () -> found.getAsBoolean() || driver.stopsWithin(Duration.ZERO))
          && !found.getAsBoolean()) {
        return false;
      }
    }
    return true;
  }

  private Outcome seek(Words label, List<Direction> ways) {
    List<Outcome.Step> steps = new ArrayList<>();
    if (!search(ways, steps, () -> showing(label).isPresent())) {
      return new Outcome.Acted(driver.language().say(Reply.CANCELLED), steps);
    }
    Optional<UiElement> found = showing(label);
    if (!found.isPresent()) {
      return driver.refuse(Reply.SCROLLED_PAST, '"' + label.source().trim() + '"');
    }
    String message = driver.language().say(Reply.SCROLLED_TO, found.get().mention());
    return steps.isEmpty()
        ? new Outcome.Told(
            message,
            Command.SCROLL_TO,
            new Outcome.Element(driver.scene().screen(), found.get().node()),
            List.of())
        : new Outcome.Acted(message, steps);
  }

  private Optional<UiElement> showing(Words label) {
    Resolution found = Resolver.forLooking(driver.scene()).resolveUnprompted(label);
    return found.isEmpty() ? Optional.empty() : Optional.of(found.best());
  }

  /** Scrolls until nothing moves any more, or {@code enough} says so. Returns whether it did. */
  private boolean run(Direction way, List<Outcome.Step> steps, BooleanSupplier enough) {
    for (int page = 0; page < MAX_PAGES; page++) {
      Scene before = driver.scene();
      Optional<Node> container = container(way);
      if (!container.isPresent()) {
        return false;
      }
      steps.addAll(driver.perform(new Action.Scroll(container.get(), way), "").steps());
      if (driver.scene().looksLike(before)) {
        return false;
      }
      if (enough.getAsBoolean()) {
        return true;
      }
    }
    return false;
  }

  private Optional<Node> container(Direction way) {
    return driver.scene().scrollables(way).filter(containers).findFirst();
  }
}

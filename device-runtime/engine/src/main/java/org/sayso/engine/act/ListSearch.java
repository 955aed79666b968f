package org.sayso.engine.act;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.UiElement;

/** Scrolls through a list for the rows that a name fits, and adds each scroll to {@code steps}. */
record ListSearch(DriverSession driver, MatchingRows rows, List<Outcome.Step> steps) {
  /** A sorted list keeps namesakes together, and reading all of a long one would take a minute. */
  private static final int PAGES_PAST_A_NAME = 2;

  /**
   * Reads the whole list for part of a name, since a second John may be a page further down. Ends
   * with a match in sight, if there is one. False if the user said stop.
   */
  boolean read() {
    for (Direction way : Scroller.DOWN_THEN_UP) {
      if (!new Scroller(driver).search(List.of(way), steps, noting(rows::hasAnExactOne))) {
        return false;
      }
      if (rows.hasAnExactOne()) {
        return readPast(way);
      }
    }
    return rows.titles().isEmpty() || returnTo(Scroller.DOWN_THEN_UP);
  }

  private boolean readPast(Direction way) {
    List<UiElement> found = rows.on(driver.scene());
    boolean mayScroll =
        found.size() == 1
            && driver
                .scene()
                .scrollables(way)
                .findFirst()
                .filter(found.get(0).node()::isWithin)
                .isPresent();
    if (!mayScroll) {
      return true;
    }
    int limit = steps.size() + PAGES_PAST_A_NAME;
    BooleanSupplier enough = noting(() -> rows.hasNamesakes() || steps.size() >= limit);
    Direction back = way == Direction.DOWN ? Direction.UP : Direction.DOWN;
    return new Scroller(driver).search(List.of(way), steps, enough) && returnTo(List.of(back));
  }

  private BooleanSupplier noting(BooleanSupplier enough) {
    return () -> {
      rows.note(driver.scene());
      return enough.getAsBoolean();
    };
  }

  private boolean returnTo(List<Direction> ways) {
    return new Scroller(driver).search(ways, steps, () -> !rows.on(driver.scene()).isEmpty());
  }
}

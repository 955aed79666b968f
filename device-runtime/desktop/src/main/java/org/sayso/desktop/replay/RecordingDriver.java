package org.sayso.desktop.replay;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.sayso.core.error.BadInputException;
import org.sayso.core.read.Crawl;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Driver;

/**
 * Replays a crawl as a live app. An action that the crawl never took leaves the screen as it is.
 */
public final class RecordingDriver implements Driver {
  private final Crawl crawl;
  private String state;

  public RecordingDriver(Crawl crawl, String state) {
    if (!crawl.states().containsKey(state)) {
      throw new BadInputException("it has no state " + state);
    }
    this.crawl = crawl;
    this.state = state;
  }

  @Override
  public Screen read() {
    return requireNonNull(crawl.states().get(state));
  }

  @Override
  public void perform(Action action) {
    if (action instanceof Action.OpenApp) {
      state = crawl.firstState();
      return;
    }
    crawl.steps().stream()
        .filter(
            step -> step.from().equals(state) && !step.to().equals(state) && repeats(action, step))
        .findFirst()
        .ifPresent(step -> state = step.to());
  }

  private boolean repeats(Action action, Crawl.Step step) {
    return switch (step.input()) {
      case BACK -> action == Action.Key.BACK;
      case TAP -> action instanceof Action.Tap tap && reaches(step, tap.node());
      case LONG_PRESS -> action instanceof Action.LongPress press && reaches(step, press.node());
      case TYPE -> action instanceof Action.SetText typing && reaches(step, typing.node());
      case SCROLL_UP -> scrolls(action, Direction.UP);
      case SCROLL_DOWN -> scrolls(action, Direction.DOWN);
      case SCROLL_LEFT -> scrolls(action, Direction.LEFT);
      case SCROLL_RIGHT -> scrolls(action, Direction.RIGHT);
    };
  }

  private static boolean scrolls(Action action, Direction direction) {
    return action instanceof Action.Scroll scroll && scroll.direction() == direction;
  }

  /** The crawler may have touched a label, where we tap the row around it. */
  private boolean reaches(Crawl.Step step, Node target) {
    return step.node() >= 0
        && read()
                .nodes()
                .get(step.node())
                .closest(node -> node == target || node.is(Trait.CLICKABLE))
            == target;
  }

  @Override
  public List<App> apps() {
    return List.of(new App(crawl.packageName(), crawl.packageName()));
  }

  @Override
  public boolean isLive() {
    return false;
  }
}

package org.sayso.engine.replay;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.read.Crawl;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Driver;

/**
 * Replays a crawl as a live app. Back returns to where one came from. An action that the crawl
 * never took on this page leaves the screen as it is.
 */
public final class RecordingDriver implements Driver {
  private final Crawl crawl;

  /** The pages beneath the one that shows, nearest first. */
  private final Deque<String> beneath = new ArrayDeque<>();

  private final String start;
  private String state;

  public RecordingDriver(Crawl crawl, String state) {
    if (!crawl.states().containsKey(state)) {
      throw new BadInputException("it has no state " + state);
    }
    this.crawl = crawl;
    this.start = state;
    this.state = state;
  }

  @Override
  public void relaunch(String packageName) {
    beneath.clear();
    state = start;
  }

  @Override
  public Screen read() {
    return screen(state);
  }

  @Override
  public void perform(Action action) {
    if (action instanceof Action.OpenApp) {
      beneath.clear();
      state = crawl.firstState();
    } else if (action == Action.Key.BACK) {
      goBack();
    } else if (action instanceof Action.Scroll) {
      state = outcome(action).orElse(state);
    } else {
      outcome(action).ifPresent(this::enter);
    }
  }

  /** The crawl's own Back counts where it closed something on the page, or raised a question. */
  private void goBack() {
    Optional<String> recorded =
        likeliest(
            crawl.steps().stream()
                .filter(step -> step.from().equals(state) && step.input() == Crawl.Input.BACK));
    if (beneath.isEmpty()) {
      state = recorded.orElse(state);
    } else if (recorded
        .filter(to -> !isBeneath(to) && (screen(to).page().floats() || isSamePage(to, state)))
        .isPresent()) {
      enter(recorded.get());
    } else {
      state = beneath.pop();
    }
  }

  private void enter(String next) {
    if (isBeneath(next)) {
      String left;
      do {
        left = beneath.pop();
      } while (!isSamePage(left, next));
    } else if (!isSamePage(state, next) && staysOpenUnder(next)) {
      beneath.push(state);
    }
    state = next;
  }

  /** A menu closes when it is used. A dialog, which has buttons, stays under another dialog. */
  private boolean staysOpenUnder(String next) {
    return !screen(state).page().floats()
        || (screen(next).page().floats()
            && read().nodes().stream()
                .anyMatch(node -> node.role() == Role.BUTTON && node.view().hasLabel()));
  }

  private Screen screen(String id) {
    return requireNonNull(crawl.states().get(id));
  }

  private boolean isSamePage(String id, String other) {
    return screen(id).identity().isSamePageAs(screen(other).identity());
  }

  private boolean isBeneath(String other) {
    return beneath.stream().anyMatch(page -> isSamePage(page, other));
  }

  /**
   * What the action did in this state. Failing that, what it did in another state of this page: a
   * clock that has moved on doesn't stop the buttons from working.
   */
  private Optional<String> outcome(Action action) {
    List<Crawl.Step> repeated =
        crawl.steps().stream().filter(step -> repeats(action, step)).collect(toList());
    if (repeated.stream().anyMatch(step -> step.from().equals(state))) {
      return likeliest(repeated.stream().filter(step -> step.from().equals(state)));
    }
    return likeliest(
        repeated.stream()
            .filter(
                step ->
                    !step.to().equals(step.from())
                        && isAsFarDown(step)
                        && isSamePage(step.from(), state))
            .sorted(
                Comparator.comparingDouble(
                    step -> -screen(step.from()).identity().likeness(read().identity()))));
  }

  /** A scroll holds only for the place where it started. */
  private boolean isAsFarDown(Crawl.Step step) {
    return step.input().needsNode() || layout(screen(step.from())).equals(layout(read()));
  }

  private static List<Bounds> layout(Screen screen) {
    return screen.nodes().stream()
        .filter(node -> node.is(Trait.CLICKABLE))
        .map(Node::bounds)
        .collect(toList());
  }

  /** Cancel leads to many states in a crawl, and the right one is where we came from. */
  private Optional<String> likeliest(Stream<Crawl.Step> steps) {
    List<String> ends = steps.map(Crawl.Step::to).filter(to -> !to.equals(state)).collect(toList());
    return Stream.concat(beneath.stream().limit(1).filter(ends::contains), ends.stream())
        .findFirst();
  }

  private boolean repeats(Action action, Crawl.Step step) {
    return switch (step.input()) {
      case BACK -> false;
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
    if (step.node() < 0) {
      return false;
    }
    Predicate<Node> isTarget =
        step.from().equals(state) ? node -> node == target : node -> isSameElement(node, target);
    Node taker =
        screen(step.from())
            .nodes()
            .get(step.node())
            .closest(isTarget.or(node -> node.is(Trait.CLICKABLE)));
    return taker != null && isTarget.test(taker);
  }

  private static boolean isSameElement(Node a, Node b) {
    return a.view().className().equals(b.view().className())
        && a.view().resourceId().equals(b.view().resourceId())
        && a.is(Trait.CHECKED) == b.is(Trait.CHECKED)
        && a.title().equals(b.title())
        && a.rowTitle().equals(b.rowTitle())
        && (!a.title().isEmpty() || a.bounds().equals(b.bounds()));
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

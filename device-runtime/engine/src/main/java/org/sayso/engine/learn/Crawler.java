package org.sayso.engine.learn;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.sayso.core.screen.Node;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/**
 * One run of a crawl. Each control is noted with the control that first showed it, so the way back
 * to it is that chain, from whichever link is at hand.
 */
final class Crawler {
  /** Enough for the longest page of settings. A feed has no end. */
  private static final int MAX_SCROLLS = 20;

  /** Scrolls in a row that may show only more rows of a kind, before a list counts as seen. */
  private static final int MAX_SCROLLS_WITHOUT_NEWS = 3;

  /** From deeper than this, a relaunch is quicker. */
  private static final int MAX_BACKS = 4;

  private final CrawlDriver driver;
  private final CrawlState state;
  private final Learner.Listener listener;
  private final Map<String, String> labels = new HashMap<>();
  private String firstPage = "";
  private boolean pickerIsOpen;

  Crawler(CrawlDriver driver, CrawlState state, Learner.Listener listener) {
    this.driver = driver;
    this.state = state;
    this.listener = listener;
  }

  /** Returns when nothing is left to press, or throws {@link CrawlDriver.Halt}. */
  void run() {
    driver.relaunch();
    scanPage(CrawlState.START, false);
    if (closeWelcome()) {
      scanPage(CrawlState.START, false);
      driver.relaunch();
    }
    while (true) {
      state.save();
      listener.progressed(state.progress());
      Optional<String> next = state.next(driver.here().controls().keySet());
      if (!next.isPresent()) {
        return;
      }
      visit(next.get());
    }
  }

  List<Lesson.Skipped> skipped() {
    List<Lesson.Skipped> all = new ArrayList<>();
    state
        .skipped()
        .forEach(
            (key, reason) -> all.add(new Lesson.Skipped(labels.getOrDefault(key, ""), reason)));
    return all;
  }

  /** An app may start under a dialog, which Back closes. */
  private boolean closeWelcome() {
    boolean closed = driver.here().screen().page().floats() && driver.back() && driver.isInTheApp();
    if (driver.isInTheApp()) {
      firstPage = driver.here().page();
    }
    return closed;
  }

  private void visit(String key) {
    // Pop-up menus look alike, so an option in this one could pass for an entry of another.
    if (pickerIsOpen && !state.entry(key).amongChoices()) {
      driver.back();
    }
    pickerIsOpen = false;
    List<String> path = state.pathTo(key);
    if (!(followFromNearby(path) || followFromTheStart(path))) {
      state.skip(key, SkipReason.UNREACHABLE);
      return;
    }
    CrawlDecision decision = judge(key);
    String label = control(key).node().title();
    if (decision instanceof SkipReason reason) {
      state.skip(key, reason);
    } else if (!press(key)) {
      state.skip(key, SkipReason.UNREACHABLE);
    } else if (driver.isInTheApp()) {
      String structure = driver.here().structureKey();
      boolean choices =
          driver
              .policy()
              .showsChoices((CrawlDecision.Press) decision, label, state.entry(key).amongChoices());
      pickerIsOpen = choices && driver.here().screen().page().floats();
      scanPage(key, choices);
      state.pressed(key, structure);
    } else {
      state.pressed(key, "");
      driver.back();
    }
  }

  /** Back from the first page would leave the app. */
  private boolean followFromNearby(List<String> path) {
    for (int backs = 0; driver.isInTheApp(); backs++) {
      OptionalInt link = nearestLink(path, true);
      if (link.isPresent()) {
        return follow(path.subList(link.getAsInt(), path.size()));
      }
      if (backs == MAX_BACKS || driver.here().page().equals(firstPage) || !driver.back()) {
        break;
      }
    }
    return false;
  }

  private boolean followFromTheStart(List<String> path) {
    driver.relaunch();
    if (!nearestLink(path, true).isPresent()) {
      closeWelcome();
    }
    return driver.isInTheApp()
        && follow(path.subList(nearestLink(path, false).orElse(0), path.size()));
  }

  /**
   * @param orAfterScrolling count a link as at hand if it was seen on this page, and the page
   *     scrolls
   */
  private OptionalInt nearestLink(List<String> path, boolean orAfterScrolling) {
    CrawlScreen here = driver.look();
    Set<String> hidden = here.controlsOutOfSight().keySet();
    boolean mayHoldMore = orAfterScrolling && hidden.isEmpty() && here.scrollable().isPresent();
    return IntStream.range(0, path.size())
        .filter(
            at ->
                here.controls().containsKey(path.get(at))
                    || hidden.contains(path.get(at))
                    || (mayHoldMore && state.entry(path.get(at)).page().equals(here.page())))
        .max();
  }

  /**
   * Ends with the last link in sight. Each link is judged again, as the screen may have changed.
   */
  private boolean follow(List<String> links) {
    for (String link : links.subList(0, links.size() - 1)) {
      if (!scrollTo(link) || judge(link) instanceof SkipReason || !press(link)) {
        return false;
      }
    }
    return scrollTo(links.get(links.size() - 1));
  }

  private boolean scrollTo(String key) {
    if (!state.entry(key).page().equals(driver.here().page())) {
      return false;
    }
    Node hidden = driver.here().controlsOutOfSight().get(key);
    boolean above =
        hidden != null && hidden.bounds().centerY() < driver.here().scene().bounds().centerY();
    for (Direction way :
        above ? List.of(Direction.UP, Direction.DOWN) : List.of(Direction.DOWN, Direction.UP)) {
      int scrolls = 0;
      while (!isInSight(key) && scrolls < 2 * MAX_SCROLLS && driver.scroll(way)) {
        scrolls++;
      }
    }
    return isInSight(key);
  }

  private boolean isInSight(String key) {
    return driver.isInTheApp() && driver.here().controls().containsKey(key);
  }

  private CrawlDecision judge(String key) {
    return driver.policy().judge(control(key), state.entry(key).amongChoices());
  }

  /** Looks once more first, and presses nothing if the control has moved since it was judged. */
  private boolean press(String key) {
    UiElement judged = control(key);
    UiElement now = driver.look().controls().get(key);
    return now != null
        && now.area().equals(judged.area())
        && !(judge(key) instanceof SkipReason)
        && driver.tap(now);
  }

  private UiElement control(String key) {
    return requireNonNull(driver.here().controls().get(key));
  }

  /** Notes the controls of the page, and scrolls through it if it may have more. */
  private void scanPage(String opener, boolean amongChoices) {
    String page = driver.here().page();
    // A tab or a panel that brings new controls to a known page is a screen too.
    boolean news = note(opener, amongChoices);
    state.addScreen(news && state.knowsScreen(page) ? opener : page);
    String sweep = sweep();
    if (state.wasSwept(sweep)) {
      return;
    }
    int withoutNews = 0;
    for (int scrolls = 0;
        scrolls < MAX_SCROLLS
            && withoutNews < MAX_SCROLLS_WITHOUT_NEWS
            && driver.scroll(Direction.DOWN);
        scrolls++) {
      withoutNews = note(opener, amongChoices) ? 0 : withoutNews + 1;
    }
    state.addSweep(sweep);
    state.addSweep(sweep());
  }

  /** A page is scrolled through once, and again when it has gained controls out of sight. */
  private String sweep() {
    CrawlScreen here = driver.here();
    return CrawlScreen.digest(
        here.page(),
        here.scrollable().isPresent(),
        here.controlsOutOfSight().keySet().stream()
            .filter(key -> !state.knows(key))
            .collect(toList()));
  }

  /** Returns whether it saw a new control that is not just another row. */
  private boolean note(String opener, boolean amongChoices) {
    CrawlScreen here = driver.here();
    CrawlPolicy policy = driver.policy();

    boolean news = false;
    for (Map.Entry<String, UiElement> seen : here.controls().entrySet()) {
      String key = seen.getKey();
      UiElement control = seen.getValue();
      labels.put(
          key, control.shape() == Shape.FIELD ? control.node().view().hint() : control.title());
      if (state.knows(key)) {
        continue;
      }
      CrawlDecision decision = policy.judge(control, amongChoices);
      String kind = decision == CrawlDecision.Press.ROW ? here.kindOf(control.node()) : "";
      state.add(key, new CrawlState.Entry(here.page(), opener, kind, amongChoices));
      if (decision instanceof SkipReason reason) {
        state.skip(key, reason);
      } else if (state.hasEnoughSamples(kind)) {
        state.skip(key, SkipReason.ALIKE);
      }
      news |= kind.isEmpty();
    }
    return news;
  }
}

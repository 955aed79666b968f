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
final class Exploration {
  /** Enough for the longest page of settings. A feed has no end. */
  private static final int MAX_SCROLLS = 20;

  /** Scrolls in a row that may show only more rows of a kind, before a list counts as seen. */
  private static final int MAX_DULL_SCROLLS = 3;

  /** From deeper than this, a relaunch is quicker. */
  private static final int MAX_BACKS = 4;

  private final Walker walker;
  private final Ledger ledger;
  private final Learner.Listener listener;
  private final Map<String, String> labels = new HashMap<>();
  private String firstPage = "";
  private boolean pickerIsOpen;

  Exploration(Walker walker, Ledger ledger, Learner.Listener listener) {
    this.walker = walker;
    this.ledger = ledger;
    this.listener = listener;
  }

  /** Returns when nothing is left to press, or throws {@link Walker.Halt}. */
  void run() {
    walker.relaunch();
    survey(Ledger.START, false);
    if (closeWelcome()) {
      survey(Ledger.START, false);
      walker.relaunch();
    }
    while (true) {
      ledger.save();
      listener.progressed(ledger.progress());
      Optional<String> next = ledger.next(walker.here().controls().keySet());
      if (!next.isPresent()) {
        return;
      }
      visit(next.get());
    }
  }

  List<Lesson.Skipped> skipped() {
    List<Lesson.Skipped> all = new ArrayList<>();
    ledger
        .skipped()
        .forEach(
            (key, reason) -> all.add(new Lesson.Skipped(labels.getOrDefault(key, ""), reason)));
    return all;
  }

  /** An app may start under a dialog, which Back closes. */
  private boolean closeWelcome() {
    boolean closed = walker.here().print().floats() && walker.back() && walker.isInTheApp();
    if (walker.isInTheApp()) {
      firstPage = walker.here().page();
    }
    return closed;
  }

  private void visit(String key) {
    // Pop-up menus look alike, so an option in this one could pass for an entry of another.
    if (pickerIsOpen && !ledger.entry(key).amongChoices()) {
      walker.back();
    }
    pickerIsOpen = false;
    List<String> path = ledger.pathTo(key);
    if (!(followFromNearby(path) || followFromTheStart(path))) {
      ledger.skip(key, Skip.UNREACHABLE);
      return;
    }
    Verdict verdict = judge(key);
    String label = control(key).node().title();
    if (verdict instanceof Skip reason) {
      ledger.skip(key, reason);
    } else if (!press(key)) {
      ledger.skip(key, Skip.UNREACHABLE);
    } else if (walker.isInTheApp()) {
      String build = walker.here().build();
      boolean choices =
          walker
              .caution()
              .showsChoices((Verdict.Way) verdict, label, ledger.entry(key).amongChoices());
      pickerIsOpen = choices && walker.here().print().floats();
      survey(key, choices);
      ledger.pressed(key, build);
    } else {
      ledger.pressed(key, "");
      walker.back();
    }
  }

  /** Back from the first page would leave the app. */
  private boolean followFromNearby(List<String> path) {
    for (int backs = 0; walker.isInTheApp(); backs++) {
      OptionalInt link = nearestLink(path, true);
      if (link.isPresent()) {
        return follow(path.subList(link.getAsInt(), path.size()));
      }
      if (backs == MAX_BACKS || walker.here().page().equals(firstPage) || !walker.back()) {
        break;
      }
    }
    return false;
  }

  private boolean followFromTheStart(List<String> path) {
    walker.relaunch();
    if (!nearestLink(path, true).isPresent()) {
      closeWelcome();
    }
    return walker.isInTheApp()
        && follow(path.subList(nearestLink(path, false).orElse(0), path.size()));
  }

  /**
   * @param hopeful count a link as at hand if it was seen on this page, and the page scrolls
   */
  private OptionalInt nearestLink(List<String> path, boolean hopeful) {
    Sight here = walker.look();
    Set<String> hidden = here.controlsOutOfSight().keySet();
    boolean mayHoldMore = hopeful && hidden.isEmpty() && here.scroller().isPresent();
    return IntStream.range(0, path.size())
        .filter(
            at ->
                here.controls().containsKey(path.get(at))
                    || hidden.contains(path.get(at))
                    || (mayHoldMore && ledger.entry(path.get(at)).page().equals(here.page())))
        .max();
  }

  /**
   * Ends with the last link in sight. Each link is judged again, as the screen may have changed.
   */
  private boolean follow(List<String> links) {
    for (String link : links.subList(0, links.size() - 1)) {
      if (!scrollTo(link) || judge(link) instanceof Skip || !press(link)) {
        return false;
      }
    }
    return scrollTo(links.get(links.size() - 1));
  }

  private boolean scrollTo(String key) {
    if (!ledger.entry(key).page().equals(walker.here().page())) {
      return false;
    }
    Node hidden = walker.here().controlsOutOfSight().get(key);
    boolean above =
        hidden != null && hidden.bounds().centerY() < walker.here().scene().bounds().centerY();
    for (Direction way :
        above ? List.of(Direction.UP, Direction.DOWN) : List.of(Direction.DOWN, Direction.UP)) {
      int scrolls = 0;
      while (!isInSight(key) && scrolls < 2 * MAX_SCROLLS && walker.scroll(way)) {
        scrolls++;
      }
    }
    return isInSight(key);
  }

  private boolean isInSight(String key) {
    return walker.isInTheApp() && walker.here().controls().containsKey(key);
  }

  private Verdict judge(String key) {
    return walker.caution().judge(control(key), ledger.entry(key).amongChoices());
  }

  /** Looks once more first, and presses nothing if the control has moved since it was judged. */
  private boolean press(String key) {
    UiElement judged = control(key);
    UiElement now = walker.look().controls().get(key);
    return now != null
        && now.area().equals(judged.area())
        && !(judge(key) instanceof Skip)
        && walker.tap(now);
  }

  private UiElement control(String key) {
    return requireNonNull(walker.here().controls().get(key));
  }

  /** Notes the controls of the page, and scrolls through it if it may have more. */
  private void survey(String opener, boolean amongChoices) {
    String page = walker.here().page();
    // A tab or a panel that brings new controls to a known page is a screen too.
    boolean news = note(opener, amongChoices);
    ledger.addScreen(news && ledger.knowsScreen(page) ? opener : page);
    String sweep = sweep();
    if (ledger.wasSwept(sweep)) {
      return;
    }
    int dull = 0;
    for (int scrolls = 0;
        scrolls < MAX_SCROLLS && dull < MAX_DULL_SCROLLS && walker.scroll(Direction.DOWN);
        scrolls++) {
      dull = note(opener, amongChoices) ? 0 : dull + 1;
    }
    ledger.addSweep(sweep);
    ledger.addSweep(sweep());
  }

  /** A page is scrolled through once, and again when it has gained controls out of sight. */
  private String sweep() {
    Sight here = walker.here();
    return Sight.digest(
        here.page(),
        here.scroller().isPresent(),
        here.controlsOutOfSight().keySet().stream()
            .filter(key -> !ledger.knows(key))
            .collect(toList()));
  }

  /** Returns whether it saw a new control that is not just another row. */
  private boolean note(String opener, boolean amongChoices) {
    Sight here = walker.here();
    Caution caution = walker.caution();

    boolean news = false;
    for (Map.Entry<String, UiElement> seen : here.controls().entrySet()) {
      String key = seen.getKey();
      UiElement control = seen.getValue();
      labels.put(
          key, control.shape() == Shape.FIELD ? control.node().view().hint() : control.title());
      if (ledger.knows(key)) {
        continue;
      }
      Verdict verdict = caution.judge(control, amongChoices);
      String kind = verdict == Verdict.Way.ROW ? here.kindOf(control.node()) : "";
      ledger.add(key, new Ledger.Entry(here.page(), opener, kind, amongChoices));
      if (verdict instanceof Skip reason) {
        ledger.skip(key, reason);
      } else if (ledger.isWellKnown(kind)) {
        ledger.skip(key, Skip.ALIKE);
      }
      news |= kind.isEmpty();
    }
    return news;
  }
}

package org.sayso.core.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;

/**
 * A page, dialog or menu, reduced to what a route needs. It is stored as JSON under these names.
 *
 * @param form it has a text field that is not a search box
 * @param scrollers the ids of its lists and scrolling panes, which tell one tab from the next
 */
public record Outline(
    String title, boolean floats, boolean form, Set<String> scrollers, List<Control> controls) {
  /** A long settings page or a list of countries, and not everything that a feed ever showed. */
  private static final int MAX_CONTROLS = 300;

  /** A "Save" or a "Clear" comes and goes on one screen. */
  private static final int MAX_PASSING_CONTROLS = 1;

  private static final double SAME_ROWS = 0.5;

  /** Dialogs that offer durations or sizes differ in just an option or two. */
  private static final double SAME_OPTIONS = 0.9;

  private static final double ALIKE = 0.5;

  /** Pages with other titles are alike when they share nearly all of a sizeable frame. */
  private static final double ALIKE_DESPITE_TITLE = 0.75;

  private static final int SIZEABLE_FRAME = 3;

  /** Whether both are one screen, perhaps scrolled or with other values on it. */
  public boolean isSamePlace(Outline other) {
    if (!hasFrameOf(other)) {
      return false;
    }
    List<String> mine = keys(Control::scrolls);
    List<String> theirs = other.keys(Control::scrolls);
    if (mine.isEmpty() || theirs.isEmpty()) {
      return !floats || mine.size() == theirs.size();
    }
    int shared = shared(mine, theirs);
    return (floats && title.isEmpty())
        ? shared >= SAME_OPTIONS * Math.min(mine.size(), theirs.size())
        : shared >= SAME_ROWS * Math.min(mine.size(), theirs.size())
            || runsOn(mine, theirs)
            || runsOn(theirs, mine);
  }

  boolean hasFrameOf(Outline other) {
    if (floats != other.floats
        || !title.equals(other.title)
        || !scrollers.equals(other.scrollers)) {
      return false;
    }
    List<String> mine = frame();
    List<String> theirs = other.frame();
    return shared(mine, theirs) == Math.min(mine.size(), theirs.size())
        && Math.abs(mine.size() - theirs.size()) <= (floats ? 0 : MAX_PASSING_CONTROLS);
  }

  /** Whether {@code below} starts with the rows that {@code above} ends with. */
  private static boolean runsOn(List<String> above, List<String> below) {
    int from = above.indexOf(below.get(0));
    return from >= 0 && Collections.indexOfSubList(below, above.subList(from, above.size())) == 0;
  }

  /**
   * Whether a control that both have can be expected to do the same on each: two tabs of one page,
   * two people's pages, or a menu with an item more.
   */
  public boolean resembles(Outline other) {
    if (floats != other.floats) {
      return false;
    }
    List<String> mine = floats ? keys(control -> true) : frame();
    List<String> theirs = floats ? other.keys(control -> true) : other.frame();
    int shared = shared(mine, theirs);
    double likeness =
        mine.isEmpty() && theirs.isEmpty() ? 1 : 2.0 * shared / (mine.size() + theirs.size());
    if (title.equals(other.title)) {
      return likeness >= ALIKE;
    }
    boolean oneUntitled = title.isEmpty() || other.title.isEmpty();
    return likeness >= ALIKE_DESPITE_TITLE
        && !floats
        && scrollers.equals(other.scrollers)
        && shared >= (oneUntitled ? 1 : SIZEABLE_FRAME);
  }

  private List<String> frame() {
    return keys(control -> !control.scrolls());
  }

  private List<String> keys(Predicate<Control> which) {
    return controls.stream().filter(which).map(Control::key).distinct().collect(toList());
  }

  private static int shared(List<String> mine, List<String> theirs) {
    Set<String> both = new HashSet<>(mine);
    both.retainAll(new HashSet<>(theirs));
    return both.size();
  }

  /** Whether it has options or settings to choose among. */
  public boolean offersChoices() {
    return controls.stream().filter(Control::isChoice).count() > 1;
  }

  public Optional<Control> control(String key) {
    return controls.stream().filter(control -> control.key().equals(key)).findFirst();
  }

  /** With the controls of a later visit in place of their older selves, and the oldest rows cut. */
  public Outline updatedBy(Outline later) {
    Map<String, Control> merged = new LinkedHashMap<>();
    Stream.concat(controls.stream(), later.controls.stream())
        .forEach(control -> merged.put(control.key(), control));
    for (Iterator<Control> oldest = merged.values().iterator();
        merged.size() > MAX_CONTROLS && oldest.hasNext(); ) {
      if (oldest.next().scrolls()) {
        oldest.remove();
      }
    }
    return with(new ArrayList<>(merged.values()));
  }

  public Outline with(List<Control> others) {
    return new Outline(title, floats, form, scrollers, others);
  }

  public String toJson() {
    return JsonRecords.toObject(
            new Outline(title, floats, form, new TreeSet<>(scrollers), controls))
        .toString();
  }

  public static Outline fromJson(String text) {
    Json json = Json.parse(text);
    return new Outline(
        json.string("title", ""),
        json.flag("floats", false),
        json.flag("form", false),
        new TreeSet<>(json.strings("scrollers")),
        json.objects("controls").stream().map(Control::fromJson).collect(toList()));
  }
}

package org.sayso.benchmarks.descriptions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.benchmarks.descriptions.Widget.Form;
import org.sayso.benchmarks.fit.Dice;
import org.sayso.core.screen.Bounds;
import org.sayso.core.text.Folding;

/**
 * Describes a widget as a person might, from what shows and without knowing the tree. It uses words
 * of kind loosely, and now and then miscounts, mixes up left and right, or adds needless words.
 */
final class Speaker {
  private static final List<String> ORDINALS =
      List.of(
          "first|first|1st",
          "second|second|2nd",
          "third|third|3rd",
          "fourth|4th",
          "fifth|5th",
          "sixth|6th",
          "seventh",
          "eighth",
          "ninth",
          "tenth");

  private final Dice dice;
  private final List<Widget> visible;

  /** The widget that the sentence in the making refers to. */
  private @Nullable Widget landmark;

  record Said(String words, Widget meant, @Nullable Widget landmark) {}

  Speaker(Dice dice, List<Widget> widgets) {
    this.dice = dice;
    visible = widgets.stream().filter(Widget::isSpokenOf).toList();
  }

  /** What has no words on it is what people most often have to describe. */
  Said describeOneOf(List<Widget> targets) {
    while (true) {
      Widget widget = dice.oneOf(targets);
      double interest =
          (widget.form == Form.TEXT || widget.form == Form.GROUP ? 0.3 : 1)
              / Math.sqrt(Math.max(1, widget.series.size()));
      landmark = null;
      String words = dice.chance(interest) ? describe(widget) : "";
      if (!words.isEmpty()) {
        return new Said(words, widget, landmark);
      }
    }
  }

  /** Empty if the way that it tried doesn't single the widget out. */
  private String describe(Widget widget) {
    String words =
        switch (dice.oneOf(
            "name|name|name|name|neighbour|neighbour|neighbour|neighbour|neighbour|side|side|count|count|count|neighbour|neighbour|caption|kind|kind|kind")) {
          case "name" -> byName(widget);
          case "neighbour" -> byNeighbour(widget);
          case "side" -> bySide(widget);
          case "count" -> byCount(widget);
          case "caption" -> byCaption(widget);
          default ->
              sameForm(widget).size() == 1 || dice.chance(0.02)
                  ? "the " + looks() + kind(widget)
                  : "";
        };
    return words.isEmpty() || dice.chance(0.92)
        ? words
        : words
            + " "
            + dice.oneOf(
                "on the page|on the screen|in the app|of the page|on the web page|over there|in the list");
  }

  private String byName(Widget widget) {
    String name = name(widget);
    boolean unique =
        visible.stream()
            .noneMatch(
                other ->
                    other != widget
                        && other.form == widget.form
                        && other.text.equals(widget.text)
                        && other.names.equals(widget.names)
                        && other.caption == widget.caption);
    if (name.isEmpty() || (!unique && dice.chance(0.8))) {
      return "";
    }
    boolean byCaption =
        widget.text.isEmpty() && widget.form != Form.GROUP && !widget.names.contains(name);
    return dice.chance(byCaption ? 0.08 : 0.4) ? dice.oneOf("||the ") + name : named(widget, name);
  }

  private String named(Widget widget, String name) {
    if (!widget.text.isEmpty() && dice.chance(0.3)) {
      return "the "
          + kind(widget)
          + dice.oneOf(" | that says | with the text | called | labelled ")
          + name;
    }
    return dice.oneOf("the |the |") + looks() + name + " " + kind(widget);
  }

  /**
   * Its label, part of that or other words for it; else what its picture shows; else its caption.
   */
  private String name(Widget widget) {
    if (widget.text.isEmpty()) {
      if (widget.caption != null && (widget.names.isEmpty() || dice.chance(0.25))) {
        return name(widget.caption);
      }
      return widget.names.isEmpty() ? "" : dice.earlyOf(widget.names);
    }
    if (!widget.names.isEmpty() && dice.chance(0.25)) {
      return dice.oneOf(widget.names);
    }
    List<String> words = new ArrayList<>(Folding.words(widget.text));
    if (dice.chance((words.size() - 1) * 0.22)) {
      int from = dice.chance(0.6) ? 0 : dice.between(1, words.size() - 1);
      words =
          new ArrayList<>(
              words.subList(
                  from,
                  Math.max(
                      dice.between(from + 1, words.size() - (from == 0 ? 1 : 0)),
                      Math.min(from + 2, words.size() - 1))));
    }
    if (dice.chance(0.05)) {
      words.add(
          dice.between(0, words.size()), dice.oneOf("my|this|new|main|now|all|menu|list|details"));
    }
    String name = String.join(" ", words);
    if (visible.stream().anyMatch(other -> other.text.equalsIgnoreCase(name))) {
      // Nobody shortens a label to another one.
      return widget.text;
    }
    return name.length() > 5 && dice.chance(0.04)
        ? new StringBuilder(name).deleteCharAt(dice.between(1, name.length() - 1)).toString()
        : name;
  }

  private String looks() {
    return dice.chance(0.07)
        ? dice.oneOf("blue |red |green |small |round |big |white |tiny |shiny ")
        : "";
  }

  private String kind(Widget widget) {
    if (dice.chance(0.03)) {
      return dice.oneOf("icon|image|button|text|option|box");
    }
    return dice.oneOf(
        switch (widget.form) {
          case ICON ->
              "icon|icon|icon|icon|icon|icon|icon|symbol|symbol|button|button|button|button|option|option|image|logo|sign";
          case IMAGE ->
              widget.job.equals("logo")
                  ? "logo|logo|logo|image|image|icon|icon|text|text|button"
                  : "image|image|image|image|image|image|picture|picture|photo|thumbnail|logo|icon|icon|option|box";
          case TEXT ->
              widget.target().tab
                  ? "tab|tab|option|option|text|button"
                  : "text|text|text|text|text|option|option|option|link|word|button|button|title";
          case BUTTON ->
              "button|button|button|button|button|button|button|option|option|text|box|tab";
          case FIELD -> "field|field|text box|text field|input|box|box|bar|option|text";
          case CHECKBOX -> "checkbox|check box|check box|check box|tick box|box|button|option|icon";
          case SWITCH -> "switch|switch|switch|toggle|toggle|button|button|option|icon";
          case RADIO ->
              "radio button|radio button|radio button|button|option|option|choice|icon|check box";
          case SLIDER -> "slider|slider|slider|seek bar|option";
          default ->
              widget.tab
                  ? "tab|tab|tab|tab|option|option|button|item"
                  : "option|option|item|item|one|result|card|box|choice";
        });
  }

  /** Its kind, and often its name too. */
  private String head(Widget widget, double chanceOfName) {
    String name = dice.chance(chanceOfName) ? name(widget) : "";
    if (name.isEmpty()) {
      return "the " + looks() + kind(widget);
    }
    return dice.chance(0.2) ? name : named(widget, name);
  }

  private String byCaption(Widget widget) {
    if (widget.caption == null || widget.form == Form.GROUP) {
      return "";
    }
    landmark = widget.caption;
    String caption = name(widget.caption);
    String own =
        widget.text.isEmpty() && widget.names.isEmpty()
            ? ""
            : widget.text.isEmpty() ? dice.earlyOf(widget.names) : widget.text;
    return dice.chance(0.6) || own.isEmpty()
        ? "the " + kind(widget) + dice.oneOf(" of | for | with | next to ") + caption
        : dice.oneOf(
            List.of(
                own + " " + caption,
                "the " + own + " " + kind(widget) + dice.oneOf(" of | for | on ") + caption));
  }

  private String byNeighbour(Widget widget) {
    Way way = dice.oneOf(List.of(Way.LEFT, Way.LEFT, Way.RIGHT, Way.RIGHT, Way.ABOVE, Way.BELOW));
    List<Widget> behind =
        visible.stream()
            .filter(
                other ->
                    other.form != Form.GROUP
                        && other.parent != widget
                        && way.leads(other.bounds, widget.bounds))
            .sorted(Comparator.comparingInt(other -> gap(other, widget)))
            .toList();
    // People may pass over the nearest, but hardly if it is of the same kind as the target.
    for (Widget other : behind.subList(0, Math.min(3, behind.size()))) {
      String from = referTo(other);
      if (!from.isEmpty()
          && (isTheNearest(widget, way, other) || dice.chance(0.1))
          && dice.chance(other.text.isEmpty() ? 0.4 : 0.85)) {
        Way said = way.isSideways() && dice.chance(0.04) ? way.opposite() : way;
        String side = dice.chance(0.12) ? " " + sideOf(widget) : "";
        return head(widget, 0.25)
            + dice.oneOf(" | | | which is | that is just ")
            + dice.oneOf(said.words)
            + " "
            + from
            + side;
      }
      if (dice.chance(other.form == widget.form ? 0.98 : 0.6)) {
        break;
      }
    }
    return "";
  }

  private boolean isTheNearest(Widget widget, Way way, Widget from) {
    return sameForm(widget).stream()
        .noneMatch(
            other ->
                other != widget
                    && way.leads(from.bounds, other.bounds)
                    && gap(from, other) <= gap(from, widget));
  }

  private static int gap(Widget one, Widget other) {
    return one.bounds.gapAcross(other.bounds) + one.bounds.gapDown(other.bounds);
  }

  private String referTo(Widget widget) {
    landmark = widget;
    if (widget.text.isEmpty() && dice.chance(0.15) && widget.series.size() > 1) {
      return "the " + ordinal(widget.series.indexOf(widget)) + " " + kind(widget);
    }
    String name = widget.text.isEmpty() ? ownName(widget, 1) : name(widget);
    if (name.isEmpty()) {
      return sameForm(widget).size() == 1 ? "the " + kind(widget) : "";
    }
    return dice.chance(widget.text.isEmpty() ? 0.2 : 0.65) ? name : named(widget, name);
  }

  private String bySide(Widget widget) {
    String side = sideOf(widget);
    if (side.isEmpty()) {
      return "";
    }
    if (dice.chance(0.5) && !name(widget).isEmpty()) {
      return head(widget, 1) + " " + side;
    }
    Region region = Region.of(widget.bounds);
    long nearer =
        sameForm(widget).stream()
            .filter(other -> region.distanceTo(other.bounds) < region.distanceTo(widget.bounds))
            .count();
    if (nearer > (dice.chance(0.12) ? 2 : 0)) {
      return "";
    }
    return dice.chance(0.7)
        ? head(widget, 0) + " " + side
        : dice.oneOf(List.of("the " + region.words() + " " + kind(widget), region.words()));
  }

  private String sideOf(Widget widget) {
    Region region = Region.of(widget.bounds);
    String words =
        region.isCorner() && dice.chance(0.25)
            ? dice.oneOf(List.of(region.words().split(" ", -1)))
            : region.words();
    return words.isEmpty()
        ? ""
        : dice.oneOf("at the |at the |on the |in the ")
            + words
            + dice.oneOf(words.contains(" ") ? "| corner" : "|| side");
  }

  private String byCount(Widget widget) {
    List<Widget> counted =
        widget.series.size() > 1 && dice.chance(0.8) ? widget.series : sameForm(widget);
    int place = counted.indexOf(widget);
    if ((counted.size() < 2 && dice.chance(0.8))
        || place >= ORDINALS.size()
        || dice.chance(place / 10.0)) {
      return "";
    }
    boolean alike =
        counted.stream()
            .allMatch(other -> other.names.equals(widget.names) && other.text.equals(widget.text));
    String name = ownName(widget, alike ? 0.7 : 0.1);
    String what = name + (name.isEmpty() || dice.chance(0.6) ? " " + kind(widget) : "");
    Widget group = widget.parent;
    if (group != null && group.series.size() > 1 && dice.chance(0.25)) {
      landmark = group;
      return "the "
          + what
          + dice.oneOf(" in | on | of ")
          + "the "
          + ordinal(group.series.indexOf(group))
          + " "
          + dice.oneOf(
              group.bounds.width() == Painter.WIDTH
                  ? "row|row|item|option"
                  : "card|box|item|image");
    }
    List<Widget> line =
        counted.stream().filter(other -> other.bounds.isLevelWith(widget.bounds)).toList();
    if (line.size() > 1 && line.size() < counted.size() && dice.chance(0.4)) {
      return "the "
          + ordinal(line.indexOf(widget))
          + " "
          + what
          + " in the "
          + ordinal(place / line.size())
          + " row";
    }
    boolean across = line.size() == counted.size();
    if (place == counted.size() - 1 && dice.chance(0.6)) {
      return "the last " + what;
    }
    if (place >= counted.size() - 3 && dice.chance(0.2)) {
      return "the "
          + ordinal(counted.size() - 1 - place)
          + " "
          + what
          + (across ? " from the right" : " from the bottom");
    }
    return "the " + ordinal(place) + " " + what + whereCounted(counted.get(0), widget, across);
  }

  private String ownName(Widget widget, double chance) {
    return !dice.chance(chance)
        ? ""
        : !widget.text.isEmpty()
            ? widget.text
            : widget.names.isEmpty() ? "" : dice.earlyOf(widget.names);
  }

  /** More often said if others of its form come before those that were counted. */
  private String whereCounted(Widget first, Widget widget, boolean across) {
    if (dice.chance(sameForm(widget).get(0) == first ? 0.65 : 0.35)) {
      return "";
    }
    Optional<Widget> heading =
        visible.stream()
            .filter(other -> !other.text.isEmpty() && other.bounds.bottom() <= first.bounds.top())
            .max(Comparator.comparingInt(other -> other.bounds.bottom()));
    if (heading.isPresent() && dice.chance(0.5)) {
      return " " + dice.oneOf(Way.BELOW.words) + " " + referTo(heading.get());
    }
    return dice.chance(0.6) ? " " + sideOf(widget) : across ? " from the left" : " from the top";
  }

  private String ordinal(int index) {
    int said = dice.chance(0.03) ? index + dice.between(-1, 1) : index;
    return dice.oneOf(ORDINALS.get(Math.max(0, Math.min(ORDINALS.size() - 1, said))));
  }

  private List<Widget> sameForm(Widget widget) {
    return visible.stream().filter(other -> other.form == widget.form).toList();
  }

  /** The way from a landmark to what is described, and the words for it. */
  private enum Way {
    LEFT(
        "left of|left of|to the left of|on the left side of|left to|before|before|next to|beside|near"),
    RIGHT(
        "right of|right of|to the right of|on the right side of|right to|after|next to|next to|beside|beside"),
    ABOVE("above|above|above|above|above|above|over|on top of|on top of|before|near"),
    BELOW("below|below|below|below|below|under|under|beneath|underneath|after|next to");

    final String words;

    Way(String words) {
      this.words = words;
    }

    boolean isSideways() {
      return this == LEFT || this == RIGHT;
    }

    Way opposite() {
      return this == LEFT ? RIGHT : LEFT;
    }

    /** Above and below are said loosely of what is a little out of line. */
    boolean leads(Bounds from, Bounds to) {
      boolean inLine = from.gapAcross(to) < Painter.WIDTH / 8;
      return switch (this) {
        case LEFT -> to.isLevelWith(from) && to.centerX() < from.left();
        case RIGHT -> to.isLevelWith(from) && to.centerX() > from.right();
        case ABOVE -> inLine && to.bottom() <= from.top();
        case BELOW -> inLine && to.top() >= from.bottom();
      };
    }
  }

  /** One of nine parts of the screen, by -1, 0 or 1 on each axis. */
  private record Region(int across, int down) {
    static Region of(Bounds bounds) {
      double x = (double) bounds.centerX() / Painter.WIDTH;
      double y = (double) bounds.centerY() / Painter.HEIGHT;
      return new Region(x < 0.3 ? -1 : x > 0.7 ? 1 : 0, y < 0.24 ? -1 : y > 0.72 ? 1 : 0);
    }

    boolean isCorner() {
      return across != 0 && down != 0;
    }

    String words() {
      String words =
          List.of("top ", "", "bottom ").get(down + 1)
              + List.of("left", "", "right").get(across + 1);
      return words.isEmpty() ? "middle" : words.trim();
    }

    double distanceTo(Bounds bounds) {
      double x = (double) bounds.centerX() / Painter.WIDTH - (across + 1) / 2.0;
      double y = (double) bounds.centerY() / Painter.HEIGHT - (down + 1) / 2.0;
      return Math.hypot(across == 0 && down != 0 ? 0 : x, down == 0 && across != 0 ? 0 : y);
    }
  }
}

package org.sayso.benchmarks.descriptions;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.benchmarks.descriptions.Widget.Form;
import org.sayso.benchmarks.fit.Dice;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;

/**
 * Reports widgets as an app would, with what apps leave out: icons without a description, ids that
 * say nothing, words that are part of a picture, and switches that are only images.
 */
final class Toolkit {
  private enum Style {
    VIEWS,
    /** Only the leaves, each of them clickable, as some recorders report a screen. */
    FLATTENED,
    /** No ids, and plain views for controls. */
    COMPOSE,
    /** No ids, and all words in descriptions. */
    FLUTTER
  }

  private static final String APP = "org.example.app";

  private final Dice dice;
  private final Style style;
  private final Screen.Builder builder = new Screen.Builder(1);
  private final Map<Widget, Integer> positions = new HashMap<>();

  /** Like widgets come from one layout file, so they are reported alike. */
  private final Map<Widget, Long> seeds = new HashMap<>();

  private final double careForDescriptions;
  private final double careForIds;
  private final Screen screen;

  Toolkit(Dice dice, List<Widget> widgets) {
    this.dice = dice;
    style =
        dice.oneOf(
            List.of(
                Style.VIEWS,
                Style.VIEWS,
                Style.VIEWS,
                Style.FLATTENED,
                Style.FLATTENED,
                Style.FLATTENED,
                Style.FLATTENED,
                Style.COMPOSE,
                Style.FLUTTER));
    careForDescriptions = dice.between(hasIds() ? 0 : 4, hasIds() ? 7 : 10) / 10.0;
    careForIds = dice.between(3, 10) / 10.0;
    int root =
        builder.addWindow(
            APP,
            new View(
                "android.widget.FrameLayout",
                "",
                "",
                "",
                "",
                new Bounds(0, 0, Painter.WIDTH, Painter.HEIGHT),
                0,
                0));
    for (Widget widget : widgets) {
      boolean leftOut =
          style == Style.FLATTENED
              && (widget.form == Form.GROUP
                  || (widget.form == Form.TEXT && habitsOf(widget).chance(0.2)));
      if (!leftOut) {
        positions.put(
            widget, builder.addChild(positions.getOrDefault(widget.parent, root), view(widget)));
      }
    }
    screen = builder.build();
  }

  Screen screen() {
    return screen;
  }

  /** Whether a tap on it reaches a control. */
  boolean canBeTapped(Widget widget) {
    return style == Style.FLATTENED || widget.target().tappable;
  }

  /** The positions of the nodes on which a tap does what one on the widget does. */
  Set<Integer> nodesOf(Widget widget) {
    boolean itsOwn = style == Style.FLATTENED && widget.form != Form.GROUP;
    return positions.keySet().stream()
        .filter(other -> itsOwn ? other == widget : other.target() == widget.target())
        .map(positions::get)
        .collect(toSet());
  }

  /** The position of its own node; -1 if it has none. */
  int nodeOf(@Nullable Widget widget) {
    return positions.getOrDefault(widget, -1);
  }

  private boolean hasIds() {
    return style == Style.VIEWS || style == Style.FLATTENED;
  }

  private Dice habitsOf(Widget widget) {
    Widget layout = widget.series.isEmpty() ? widget : widget.series.get(0);
    return new Dice(
        seeds.computeIfAbsent(layout, unused -> 7919L * dice.between(0, Integer.MAX_VALUE - 1)));
  }

  private View view(Widget widget) {
    Dice habits = habitsOf(widget);
    boolean drawn =
        widget.form != Form.FIELD
            && widget.form != Form.GROUP
            && !widget.isPicture()
            && habits.chance(0.1);
    String className =
        drawn ? habits.oneOf("ImageView|ImageButton|View") : className(widget, habits);
    boolean hint = widget.form == Form.FIELD && habits.chance(0.5);
    String text = drawn || (widget.form == Form.FIELD && habits.chance(0.25)) ? "" : widget.text;
    String description = description(widget, habits);
    boolean merged = style == Style.FLUTTER && widget.form != Form.FIELD && !text.isEmpty();
    boolean toggle =
        !drawn
            && (widget.form == Form.CHECKBOX
                || widget.form == Form.SWITCH
                || widget.form == Form.RADIO);
    int traits =
        Trait.CLICKABLE.bitIf(widget.tappable || style == Style.FLATTENED)
            | Trait.CHECKABLE.bitIf(toggle && style != Style.FLATTENED)
            | Trait.SELECTED.bitIf(widget.tab && widget.series.get(0) == widget);
    String id = hasIds() ? id(widget, habits) : "";
    return new View(
        (className.equals("View") ? "android.view." : "android.widget.") + className,
        id.isEmpty() ? "" : APP + ":id/" + id,
        merged || hint ? "" : text,
        merged ? text : description,
        hint ? text : "",
        widget.bounds,
        positions.size(),
        traits);
  }

  private String className(Widget widget, Dice habits) {
    return switch (widget.form) {
      case ICON ->
          hasIds()
              ? habits.oneOf(
                  "ImageButton|ImageButton|ImageButton|ImageView|ImageView|ImageView|Button|TextView|View")
              : habits.oneOf("View|Button|ImageView");
      case IMAGE, BACKDROP ->
          habits.oneOf("ImageView|ImageView|ImageView|ImageView|ImageView|ImageButton|View");
      case TEXT -> style == Style.FLUTTER ? "View" : "TextView";
      case BUTTON -> habits.oneOf("Button|Button|TextView");
      case FIELD -> habits.chance(0.93) ? "EditText" : "TextView";
      case CHECKBOX -> "CheckBox";
      case SWITCH -> habits.oneOf("Switch|Switch|Switch|ToggleButton|CheckBox");
      case RADIO -> "RadioButton";
      case SLIDER -> "SeekBar";
      case GROUP -> hasIds() ? "LinearLayout" : "View";
      case DECORATION -> habits.oneOf("View|View|View|ImageView|TextView|FrameLayout");
    };
  }

  private String description(Widget widget, Dice habits) {
    if (!widget.isPicture() || !habits.chance(careForDescriptions)) {
      return "";
    }
    if (habits.chance(widget.icon == null ? 0.6 : 0.12)) {
      return habits.oneOf("image|icon|Picture|Thumbnail|item image|button");
    }
    if (widget.caption != null
        && widget.job.matches("icon|tab_icon|image|thumbnail")
        && habits.chance(0.5)) {
      return widget.caption.text;
    }
    return widget.icon != null ? habits.oneOf(widget.icon.descriptions()) : widget.names.get(0);
  }

  private String id(Widget widget, Dice habits) {
    String purpose = widget.job;
    boolean fromOneLayout =
        !widget.job.isEmpty() && !widget.series.isEmpty() && widget.form != Form.FIELD;
    if (!fromOneLayout && habits.chance(careForIds)) {
      if (widget.icon != null) {
        purpose = habits.oneOf(widget.icon.ids());
      } else if (widget.form == Form.BUTTON) {
        purpose = habits.oneOf(List.of(widget.text.split(" ", -1)));
      } else if (widget.form != Form.GROUP && widget.caption != null && habits.chance(0.4)) {
        purpose = widget.caption.text;
      }
    } else if (!fromOneLayout && habits.chance(0.5)) {
      purpose = dice.oneOf("left|right|item|content|primary|extra|b2|custom|indicator|status");
    }
    String prefix =
        habits.oneOf(
            "||" + usualPrefixes(widget) + "|" + widget.form.name().toLowerCase(Locale.ROOT));
    return habits.chance(0.12)
        ? ""
        : prefix + (habits.chance(0.9) ? "_" : "") + Folding.fold(purpose).replace(' ', '_');
  }

  private static String usualPrefixes(Widget widget) {
    return widget.isPicture() ? "iv|action|menu|btn|detail" : "tv|btn|main|detail";
  }
}

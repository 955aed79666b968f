package org.sayso.engine.learn;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Folding;
import org.sayso.engine.scene.Layout;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** What a screen's layout says about its controls, whatever their labels. */
final class Furniture {
  /** A tab bar's id is on the tab or this many containers above it. */
  private static final int TAB_BAR_DEPTH = 3;

  /** The navigation drawer marks its open entry as checked. */
  private static final String DRAWER_ENTRY = "design_menu_item_text";

  /** A row or bar is at most this share of the screen's shorter side high. */
  private static final double BAR_HEIGHT = 0.3;

  private final Scene scene;
  private final ScreenPrint print;
  private final List<UiElement> controls;
  private final Map<Node, List<UiElement>> contents = new HashMap<>();

  Furniture(Scene scene, ScreenPrint print) {
    this.scene = scene;
    this.print = print;
    controls = scene.controls();
    for (UiElement thing : scene.things()) {
      if (thing.control() != null) {
        contents.computeIfAbsent(thing.control(), control -> new ArrayList<>()).add(thing);
      }
    }
  }

  /** {@code [alarm, time]} for {@code alarm_time_holder_2}. */
  static List<String> tellingIdWords(Node node) {
    return idWords(node).stream()
        .filter(word -> !Cue.FILLER.is(List.of(word)) && !Character.isDigit(word.charAt(0)))
        .collect(toList());
  }

  private static List<String> idWords(Node node) {
    return Folding.idWords(node.view().idName());
  }

  private static Stream<Node> inside(Node node) {
    return Stream.concat(Stream.of(node), node.children().stream().flatMap(Furniture::inside));
  }

  boolean floats() {
    return print.floats();
  }

  boolean isForm() {
    return controls.stream()
        .anyMatch(
            control -> control.shape() == Shape.FIELD && !Cue.PLACE.isIn(idWords(control.node())));
  }

  /** A dialog with one button. Links in its text don't count. */
  boolean isNotice() {
    return floats()
        && controls.stream().filter(control -> control.shape() != Shape.TEXT).count() == 1;
  }

  /** A dialog in which nothing counts until it is confirmed. */
  boolean waitsForOk() {
    return controls.stream()
        .anyMatch(control -> control.node().view().resourceId().equals("android:id/button1"));
  }

  /** The switch, option or slider that a press on the control may work. */
  Optional<Shape> inputIn(UiElement control) {
    if (control.shape().isToggle() || control.shape() == Shape.SLIDER) {
      return Optional.of(control.shape());
    }
    return inside(control.node())
        .filter(node -> node.is(Trait.CHECKABLE) && !node.view().idName().equals(DRAWER_ENTRY))
        .map(
            node ->
                node.view().className().matches(".*(RadioButton|CheckedTextView)")
                    ? Shape.RADIO
                    : Shape.SWITCH)
        .findFirst();
  }

  boolean isTab(UiElement control) {
    Node node = control.node();
    Node bar = node.parent();
    return bar != null
        && !floats()
        && bar.children().stream()
                .filter(other -> Layout.level(other.bounds(), node.bounds()))
                .count()
            > 1
        && node.closest(
                above ->
                    node.depth() - above.depth() <= TAB_BAR_DEPTH
                        && (Cue.TABS.isIn(idWords(above))
                            || above.view().className().contains("Tab"))
                        && above.bounds().height() <= barHeight())
            != null
        && bar.children().stream()
            .flatMap(Furniture::inside)
            .anyMatch(other -> other.is(Trait.SELECTED));
  }

  private double barHeight() {
    return BAR_HEIGHT * Math.min(scene.bounds().width(), scene.bounds().height());
  }

  /**
   * Android's own three dots have no id, and end a toolbar's menu, whose own items all have one.
   */
  boolean isOverflowButton(UiElement control) {
    Node node = control.node();
    Node menu = node.parent();
    return menu != null
        && node.view().resourceId().isEmpty()
        && node.view().simpleClassName().equals("ImageView")
        && menu.view().simpleClassName().equals("LinearLayoutCompat")
        && node.equals(menu.children().get(menu.children().size() - 1))
        && menu.closest(above -> above.view().idName().matches(".*(toolbar|action_bar)")) != null;
  }

  boolean isSetting(UiElement control) {
    return !floats()
        && control.shape() == Shape.ITEM
        && (Cue.SETTINGS.ends(Folding.words(print.title()))
            || control.node().closest(above -> Cue.SETTINGS.isIn(idWords(above))) != null
            || inside(control.node())
                .anyMatch(node -> node.view().resourceId().equals("android:id/title")));
  }

  /** A list of options may be built from the same rows, but has no switches. */
  boolean isAPageOfSettings() {
    return !floats()
        && (Cue.SETTINGS.ends(Folding.words(print.title()))
            || scene.things().stream().anyMatch(thing -> thing.shape() == Shape.SWITCH));
  }

  boolean isInADrawer(UiElement control) {
    return control.node().closest(Furniture::isDrawer) != null
        && (control.shape() == Shape.ITEM || control.shape() == Shape.TEXT);
  }

  /** A drawer layout's other child is the page, which fills it. */
  private static boolean isDrawer(Node node) {
    Node parent = node.parent();
    return parent != null
        && parent.view().className().endsWith("DrawerLayout")
        && node.bounds().width() < parent.bounds().width();
  }

  /** A pager whose class is obfuscated passes for a list, and its pages for rows. */
  static @Nullable Node rowOf(Node node) {
    Node row = node.row();
    return row == null || idWords(requireNonNull(row.parent())).contains("pager") ? null : row;
  }

  /**
   * A row of people, messages or folders. A row of one line may as well be a task that a tap ticks.
   *
   * @param byLooks whether a title with more text under it is enough, without a telling id
   */
  boolean isRowWithAPage(UiElement control, boolean byLooks) {
    Node row = rowOf(control.node());
    if (row == null
        || floats()
        || control.shape() != Shape.ITEM
        || control.area().area() * 2 < scene.areaOf(row).area()) {
      return false;
    }
    return Cue.PAGES.isIn(idsOfRow(row)) || (byLooks && lines(control) > 1);
  }

  /** A row in a dialog that has buttons, or in a list of tasks, songs or the like. */
  boolean isPickedByATap(UiElement control) {
    Node row = rowOf(control.node());
    return row != null && !isSetting(control) && (Cue.DOINGS.isIn(idsOfRow(row)) || waitsForOk());
  }

  private static List<String> idsOfRow(Node row) {
    return Stream.concat(Stream.of(requireNonNull(row.parent())), inside(row))
        .flatMap(node -> idWords(node).stream())
        .collect(toList());
  }

  /** How many texts the control shows. */
  long lines(UiElement control) {
    return contents.getOrDefault(control.node(), List.of()).stream()
        .filter(thing -> thing.shape() == Shape.TEXT)
        .count();
  }
}

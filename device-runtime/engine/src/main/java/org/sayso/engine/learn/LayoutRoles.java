package org.sayso.engine.learn;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.safety.ControlWords;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Region;
import org.sayso.core.text.Folding;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** What the layout of a page says about its rows and dialogs, whatever their labels. */
final class LayoutRoles {
  private final Scene scene;
  private final boolean floats;
  private final boolean titledSettings;
  private final List<UiElement> controls;

  LayoutRoles(Scene scene) {
    this.scene = scene;
    floats = scene.screen().page().floats();
    titledSettings = ControlWords.SETTINGS.ends(Folding.words(scene.screen().page().title()));
    controls = scene.controls();
  }

  /** A dialog with one button. Links in its text don't count. */
  boolean isNotice() {
    return floats
        && controls.stream().filter(control -> control.shape() != Shape.TEXT).count() == 1;
  }

  /** A dialog in which nothing counts until it is confirmed. */
  boolean waitsForOk() {
    return controls.stream()
        .anyMatch(control -> control.node().view().resourceId().equals("android:id/button1"));
  }

  boolean isSetting(UiElement control) {
    Node node = control.node();
    return !floats
        && control.shape() == Shape.ITEM
        && (titledSettings
            || node.closest(above -> ControlWords.SETTINGS.isIn(above.idWords())) != null
            || node.subtree().anyMatch(Node::isPreferenceTitle));
  }

  /** A list of options may be built from the same rows, but has no switches. */
  boolean isAPageOfSettings() {
    return !floats
        && (titledSettings
            || scene.elements().stream().anyMatch(element -> element.shape() == Shape.SWITCH));
  }

  boolean isDrawerEntry(UiElement control) {
    return Region.DRAWER.contains(control.node())
        && (control.shape() == Shape.ITEM || control.shape() == Shape.TEXT);
  }

  /** {@link Node#row}, but for the pages of a pager that passes for a list. */
  static @Nullable Node rowOf(Node node) {
    Node row = node.row();
    return row == null || Region.PAGER.is(requireNonNull(row.parent())) ? null : row;
  }

  /**
   * A row of people, messages or folders. A row of one line may as well be a task that a tap ticks.
   *
   * @param byLooks whether a title with more text under it is enough, without a telling id
   */
  boolean isRowWithAPage(UiElement control, boolean byLooks) {
    Node row = rowOf(control.node());
    return row != null
        && !floats
        && control.shape() == Shape.ITEM
        && control.area().area() * 2 >= scene.areaOf(row).area()
        && (ControlWords.ROWS_WITH_PAGES.isIn(idsOfRow(row))
            || (byLooks && hasSecondLine(control)));
  }

  /** A row in a dialog that has buttons, or in a list of tasks, songs or the like. */
  boolean isPickedByATap(UiElement control) {
    Node row = rowOf(control.node());
    return row != null
        && !isSetting(control)
        && (ControlWords.ROWS_TO_PICK.isIn(idsOfRow(row)) || waitsForOk());
  }

  private static List<String> idsOfRow(Node row) {
    return Stream.concat(Stream.of(requireNonNull(row.parent())), row.subtree())
        .flatMap(node -> node.idWords().stream())
        .collect(toList());
  }

  boolean hasSecondLine(UiElement control) {
    return scene.elements().stream()
            .filter(element -> element.control() == control.node() && element.shape() == Shape.TEXT)
            .count()
        > 1;
  }
}

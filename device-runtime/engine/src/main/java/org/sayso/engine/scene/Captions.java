package org.sayso.engine.scene;

import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.View;

/**
 * Names the fields, switches and sliders that have no words of their own after the text by them.
 */
final class Captions {
  /**
   * More fields and switches than fit on any display. Each search for a caption reads all texts.
   */
  private static final int MAX_CAPTIONS = 100;

  private final List<UiElement> texts;
  private final Bounds bounds;

  private Captions(Collection<UiElement> elements, Bounds bounds) {
    this.texts =
        elements.stream().filter(element -> element.shape() == Shape.TEXT).collect(toList());
    this.bounds = bounds;
  }

  static void lend(Collection<UiElement> elements, Bounds screen, Supplier<ReadingOrder> order) {
    var captions = new Captions(elements, screen);
    elements.stream()
        .filter(Captions::needsCaption)
        .limit(MAX_CAPTIONS)
        .forEach(input -> captions.lendCaption(input, order.get()));
  }

  private static boolean needsCaption(UiElement element) {
    View view = element.node().view();
    boolean showsOnlyItsState =
        element.shape() == Shape.SWITCH
            && view.description().isEmpty()
            && view.text().length() <= "OFF".length();
    boolean input = element.shape().isToggle() || element.shape() == Shape.SLIDER;
    return element.shape() == Shape.FIELD
        ? view.hint().isEmpty() && view.description().isEmpty()
        : input && (element.node().label().isEmpty() || showsOnlyItsState);
  }

  /**
   * The title of its row, else the text in it, else the nearest text on its line, else the text
   * just above it.
   */
  private void lendCaption(UiElement input, ReadingOrder order) {
    Node parent = input.node().parent();
    Node row = parent == null ? null : parent.control();
    Bounds area = input.area();
    if (row != null
        && input.shape().isToggle()
        && row.bounds().height() < bounds.height() / 3
        && !row.title().equals(input.node().title())) {
      input.borrow(row.title());
      return;
    }
    // Compose draws a field's label inside it.
    Optional<UiElement> inside =
        texts.stream()
            .filter(text -> input.shape() == Shape.FIELD && text.control() == input.node())
            .findFirst();
    Optional<UiElement> beside =
        texts.stream()
            .filter(
                text ->
                    text.area().isLevelWith(area)
                        && (input.shape().isToggle() || precedes(text.area(), area, order)))
            .min(
                Comparator.comparingInt(
                        (UiElement text) -> text.area().gapAcross(area) > 2 * area.width() ? 1 : 0)
                    .thenComparingInt(text -> text.area().top()));
    Optional<UiElement> above =
        texts.stream()
            .filter(
                text ->
                    !input.shape().isToggle()
                        && text.area().centerY() < area.top()
                        && text.area().gapAcross(area) == 0
                        && text.area().gapDown(area) < text.area().height())
            .max(Comparator.comparingInt(text -> text.area().bottom()));
    (inside.isPresent() ? inside : beside.isPresent() ? beside : above)
        .map(text -> text.node().view())
        .ifPresent(view -> input.borrow(view.text().isEmpty() ? view.description() : view.text()));
  }

  private static boolean precedes(Bounds text, Bounds input, ReadingOrder order) {
    return order == ReadingOrder.LEFT_TO_RIGHT
        ? text.right() <= input.left()
        : text.left() >= input.right();
  }
}

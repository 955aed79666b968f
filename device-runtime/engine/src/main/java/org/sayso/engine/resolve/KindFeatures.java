package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.rank.Features;
import org.sayso.core.screen.MergedLabel;
import org.sayso.core.screen.Node;
import org.sayso.engine.language.Term;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** How a word such as "button" goes with an element. People use these loosely. */
final class KindFeatures {
  /** The side of a fingertip, as a share of the screen's shorter side. */
  private static final double USUAL_SIZE = 0.12;

  static final String CONTRADICTS = "kind.contradicts";

  private final Scene scene;
  private final Term.@Nullable Kind kind;

  /** Empty unless a tab was spoken of. */
  private final Set<UiElement> tabs;

  KindFeatures(Scene scene, Term.@Nullable Kind kind) {
    this.scene = scene;
    this.kind = kind;
    tabs =
        kind == Term.Kind.TAB
            ? scene.elements().stream().filter(KindFeatures::isInATab).collect(toSet())
            : Set.of();
  }

  void add(UiElement element, Features features) {
    String said = "kind." + (kind == null ? "NONE" : kind.name());
    Look look = Look.of(element);
    double size =
        Math.log(Math.sqrt((double) element.area().area()) / Placement.unit(scene) / USUAL_SIZE);
    features
        .put("look." + look, true)
        .put("look.tiny", Math.max(0, -size - 1))
        .put(
            "look.backdrop",
            Math.pow((double) element.area().area() / Math.max(1, scene.bounds().area()), 2))
        .put(said + "." + look, true)
        .put(said + ".smaller", Math.max(0, -size))
        .put(said + ".larger", Math.max(0, size))
        .put(said + ".inside_a_control", element.control() != null && !element.isControl())
        .put("kind.same_word", kind != null && kind.name().equals(element.shape().name()))
        .put(
            "kind.same_input",
            kind != null && kind.isInput() && kind.name().equals(element.shape().name()))
        .put(CONTRADICTS, contradicts(element));
  }

  private static boolean isInATab(UiElement element) {
    Node control = element.control();
    return control != null && (control.isTab() || MergedLabel.announcesATab(control));
  }

  /** "The switch" is no word for a button, though "the button" will do for a switch. */
  private boolean contradicts(UiElement element) {
    return (kind != null && kind.isInput() && !element.shape().isInput())
        || (!tabs.isEmpty() && !tabs.contains(element));
  }
}

package org.sayso.engine.propose;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.edit.TextFields;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;

/** Finds fields by name on one screen, among them those that are scrolled out of view. */
final class FieldFinder {
  private final Scene scene;

  /** The screen without what stands in its fields, which is no name for them. */
  private final Scene inView;

  /** The same, laid out on a display that is large enough for all of it. */
  private final Scene whole;

  FieldFinder(Scene scene) {
    this.scene = scene;
    inView = copy(false);
    whole = copy(true);
  }

  private Scene copy(boolean unfolded) {
    Screen screen = scene.screen();
    Bounds all = screen.nodes().stream().map(Node::bounds).reduce(Bounds.NONE, Bounds::union);
    var copy = new Screen.Builder(screen.versionCode());
    for (Node node : screen.nodes()) {
      View view = node.view();
      Node parent = node.parent();
      // In older dumps the text of a field without a hint may be the hint.
      boolean content = view.isEditable() && !(view.hint() + view.description()).isEmpty();
      var copied =
          new View(
              view.className(),
              view.resourceId(),
              content ? "" : view.text(),
              view.description(),
              view.hint(),
              unfolded && node.position() == 0 ? all : view.bounds(),
              view.index(),
              unfolded
                  ? view.traits() & ~(Trait.HIDDEN.bit() | Trait.SCROLLABLE.bit())
                  : view.traits());
      if (parent == null) {
        copy.addWindow(node.packageName(), copied);
      } else {
        copy.addChild(parent.position(), copied);
      }
    }
    return new Scene(copy.build(), scene.language());
  }

  /** The fields that have these very words as their name; those in view, if any are. */
  Resolution byLabel(Words name) {
    return find(resolver -> resolver.byLabel(name));
  }

  /** The fields that every one of the words fits. */
  Resolution byDescription(Words name) {
    return find(resolver -> resolver.resolveUnprompted(name));
  }

  private Resolution find(Function<Resolver, Resolution> lookUp) {
    Resolution near = lookUp.apply(Resolver.forShape(inView, Shape.FIELD));
    Resolution far = lookUp.apply(Resolver.forShape(whole, Shape.FIELD));
    Resolution found = near.isEmpty() || (far.verbatim() && !near.verbatim()) ? far : near;
    return found.unaccounted().isEmpty()
        ? new Resolution(
            found.candidates().stream().map(scene::counterpart).collect(toList()),
            found.clear(),
            found.basis(),
            List.of())
        : Resolution.NONE;
  }

  /** Whether the words name something to fill in, be it a disabled field or a drop-down list. */
  boolean namesAnInput(Words name) {
    return Resolver.forLooking(whole).byLabel(name).candidates().stream()
        .anyMatch(
            element -> element.shape() == Shape.FIELD || element.node().role() == Role.DROPDOWN);
  }

  /** In document order, in view or not. */
  List<Node> all() {
    return TextFields.usable(whole).stream()
        .map(field -> scene.counterpart(field).node())
        .collect(toList());
  }

  boolean shows(Node field) {
    return !scene.areaOf(field).isEmpty();
  }

  /** The innermost container round the field that is in view and scrolls up and down. */
  Optional<Node> scrollerOf(Node field) {
    return Optional.ofNullable(
        field.closest(node -> node != field && node.canScroll(true) && shows(node)));
  }

  /**
   * A form that may have more fields than the screen lists. A web page lists what is out of view,
   * and an Android app doesn't.
   */
  Optional<Node> partlyListedForm() {
    return all().stream()
        .map(this::scrollerOf)
        .filter(Optional::isPresent)
        .map(Optional::get)
        .findFirst()
        .filter(
            form ->
                scene.screen().nodes().stream()
                    .noneMatch(
                        node ->
                            node.isWithin(form)
                                && !node.bounds().isEmpty()
                                && node.bounds().intersect(form.bounds()).isEmpty()));
  }
}

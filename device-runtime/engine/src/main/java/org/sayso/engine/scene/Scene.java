package org.sayso.engine.scene;

import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.drive.Point;
import org.sayso.engine.language.Language;

/** The things that show on one screen. What is hidden, covered or off the screen is not here. */
public final class Scene {

  private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d");

  /** More fields and switches than fit on any display. Each search for a caption reads them all. */
  private static final int MAX_CAPTIONS = 300;

  private final Screen screen;
  private final Language language;
  private final Exposure exposure;
  private final Bounds bounds;
  private final Map<Node, UiElement> things = new LinkedHashMap<>();

  public Scene(Screen screen, Language language) {
    this.screen = screen;
    this.language = language;
    exposure = new Exposure(screen);
    bounds = screen.nodes().stream().map(exposure::area).reduce(Bounds.NONE, Bounds::union);
    @Nullable Node[] controls = new Node[screen.nodes().size()];
    for (Node node : screen.nodes()) {
      Node parent = node.parent();
      Node control =
          node.takesTaps()
              ? node
              : parent == null || node.isAdapterView() ? null : controls[parent.position()];
      controls[node.position()] = control;
      Bounds area = exposure.area(node);
      if (!area.isEmpty()
          && (node.equals(control) || node.children().isEmpty() || node.view().hasLabel())) {
        things.put(
            node, new UiElement(node, area, Shape.of(node, area, bounds), control, language));
      }
    }
    things.values().stream()
        .filter(Scene::needsCaption)
        .limit(MAX_CAPTIONS)
        .forEach(this::lendCaption);
  }

  private static boolean needsCaption(UiElement thing) {
    View view = thing.node().view();
    boolean showsOnlyItsState =
        thing.shape() == Shape.SWITCH
            && view.description().isEmpty()
            && view.text().length() <= "OFF".length();
    boolean input = thing.shape().isToggle() || thing.shape() == Shape.SLIDER;
    return thing.shape() == Shape.FIELD
        ? view.hint().isEmpty() && view.description().isEmpty()
        : input && (thing.node().label().isEmpty() || showsOnlyItsState);
  }

  /** The title of its row, else the nearest text on its line, else the text just above it. */
  private void lendCaption(UiElement input) {
    Node parent = input.node().parent();
    Node row = parent == null ? null : parent.closest(Node::takesTaps);
    Bounds area = input.area();
    if (row != null
        && input.shape().isToggle()
        && row.bounds().height() < bounds.height() / 3
        && !row.title().equals(input.node().title())) {
      input.borrow(row.title());
      return;
    }
    List<UiElement> texts =
        things.values().stream().filter(thing -> thing.shape() == Shape.TEXT).collect(toList());
    Optional<UiElement> beside =
        texts.stream()
            .filter(
                text ->
                    Layout.level(text.area(), area)
                        && (input.shape().isToggle() || text.area().right() <= area.left()))
            .min(
                Comparator.comparingInt(
                        (UiElement text) ->
                            Layout.gapAcross(text.area(), area) > 2 * area.width() ? 1 : 0)
                    .thenComparingInt(text -> text.area().top()));
    Optional<UiElement> above =
        texts.stream()
            .filter(
                text ->
                    !input.shape().isToggle()
                        && text.area().centerY() < area.top()
                        && Layout.gapAcross(text.area(), area) == 0
                        && Layout.gapDown(text.area(), area) < text.area().height())
            .max(Comparator.comparingInt(text -> text.area().bottom()));
    (beside.isPresent() ? beside : above)
        .ifPresent(text -> input.borrow(text.node().view().text()));
  }

  public Screen screen() {
    return screen;
  }

  public Language language() {
    return language;
  }

  public Bounds bounds() {
    return bounds;
  }

  /** In document order. */
  public Collection<UiElement> things() {
    return Collections.unmodifiableCollection(things.values());
  }

  /** The controls that can be used now, in reading order. */
  public List<UiElement> controls() {
    return Layout.inReadingOrder(
        things.values().stream()
            .filter(thing -> thing.isControl() && thing.isUsable())
            .collect(toList()));
  }

  /** The thing in the same place as one from a scene that this one {@link #looksLike}. */
  public UiElement counterpart(UiElement other) {
    return thingFor(screen.nodes().get(other.node().position()));
  }

  private UiElement thingFor(Node node) {
    UiElement known = things.get(node);
    return known != null
        ? known
        : new UiElement(node, areaOf(node), Shape.of(node, areaOf(node), bounds), node, language);
  }

  /** The control that a touch at the point would reach. */
  public Optional<UiElement> controlAt(Point point) {
    return things.values().stream()
        .filter(thing -> thing.isControl() && point.isIn(thing.area()))
        .reduce((under, over) -> over);
  }

  /** The control that takes a tap on the thing, or the thing itself if none does. */
  public UiElement controlOf(UiElement thing) {
    Node control = thing.control();
    return control == null ? thing : things.getOrDefault(control, thing);
  }

  /**
   * What to tap for a node that the user picked out: the control that it is in, or the node itself,
   * since many apps take taps that they don't declare. Nothing if it is out of sight or disabled.
   */
  public Optional<UiElement> targetFor(Node node) {
    Node control = node.closest(above -> things.containsKey(above) && thingFor(above).isControl());
    UiElement target = thingFor(control != null ? control : node);
    return areaOf(node).isEmpty() || node.is(Trait.DISABLED) || target.node().is(Trait.DISABLED)
        ? Optional.empty()
        : Optional.of(target);
  }

  /** The same for several, without those that can't be tapped, and each target once. */
  public List<UiElement> targetsFor(List<Node> nodes) {
    return nodes.stream()
        .map(this::targetFor)
        .filter(Optional::isPresent)
        .map(Optional::get)
        .distinct()
        .collect(toList());
  }

  /** The part of any node that shows. */
  public Bounds areaOf(Node node) {
    return exposure.area(node);
  }

  /** Where to touch the control so that nothing on top of it takes the touch. */
  public Point touchPoint(UiElement control) {
    return exposure.touchPoint(control.node(), control.area());
  }

  /** Whether all is where it was and says what it said. A ticking clock doesn't count. */
  public boolean looksLike(Scene other) {
    List<Node> mine = screen.nodes();
    List<Node> theirs = other.screen.nodes();
    return mine.size() == theirs.size()
        && screen.packageName().equals(other.screen.packageName())
        && IntStream.range(0, mine.size()).allMatch(at -> looksLike(mine.get(at), theirs.get(at)));
  }

  private static boolean looksLike(Node a, Node b) {
    return a.depth() == b.depth() && (a.view().equals(b.view()) || (isClock(a) && isClock(b)));
  }

  private static boolean isClock(Node node) {
    return node.label().length() <= "00:00:00 / 00:00:00".length()
        && node.view().hasLabel()
        && node.row() == null
        && CLOCK.matcher(node.label()).find();
  }
}

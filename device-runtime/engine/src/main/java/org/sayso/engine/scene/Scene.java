package org.sayso.engine.scene;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.OutlineReader;
import org.sayso.core.safety.TapClassifier;
import org.sayso.core.safety.TapSafety;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.Visibility;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Point;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;

/** The elements that show on one screen. What is hidden, covered or off the screen is not here. */
public final class Scene {

  private static final int[] EIGHTHS_FROM_THE_MIDDLE = {4, 3, 5, 2, 6, 1, 7};

  private final Screen screen;
  private final Language language;
  private final Visibility visibility;
  private final Bounds bounds;
  private final Map<Node, UiElement> elements = new LinkedHashMap<>();
  private final BitSet holdsText = new BitSet();
  private @Nullable ReadingOrder readingOrder;
  private @Nullable TapClassifier taps;
  private @Nullable OutlineReader outlineReader;

  public Scene(Screen screen, Language language) {
    this.screen = screen;
    this.language = language;
    visibility = screen.visibility();
    bounds = screen.nodes().stream().map(visibility::area).reduce(Bounds.NONE, Bounds::union);
    for (Node node : Lists.reverse(screen.nodes())) {
      Node parent = node.parent();
      if (parent != null && (holdsText.get(node.position()) || Shape.hasText(node))) {
        holdsText.set(parent.position());
      }
    }
    // The tab or option that is chosen now is a control too, with all that is in it.
    @Nullable Node[] chosen = new Node[screen.nodes().size()];
    for (Node node : screen.nodes()) {
      Node parent = node.parent();
      Node control = node.control();
      if (control == null && parent != null) {
        control = node.isChosenAmongControls() ? node : chosen[parent.position()];
        chosen[node.position()] = control;
      }
      if (visibility.shows(node)
          && (node == control || node.children().isEmpty() || node.view().hasLabel())) {
        elements.put(node, element(node, control));
      }
    }
    Captions.lend(elements.values(), bounds, this::readingOrder);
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

  public ReadingOrder readingOrder() {
    if (readingOrder == null) {
      readingOrder = ReadingOrder.of(elements.values());
    }
    return readingOrder;
  }

  /** In document order. */
  public Collection<UiElement> elements() {
    return Collections.unmodifiableCollection(elements.values());
  }

  /** The controls that can be used now, in reading order. */
  public List<UiElement> controls() {
    return readingOrder()
        .sorted(
            elements.values().stream()
                .filter(element -> element.isControl() && element.isUsable())
                .collect(toList()));
  }

  /** The element in the same place as one from a scene that this one {@link #looksLike}. */
  public UiElement counterpart(UiElement other) {
    return elementFor(screen.nodes().get(other.node().position()));
  }

  private UiElement elementFor(Node node) {
    UiElement known = elements.get(node);
    return known != null ? known : element(node, node);
  }

  private UiElement element(Node node, @Nullable Node control) {
    return new UiElement(
        node,
        areaOf(node),
        Shape.of(node, holdsText.get(node.position()), areaOf(node), bounds),
        control,
        language);
  }

  /** The control that a touch at the point would reach. */
  public Optional<UiElement> controlAt(Point point) {
    return elements.values().stream()
        .filter(element -> element.isControl() && point.isIn(element.area()))
        .reduce((under, over) -> over);
  }

  /** The control that takes a tap on the element, or the element itself if none does. */
  public UiElement controlOf(UiElement element) {
    Node control = element.control();
    return control == null ? element : elements.getOrDefault(control, element);
  }

  /**
   * What to tap for a node that the user picked out: the control that it is in, or the node itself,
   * since many apps take taps that they don't declare. Nothing if it is out of sight or disabled.
   */
  public Optional<UiElement> targetFor(Node node) {
    Node control =
        node.closest(above -> elements.containsKey(above) && elementFor(above).isControl());
    UiElement target = elementFor(control != null ? control : node);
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
    return visibility.area(node);
  }

  /** The point nearest the control's middle at which nothing on top of it takes the touch. */
  public Point touchPoint(UiElement control) {
    Bounds area = control.area();
    List<Bounds> inTheWay = visibility.touchableAbove(control.node());
    for (int down : EIGHTHS_FROM_THE_MIDDLE) {
      for (int across : EIGHTHS_FROM_THE_MIDDLE) {
        var point =
            new Point(
                area.left() + area.width() * across / 8, area.top() + area.height() * down / 8);
        if (inTheWay.stream().noneMatch(point::isIn)) {
          return point;
        }
      }
    }
    return Point.centerOf(area);
  }

  /** What is known about a tap on the control, with the words of the user's language. */
  public TapSafety safetyOf(UiElement control) {
    if (taps == null) {
      taps =
          new TapClassifier(
              screen,
              language.riskyWords(),
              label -> language.terms().isAgreement(Words.of(label).folded()),
              label -> language.grammar().refuses(Words.of(label)));
    }
    return taps.safetyOf(control.node());
  }

  /** The screen as a route sees it. */
  public OutlineReader outlineReader() {
    if (outlineReader == null) {
      outlineReader = new OutlineReader(screen);
    }
    return outlineReader;
  }

  /** The containers in sight that go that way, largest first; of equals, the innermost. */
  public Stream<Node> scrollables(Direction way) {
    return screen.nodes().stream()
        .filter(node -> visibility.shows(node) && node.canScroll(way.isVertical()))
        .sorted(
            Comparator.<Node>comparingLong(node -> areaOf(node).area())
                .thenComparingInt(Node::position)
                .reversed());
  }

  /** See {@link ScreenIdentity#isUnchangedFrom}. */
  public boolean looksLike(Scene other) {
    return screen.identity().isUnchangedFrom(other.screen.identity());
  }
}

package org.sayso.core.match;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;

/** A screen split into its elements, and how often each label, word and id occurs on it. */
public final class ScreenElements {
  /** Something tappable that fills more of the window than this is a pane with elements on it. */
  private static final double MAX_CONTROL_SHARE = 1 / 3.0;

  /** A caption is at most this many elements before what it names, or half as many after. */
  private static final int CAPTION_REACH = 8;

  final Screen screen;
  final Bounds bounds;
  final List<Element> all = new ArrayList<>();
  final Multiset<String> ids = HashMultiset.create();
  final Multiset<String> idStems = HashMultiset.create();
  final Multiset<String> names = HashMultiset.create();
  final Multiset<String> details = HashMultiset.create();
  final Multiset<String> templates = HashMultiset.create();
  final Multiset<String> stems = HashMultiset.create();
  private final BitSet twins = new BitSet();
  private final Map<Node, Element> rowTitles = new HashMap<>();
  private final Map<Element, Optional<Element>> captions = new HashMap<>();

  public ScreenElements(Screen screen) {
    this.screen = screen;
    bounds = screen.bounds();
    screen.nodes().forEach(node -> ids.add(Element.idOf(node)));
    List<List<Node>> groups = new ArrayList<>();
    screen.windows().forEach(window -> split(window, null, groups));
    groups.forEach(parts -> add(new Element(parts, this, all.size())));
    Multiset<List<Object>> looks =
        HashMultiset.create(Lists.transform(all, ScreenElements::lookOf));
    all.stream()
        .filter(element -> element.isNamed() || !element.id.isEmpty())
        .filter(element -> looks.count(lookOf(element)) > 1)
        .forEach(element -> twins.set(element.index));
  }

  /** In document order. */
  public List<Element> all() {
    return Collections.unmodifiableList(all);
  }

  /** {@code control} holds the parts so far of the control that the node lies in. */
  private void split(Node node, @Nullable List<Node> control, List<List<Node>> groups) {
    boolean pane = isPane(node);
    boolean isControl = !pane && node.takesTaps();
    List<Node> inside = pane ? null : control;
    if (isControl || (inside == null && (node.view().hasLabel() || node.children().isEmpty()))) {
      List<Node> parts = new ArrayList<>(List.of(node));
      groups.add(parts);
      inside = isControl ? parts : null;
    } else if (inside != null) {
      inside.add(node);
    }
    for (Node child : node.children()) {
      split(child, inside, groups);
    }
  }

  private boolean isPane(Node node) {
    // A menu's window is little larger than its one or two rows.
    long display = Math.max(bounds.area(), (long) bounds.right() * bounds.right());
    return node.isList()
        || (!node.children().isEmpty() && node.bounds().area() > MAX_CONTROL_SHARE * display);
  }

  private void add(Element element) {
    all.add(element);
    idStems.addAll(element.idLabel.stems);
    names.addAll(element.names.stream().map(name -> name.key).collect(toSet()));
    details.addAll(element.details.stream().map(detail -> detail.key).collect(toSet()));
    templates.addAll(element.names.stream().map(name -> name.template).collect(toSet()));
    stems.addAll(element.names.stream().flatMap(name -> name.stems.stream()).collect(toSet()));

    Node row = element.node.row();
    if (row != null && element.isNamed() && element.title.title().equals(row.title())) {
      rowTitles.putIfAbsent(row, element);
    }
  }

  private static List<Object> lookOf(Element element) {
    return List.of(element.kind, element.name(), element.id);
  }

  /** The app chose the id and uses it once. {@code android:id/button1} is any dialog's button. */
  boolean hasUniqueId(Node node) {
    String id = Element.idOf(node);
    return !id.isEmpty() && ids.count(id) == 1 && !node.view().hasPlatformId();
  }

  /** Whether another element has its very name and id, as the bins in a table's rows do. */
  boolean hasTwin(Element element) {
    return twins.get(element.index);
  }

  /** Whether it is somebody's: a twin, or in a list's row that something else names. */
  boolean belongsToCaption(Element element) {
    return hasTwin(element) || (element.isInList() && rowTitleOf(element).isPresent());
  }

  /** What tells which one it is: its row's title, else words on its line, else those before it. */
  Optional<Element> captionOf(Element element) {
    return captions.computeIfAbsent(
        element,
        unused -> {
          Optional<Element> rowTitle = rowTitleOf(element);
          return element.isInList() && rowTitle.isPresent() ? rowTitle : nearestWords(element);
        });
  }

  private Optional<Element> rowTitleOf(Element element) {
    return Optional.ofNullable(rowTitles.get(element.node.row())).filter(title -> title != element);
  }

  private Optional<Element> nearestWords(Element element) {
    Bounds at = element.node.bounds();
    Predicate<Element> isLevel = other -> other.node.bounds().isLevelWith(at);
    return all
        .subList(
            Math.max(0, element.index - CAPTION_REACH),
            Math.min(all.size(), element.index + CAPTION_REACH / 2))
        .stream()
        .filter(other -> other != element && other.isNamed() && !hasTwin(other))
        .filter(other -> other.kind != Element.Kind.FIELD)
        .filter(other -> other.index < element.index || isLevel.test(other))
        .min(
            Comparator.comparing((Element other) -> !isLevel.test(other))
                .thenComparing(other -> other.showsValue() || other.index > element.index)
                .thenComparingInt(other -> Math.abs(other.index - element.index)));
  }
}

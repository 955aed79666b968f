package org.sayso.core.route;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sayso.core.safety.TapClassifier;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Page;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.ScreenIdentity;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Digests;
import org.sayso.core.text.Folding;

/**
 * Reduces a screen to its {@link Outline}, and knows which node each control is. Keys are stored in
 * graphs and snapshots, so the way that they are made must not change.
 */
public final class OutlineReader {
  private static final int MAX_LABEL_LENGTH = 100;
  private static final int MAX_HEADING_LENGTH = 40;

  /** Android adds a switch's state to its text. */
  private static final Pattern STATE = Pattern.compile("(^| )(ON|OFF)$");

  private final Page page;
  private final boolean web;
  private final boolean floats;
  private final TapClassifier taps;
  private final Map<String, Integer> idUses = new HashMap<>();
  private final Map<Node, Control> controls = new LinkedHashMap<>();
  private final List<String> captions = new ArrayList<>();
  private final Outline outline;

  /** A text that is a digest or withheld counts as unknown, and is left out. */
  public OutlineReader(Screen screen) {
    page = screen.page();
    taps = new TapClassifier(screen);
    web = screen.isWebPage();
    Node modal = web ? WebModal.on(screen) : null;
    floats = page.floats() || modal != null;
    List<Node> nodes =
        page.reachableNodes()
            .filter(node -> modal == null || node.isWithin(modal))
            .collect(toList());
    nodes.stream()
        .filter(OutlineReader::isRouteControl)
        .forEach(control -> idUses.merge(control.view().resourceId(), 1, Integer::sum));
    Set<String> scrollPanes = new TreeSet<>();
    String heading = "";
    for (Node node : nodes) {
      if (node.isScrollPane()) {
        scrollPanes.add(knownId(node));
      } else if (isRouteControl(node)) {
        controls.put(node, read(node, heading));
      } else if (isShortText(node) && node.scrolls()) {
        heading = known(node.label());
      } else if (isShortText(node)) {
        captions.add(node.label());
      }
    }
    controls.values().removeIf(control -> control.key().isEmpty());
    String title = modal == null ? known(page.title()) : "";
    outline =
        new Outline(
            ScreenIdentity.showsATime(title) ? "" : title,
            floats,
            page.isForm(),
            scrollPanes,
            new ArrayList<>(controls.values()));
  }

  /** A route only taps, so fields and seek bars are no part of it. */
  private static boolean isRouteControl(Node node) {
    return node.takesTaps()
        && node.parent() != null
        && !node.is(Trait.DISABLED)
        && !node.isScrollPane()
        && node.role() != Role.FIELD
        && node.role() != Role.SEEK_BAR;
  }

  private static boolean isShortText(Node node) {
    return node.view().hasLabel()
        && node.control() == null
        && node.label().length() <= MAX_HEADING_LENGTH;
  }

  private Control read(Node node, String heading) {
    Control.Kind kind =
        node.toggle()
            .map(toggle -> toggle.role().isOption() ? Control.Kind.OPTION : Control.Kind.SWITCH)
            .orElse(isTab(node) ? Control.Kind.TAB : Control.Kind.BUTTON);
    boolean isSwitch = kind == Control.Kind.SWITCH;
    String title = isSwitch ? STATE.matcher(node.title()).replaceAll("") : node.title();
    String state = node.title().substring(title.length());
    if (title.isEmpty() && isSwitch) {
      title = titleOfItsRow(node);
    }
    return new Control(
        keyOf(node, title, isSwitch),
        kind,
        known(title),
        (state + " " + detail(node)).trim(),
        node.scrolls() ? heading : captionOver(kind),
        knownId(node),
        listOf(node),
        node.scrolls() && !isWebList(requireNonNull(node.scrollPane())),
        taps.safetyOf(node).isRisky());
  }

  /** On a page that doesn't scroll, options go by the last text above them. */
  private String captionOver(Control.Kind kind) {
    return kind != Control.Kind.OPTION || floats || captions.isEmpty()
        ? ""
        : known(captions.get(captions.size() - 1));
  }

  /** The row may take taps itself, or only hold the switch and its caption. */
  private static String titleOfItsRow(Node toggle) {
    Node parent = requireNonNull(toggle.parent());
    Node row = parent.control();
    if (row != null) {
      return row.title();
    }
    return parent.children().stream()
        .filter(
            beside ->
                beside != toggle
                    && beside.bounds().isLevelWith(toggle.bounds())
                    && beside.subtree().noneMatch(Node::takesTaps))
        .map(Node::title)
        .findFirst()
        .orElse("");
  }

  /** Web pages wrap each tab in a list item. */
  private static boolean isTab(Node node) {
    Node item = requireNonNull(node.parent());
    Node bar = item.children().size() == 1 ? item.parent() : null;
    return node.isTab()
        || (bar != null
            && !node.scrolls()
            && bar.children().stream().allMatch(other -> other.children().size() == 1)
            && bar.children().stream()
                .anyMatch(other -> other.children().get(0).is(Trait.SELECTED)));
  }

  /** An id that only it has, else its label, else its place. Empty if none of these would last. */
  private String keyOf(Node node, String title, boolean isSwitch) {
    View view = node.view();
    if (!knownId(node).isEmpty()
        && !view.hasPlatformId()
        && idUses.getOrDefault(view.resourceId(), 0) == 1
        && listAround(node) == null) {
      return "#" + view.idName();
    }
    if (!known(title).isEmpty()) {
      return Folding.fold(known(title)) + (isSwitch ? "?" : "");
    }
    String parentId = requireNonNull(node.parent()).view().idName();
    return node.scrolls() || !title.isEmpty()
        ? ""
        : "@" + parentId + "/" + view.simpleClassName() + view.index();
  }

  /** A scrolling page is no list of content, though its parts are rows to {@link Node#row}. */
  private static @Nullable Node listAround(Node node) {
    Node pane = node.scrollPane();
    return pane == null || pane.role() == Role.SCROLL_VIEW ? null : pane;
  }

  /**
   * Such a list is on the page whole, so with other rows it is another place: a menu has opened.
   */
  private boolean isWebList(Node pane) {
    return web && !pane.is(Trait.SCROLLABLE);
  }

  private static boolean runsAcross(Node list) {
    List<Node> items = list.children();
    return list.role() == Role.LIST
        && items.size() > 1
        && items.get(0).bounds().isLevelWith(items.get(1).bounds());
  }

  private String listOf(Node control) {
    Node list = listAround(control);
    if (list == null || floats) {
      return "";
    }
    if (isWebList(list)) {
      // Few have an id, and a navigation bar and its drop-down menus are lists too.
      return list.closest(OutlineReader::runsAcross) != null
          ? ""
          : knownId(list) + "/" + list.depth();
    }
    Node row = requireNonNull(control.closest(above -> above.parent() == list));
    return row.subtree().anyMatch(Node::isMenuText) ? "" : knownId(list) + "/" + knownId(control);
  }

  private static String detail(Node node) {
    return known(
        node.subtree()
            .filter(part -> part.role() != Role.FIELD)
            .map(part -> part.view().ownLabel())
            .filter(text -> !text.equals(node.title()))
            .map(OutlineReader::known)
            .filter(text -> !text.isEmpty())
            .collect(joining(" ")));
  }

  private static String known(String text) {
    return Digests.isStandIn(text)
        ? ""
        : text.substring(0, Math.min(text.length(), MAX_LABEL_LENGTH)).trim();
  }

  private static String knownId(Node node) {
    return Digests.isStandIn(node.view().resourceId()) ? "" : node.view().idName();
  }

  public Outline outline() {
    return outline;
  }

  /** The short texts outside any control or list, such as whose page it is. */
  public List<String> captions() {
    return Collections.unmodifiableList(captions);
  }

  /** The control that a tap on the node reaches. */
  public Optional<Control> controlAt(Node node) {
    return Optional.ofNullable(controls.get(node.control()));
  }

  /** Several if they can't be told apart. Some may be scrolled out of sight. */
  public List<Node> nodesOf(String key) {
    return controls.entrySet().stream()
        .filter(entry -> entry.getValue().key().equals(key))
        .map(Map.Entry::getKey)
        .collect(toList());
  }
}

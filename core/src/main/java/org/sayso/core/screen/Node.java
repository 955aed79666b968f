package org.sayso.core.screen;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Folding;

/**
 * A view in its place on a {@link Screen}, and the answers to what it is there: its role, label,
 * row and control, and whether it scrolls. Nodes are equal only if they are the same object.
 */
public final class Node {
  /** Keeps the joined labels of a very deep tree from growing with depth times size. */
  private static final int MAX_JOINED_LABEL = 20_000;

  /** A tab's bar is at most this many levels above it. */
  private static final int TAB_BAR_DEPTH = 3;

  private final int position;
  private final String packageName;
  private final View view;
  private final @Nullable Node parent;
  private final int depth;
  private final int placeInParent;
  private final List<Node> children = new ArrayList<>();

  /** The traits that any of its children has. */
  private int childTraits;

  // Worked out on first use. A race only repeats the work.
  private @Nullable Role role;
  private @Nullable List<String> idWords;
  private @Nullable String label;
  private @Nullable String title;
  private @Nullable Node rowOrRoot;
  private @Nullable Node controlOrRoot;
  private @Nullable String firstText;
  private @Nullable String firstDescription;

  Node(int position, String packageName, View view, @Nullable Node parent) {
    this.position = position;
    this.packageName = packageName;
    this.view = view;
    this.parent = parent;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.placeInParent = parent == null ? 0 : parent.children.size();
  }

  void adopt(Node child) {
    children.add(child);
    childTraits |= child.view.traits();
  }

  private boolean hasChildThatIs(Trait trait) {
    return (childTraits & trait.bit()) != 0;
  }

  /** The place in document order, from 0. */
  public int position() {
    return position;
  }

  /** The package of the window that this node is in. */
  public String packageName() {
    return packageName;
  }

  public View view() {
    return view;
  }

  public boolean is(Trait trait) {
    return view.is(trait);
  }

  public Bounds bounds() {
    return view.bounds();
  }

  public @Nullable Node parent() {
    return parent;
  }

  public List<Node> children() {
    return Collections.unmodifiableList(children);
  }

  /** The siblings just before and after it. */
  List<Node> neighbours() {
    List<Node> siblings = parent == null ? List.of() : parent.children;
    return IntStream.of(placeInParent - 1, placeInParent + 1)
        .filter(place -> place >= 0 && place < siblings.size())
        .mapToObj(siblings::get)
        .collect(toList());
  }

  /** 0 at a window's root. */
  public int depth() {
    return depth;
  }

  /** This node or its nearest ancestor that passes the test. */
  public @Nullable Node closest(Predicate<Node> test) {
    Node node = this;
    while (node != null && !test.test(node)) {
      node = node.parent;
    }
    return node;
  }

  /** Whether this is {@code ancestor} or lies inside it. */
  public boolean isWithin(Node ancestor) {
    return closest(node -> node.depth <= ancestor.depth) == ancestor;
  }

  /** This node and all inside it, in document order. */
  public Stream<Node> subtree() {
    List<Node> nodes = new ArrayList<>();
    addSubtreeTo(nodes);
    return nodes.stream();
  }

  private void addSubtreeTo(List<Node> nodes) {
    nodes.add(this);
    children.forEach(child -> child.addSubtreeTo(nodes));
  }

  public Role role() {
    if (role == null) {
      role = Role.of(view);
    }
    return role;
  }

  /** {@code [btn, send]} for {@code org.example:id/btnSend}. */
  public List<String> idWords() {
    if (idWords == null) {
      idWords = Folding.idWords(view.idName());
    }
    return idWords;
  }

  public boolean hasIdWord(Set<String> words) {
    return !Collections.disjoint(words, idWords());
  }

  /** The description, else the text, else the descendants' labels joined. May be empty. */
  public String label() {
    if (label == null) {
      label = view.hasLabel() ? view.ownLabel() : joinedLabels();
    }
    return label;
  }

  private String joinedLabels() {
    var joined = new StringJoiner(" ");
    for (Node child : children) {
      if (!child.label().isEmpty() && joined.length() < MAX_JOINED_LABEL) {
        joined.add(child.label());
      }
    }
    String all = joined.toString();
    return all.substring(0, Math.min(all.length(), MAX_JOINED_LABEL));
  }

  /**
   * The node's own label, else the first text inside it, else the first description. For a row of
   * avatar, "Mum" and "See you at 5" it is "Mum".
   */
  public String title() {
    if (title == null) {
      String own = view.ownLabel();
      String text = own.trim().isEmpty() ? firstText() : own;
      title = text.isEmpty() ? firstDescription() : text;
    }
    return title;
  }

  private String firstText() {
    if (firstText == null) {
      firstText = first(view.text(), Node::firstText);
    }
    return firstText;
  }

  private String firstDescription() {
    if (firstDescription == null) {
      firstDescription = first(view.description(), Node::firstDescription);
    }
    return firstDescription;
  }

  private String first(String own, Function<Node, String> ofChild) {
    // A lone letter is an avatar's initial or a badge, and names nothing.
    boolean initial = own.length() == 1 && !Character.isIdeographic(own.charAt(0));
    if (!own.trim().isEmpty() && !initial && !view.isEditable()) {
      return own;
    }
    for (Node child : children) {
      String found = ofChild.apply(child);
      if (!found.isEmpty()) {
        return found;
      }
    }
    return "";
  }

  /** Whether it has no words on or in it, and is no part of a list's content. */
  public boolean isNameless() {
    return label().isEmpty() && view.hint().isEmpty() && row() == null;
  }

  /** The row of a list that this node is, or is in. */
  public @Nullable Node row() {
    Node found = rowOrRoot();
    return found.parent == null ? null : found;
  }

  private Node rowOrRoot() {
    if (rowOrRoot == null) {
      rowOrRoot = parent == null || parent.isList() ? this : parent.rowOrRoot();
    }
    return rowOrRoot;
  }

  /** The title of its row; empty outside a list. */
  public String rowTitle() {
    Node row = row();
    return row == null ? "" : row.title();
  }

  /**
   * Whether its children are rows. Compose and web lists have no telling class, and only scroll.
   */
  public boolean isList() {
    return switch (role()) {
      case LIST, GRID, RECYCLER -> !children.isEmpty();
      case PAGER -> false;
      default -> is(Trait.SCROLLABLE) && children.size() > 1;
    };
  }

  /** Whether it is a control: something that a tap or a long press acts on. */
  public boolean takesTaps() {
    return !handsTapsToRows()
        && (is(Trait.CLICKABLE)
            || is(Trait.LONG_CLICKABLE)
            || role() == Role.FIELD
            || role() == Role.SEEK_BAR
            || (parent != null
                && parent.handsTapsToRows()
                && (parent.is(Trait.CLICKABLE) || parent.is(Trait.FOCUSABLE))));
  }

  /** An old-style list is itself clickable, and hands the tap to a row that says it is not. */
  private boolean handsTapsToRows() {
    return !children.isEmpty() && (role() == Role.LIST || role() == Role.GRID);
  }

  /** The control that a tap on this node reaches: itself or a container round it. */
  public @Nullable Node control() {
    Node found = controlOrRoot();
    return found.takesTaps() ? found : null;
  }

  private Node controlOrRoot() {
    if (controlOrRoot == null) {
      controlOrRoot =
          parent == null || takesTaps() || handsTapsToRows() ? this : parent.controlOrRoot();
    }
    return controlOrRoot;
  }

  /** The switch, checkbox or radio button that a tap on this control flips. */
  public Optional<Node> toggle() {
    return subtree().filter(part -> part.isToggle() && part.control() == this).findFirst();
  }

  /** A menu's entries are checkable too, but only to show which one is open. */
  public boolean isToggle() {
    return is(Trait.CHECKABLE) && !isMenuText();
  }

  /** Whether it is the title of an entry in one of Android's own menus, drawers or settings. */
  public boolean isMenuText() {
    return isPreferenceTitle()
        || Region.DRAWER_ENTRY.is(this)
        || (view.idName().equals("title") && role() == Role.CHECKED_TEXT);
  }

  public boolean isPreferenceTitle() {
    return view.hasPlatformId() && view.idName().equals("title");
  }

  /** Whether it stays put in a tab bar, or among siblings of which one is selected. */
  public boolean isTab() {
    return parent != null
        && !scrolls()
        && (isJustInside(Region.TAB_BAR::is) || parent.hasChildThatIs(Trait.SELECTED));
  }

  /** Compose and Material call a tab or option unclickable for as long as it is the chosen one. */
  public boolean isChosenAmongControls() {
    return parent != null
        && is(Trait.FOCUSABLE)
        && (is(Trait.SELECTED) || is(Trait.CHECKED))
        && parent.hasChildThatIs(Trait.CLICKABLE);
  }

  /** Whether it passes the test, or an ancestor does that is as near as a tab's bar. */
  public boolean isJustInside(Predicate<Node> bar) {
    Node found = closest(bar);
    return found != null && depth - found.depth <= TAB_BAR_DEPTH;
  }

  /** Whether it is built to scroll up and down, even if its content fits just now. */
  public boolean isScrollPane() {
    return (role() == Role.SCROLL_VIEW || isList()) && role() != Role.DROPDOWN && !isHorizontal();
  }

  /** The nearest scroll pane round it. */
  public @Nullable Node scrollPane() {
    return parent == null ? null : parent.closest(Node::isScrollPane);
  }

  /** Whether it moves with a scroll pane. A collapsing toolbar lies inside one, but stays. */
  public boolean scrolls() {
    return scrollPane() != null && !Region.TOOLBAR.contains(this);
  }

  /** Whether a scroll along this axis would move it now. Android doesn't report the axis. */
  public boolean canScroll(boolean vertically) {
    if (!is(Trait.SCROLLABLE) || is(Trait.DISABLED)) {
      return false;
    }
    if (isHorizontal()) {
      return !vertically;
    }
    return switch (role()) {
      // It calls itself scrollable, but scrolling it changes its value.
      case DROPDOWN -> false;
      case LIST, SCROLL_VIEW -> vertically;
      case RECYCLER ->
          children.size() < 2
              || vertically
                  != children
                      .get(0)
                      .bounds()
                      .isLevelWith(children.get(children.size() - 1).bounds());
      default -> true;
    };
  }

  public boolean isHorizontal() {
    return role() == Role.PAGER
        || view.className().contains("Horizontal")
        || view.simpleClassName().equals("Gallery");
  }
}

package org.sayso.core.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A view in its place on a {@link Screen}. Nodes are equal only if they are the same object. */
public final class Node {
  /** Keeps the joined labels of a very deep tree from growing with depth times size. */
  private static final int MAX_JOINED_LABEL = 20_000;

  private final int position;
  private final String packageName;
  private final View view;
  private final @Nullable Node parent;
  private final int depth;
  private final List<Node> children = new ArrayList<>();

  // Worked out on first use. A race only repeats the work.
  private @Nullable String label;
  private @Nullable String title;
  private @Nullable Boolean list;
  private @Nullable Node rowOrRoot;

  Node(int position, String packageName, View view, @Nullable Node parent) {
    this.position = position;
    this.packageName = packageName;
    this.view = view;
    this.parent = parent;
    this.depth = parent == null ? 0 : parent.depth + 1;
  }

  void adopt(Node child) {
    children.add(child);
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
    return closest(node -> node == ancestor) != null;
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
      String text = own.trim().isEmpty() ? first(View::text) : own;
      title = text.isEmpty() ? first(View::description) : text;
    }
    return title;
  }

  private String first(Function<View, String> attribute) {
    String own = attribute.apply(view);
    // A lone letter is an avatar's initial or a badge, and names nothing.
    boolean initial = own.length() == 1 && !Character.isIdeographic(own.charAt(0));
    if (!own.trim().isEmpty() && !initial && !view.isEditable()) {
      return own;
    }
    for (Node child : children) {
      String found = child.first(attribute);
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

  /** An old-style list is itself clickable, and hands the tap to a row that says it is not. */
  public boolean takesTaps() {
    return !isAdapterView()
        && (is(Trait.CLICKABLE)
            || is(Trait.LONG_CLICKABLE)
            || view.isEditable()
            || view.className().endsWith("SeekBar")
            || (parent != null
                && parent.isAdapterView()
                && (parent.is(Trait.CLICKABLE) || parent.is(Trait.FOCUSABLE))));
  }

  public boolean isAdapterView() {
    return !children.isEmpty()
        && (view.className().endsWith("ListView") || view.className().endsWith("GridView"));
  }

  /** Compose and web lists have no telling class, only scrolling and many children. */
  private boolean isList() {
    if (list == null) {
      list =
          view.className().endsWith("RecyclerView")
              || view.className().endsWith("ListView")
              || view.className().endsWith("GridView")
              || (is(Trait.SCROLLABLE)
                  && children.size() > 1
                  && !view.className().endsWith("ViewPager"));
    }
    return list;
  }
}

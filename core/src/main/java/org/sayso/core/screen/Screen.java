package org.sayso.core.screen;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;

/** Everything on the display at one moment: one tree of nodes for each window. Immutable. */
public final class Screen {
  /** Real screens have a few hundred nodes, and long web pages a few thousand. */
  public static final int MAX_NODES = 20_000;

  /** Real screens are a few dozen deep. */
  public static final int MAX_DEPTH = 256;

  /** The class name is hashed once for each descendant, so its length multiplies. */
  public static final int MAX_NAME_LENGTH = 500;

  private final long versionCode;
  private final List<Node> nodes;
  private final List<Node> windows;

  // Worked out on first use. A race only repeats the work.
  private @Nullable List<String> hashes;
  private @Nullable Page page;
  private @Nullable Visibility visibility;
  private @Nullable ScreenIdentity identity;

  private Screen(long versionCode, List<Node> nodes) {
    this.versionCode = versionCode;
    this.nodes = List.copyOf(nodes);
    this.windows =
        List.copyOf(nodes.stream().filter(node -> node.parent() == null).collect(toList()));
  }

  /** The app in front: the first window that is neither a system bar nor a keyboard. */
  public String packageName() {
    for (Node window : windows) {
      String name = window.packageName();
      if (!name.equals("com.android.systemui") && !name.contains(".inputmethod.")) {
        return name;
      }
    }
    return windows.get(0).packageName();
  }

  public long versionCode() {
    return versionCode;
  }

  /** In document order. Never empty. */
  public List<Node> nodes() {
    return nodes;
  }

  /** The root of each window. */
  public List<Node> windows() {
    return windows;
  }

  /** The area that the windows cover. */
  public Bounds bounds() {
    return windows.stream().map(Node::bounds).reduce(Bounds.NONE, Bounds::union);
  }

  /** The element hash, as docs/screens.md defines it. */
  public String hash(Node node) {
    return hashes().get(node.position());
  }

  /** Each node's hash, in document order. */
  public List<String> hashes() {
    if (hashes == null) {
      hashes = ElementHasher.hashAll(this);
    }
    return hashes;
  }

  public boolean isWebPage() {
    return packageName().startsWith("web.");
  }

  public Page page() {
    if (page == null) {
      page = new Page(this);
    }
    return page;
  }

  public Visibility visibility() {
    if (visibility == null) {
      visibility = new Visibility(this);
    }
    return visibility;
  }

  public ScreenIdentity identity() {
    if (identity == null) {
      identity = new ScreenIdentity(this);
    }
    return identity;
  }

  /** Whether the app marks a field of the screen as taking a password. */
  public boolean asksForPassword() {
    return nodes.stream().anyMatch(node -> node.is(Trait.PASSWORD));
  }

  /** Collects views, parents first, and refuses a tree past the limits as soon as it gets there. */
  public static final class Builder {
    private final long versionCode;
    private final List<Node> nodes = new ArrayList<>();
    private boolean built;

    public Builder(long versionCode) {
      this.versionCode = versionCode;
    }

    /** Adds a window's root and returns its position. */
    public int addWindow(String packageName, View view) {
      return add(packageName, view, null);
    }

    /** Adds a child of the node at {@code parent} and returns its position. */
    public int addChild(int parent, View view) {
      if (parent < 0 || parent >= nodes.size()) {
        throw new BadInputException(
            "node " + nodes.size() + " has a parent that doesn't come before it");
      }
      Node above = nodes.get(parent);
      return add(above.packageName(), view, above);
    }

    private int add(String packageName, View view, @Nullable Node parent) {
      if (built) {
        throw new IllegalStateException("the screen is already built");
      }
      var node = new Node(nodes.size(), packageName, view, parent);
      if (nodes.size() >= MAX_NODES) {
        throw new BadInputException("more nodes than the limit of " + MAX_NODES);
      }
      if (node.depth() >= MAX_DEPTH) {
        throw new BadInputException("nested deeper than the limit of " + MAX_DEPTH);
      }
      if (Math.max(packageName.length(), view.className().length()) > MAX_NAME_LENGTH) {
        throw new BadInputException(
            "a class or package name is longer than the limit of " + MAX_NAME_LENGTH);
      }
      if (parent != null) {
        parent.adopt(node);
      }
      nodes.add(node);
      return node.position();
    }

    public Screen build() {
      if (nodes.isEmpty()) {
        throw new BadInputException("the screen has no nodes");
      }
      built = true;
      return new Screen(versionCode, nodes);
    }
  }
}

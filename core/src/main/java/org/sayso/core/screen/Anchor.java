package org.sayso.core.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.List;
import org.sayso.core.io.Bytes;

/**
 * What a taught phrase holds on to. The hash alone would not do: a list's second row hashes the
 * same whether it shows Mum or the boss, and so does the bin icon inside it.
 *
 * @param context a digest of the words that tell such elements apart: the title of a container and
 *     the title of the row around the element. Empty when there are none.
 */
public record Anchor(String hash, String context) implements Comparable<Anchor> {
  private static final int CONTEXT_DIGITS = 8;
  private static final Comparator<Anchor> ORDER =
      Comparator.comparing(Anchor::hash).thenComparing(Anchor::context);

  public static Anchor of(Screen screen, Node node) {
    return new Anchor(screen.hash(node), contextOf(node));
  }

  private static String contextOf(Node node) {
    String own = node.view().ownLabel();

    String inside = node.title().equals(own) ? "" : node.title();
    String around = node.rowTitle().equals(node.title()) ? "" : node.rowTitle();
    if (inside.isEmpty() && around.isEmpty()) {
      return "";
    }
    return Bytes.sha256((inside + "\n" + around).getBytes(UTF_8), CONTEXT_DIGITS);
  }

  /** The nodes of {@code screen} that this anchor names. */
  public List<Node> findOn(Screen screen) {
    return screen.nodes().stream()
        .filter(node -> screen.hash(node).equals(hash) && contextOf(node).equals(context))
        .collect(toList());
  }

  @Override
  public int compareTo(Anchor other) {
    return ORDER.compare(this, other);
  }
}

package org.sayso.fleet.screen;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Folding;

/** Names an element within one screen and version, whatever its count, value or place in a list. */
public final class ElementIdentity {
  /** "Inbox (3)" is "Inbox", while "Room 3" is not "Room 4". */
  private static final Pattern COUNT = Pattern.compile("[(\\[（]\\d{1,6}\\+?[)\\]）]");

  private ElementIdentity() {}

  /** For each node. Nodes that only their position tells apart go by their hashes. */
  public static List<String> of(Screen screen) {
    List<String> paths = LayoutKeys.pathsOf(screen);
    List<String> names = new ArrayList<>();
    for (Node node : screen.nodes()) {
      Node row = node.row();
      String rowName = row == null ? "" : nameOf(row);
      names.add(String.join("\n", paths.get(node.position()), nameOf(node), rowName));
    }
    Multiset<String> uses = HashMultiset.create(names);
    return IntStream.range(0, names.size())
        .mapToObj(
            node -> uses.count(names.get(node)) == 1 ? names.get(node) : screen.hashes().get(node))
        .toList();
  }

  /** The node's title, folded and without a count. */
  public static String nameOf(Node node) {
    String title = COUNT.matcher(node.title()).replaceAll("");
    String folded = Folding.fold(title);
    return folded.isEmpty() ? title.strip() : folded;
  }
}

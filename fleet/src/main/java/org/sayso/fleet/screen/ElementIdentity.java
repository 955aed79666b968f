package org.sayso.fleet.screen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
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
    Map<String, Integer> uses = new HashMap<>();
    for (Node node : screen.nodes()) {
      Node row = node.row();
      String name =
          String.join(
              "\n", paths.get(node.position()), nameOf(node), row == null ? "" : nameOf(row));
      names.add(name);
      uses.merge(name, 1, Integer::sum);
    }
    return screen.nodes().stream()
        .map(
            node -> {
              String name = names.get(node.position());
              return uses.getOrDefault(name, 0) == 1 ? name : screen.hash(node);
            })
        .toList();
  }

  /** The node's title, folded and without a count. */
  public static String nameOf(Node node) {
    String title = COUNT.matcher(node.title()).replaceAll("");
    String folded = Folding.fold(title);
    return folded.isEmpty() ? title.strip() : folded;
  }
}

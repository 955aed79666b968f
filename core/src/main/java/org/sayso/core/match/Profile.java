package org.sayso.core.match;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;

/** What the matcher compares about one node, worked out once. */
final class Profile {
  enum Kind {
    FIELD,
    TOGGLE,
    CONTROL,
    TEXT,
    PICTURE,
    CONTAINER
  }

  final Node node;
  final Kind kind;

  /** The words of the node's title. */
  final List<String> words;

  /** The words of the title of the list row around the node, unless that is its own title. */
  final List<String> rowWords;

  final String id;
  final List<String> idWords;

  /** The app chose the id and uses it once. {@code android:id/button1} is any dialog's button. */
  final boolean idIsTelling;

  final Set<String> risks;

  // As fractions of the window, so that screen sizes don't matter.
  final double x;
  final double y;
  final double width;
  final double height;

  private Profile(Node node, Bounds screen, Map<String, Integer> idCounts, RiskyWords riskyWords) {
    View view = node.view();
    Node row = node.row();
    this.node = node;
    kind = kindOf(node);
    words = Folding.words(view.isEditable() && !view.hint().isEmpty() ? view.hint() : node.title());
    rowWords =
        row == null || row.title().equals(node.title()) ? List.of() : Folding.words(row.title());
    id = view.idName();
    idWords = Folding.idWords(id);
    idIsTelling =
        !id.isEmpty()
            && idCounts.getOrDefault(id, 0) == 1
            && !view.resourceId().startsWith("android:");
    risks = kind == Kind.CONTAINER ? Set.of() : riskyWords.risksOf(node);
    double across = Math.max(1, screen.width());
    double down = Math.max(1, screen.height());
    x = (node.bounds().centerX() - screen.left()) / across;
    y = (node.bounds().centerY() - screen.top()) / down;
    width = node.bounds().width() / across;
    height = node.bounds().height() / down;
  }

  static List<Profile> allOf(Screen screen, RiskyWords riskyWords) {
    Map<String, Integer> idCounts = new HashMap<>();
    screen.nodes().forEach(node -> idCounts.merge(node.view().idName(), 1, Integer::sum));
    Bounds bounds = screen.bounds();
    return screen.nodes().stream()
        .map(node -> new Profile(node, bounds, idCounts, riskyWords))
        .collect(toList());
  }

  private static Kind kindOf(Node node) {
    if (node.view().isEditable()) {
      return Kind.FIELD;
    }
    if (node.is(Trait.CHECKABLE)) {
      return Kind.TOGGLE;
    }
    if (node.is(Trait.CLICKABLE)) {
      return Kind.CONTROL;
    }
    if (node.view().hasLabel()) {
      return Kind.TEXT;
    }
    return node.children().isEmpty() ? Kind.PICTURE : Kind.CONTAINER;
  }

  /** Two nodes with no clue in common are never compared. */
  Set<String> clues() {
    Set<String> clues = new LinkedHashSet<>(words);
    clues.addAll(idWords);
    clues.add("#" + id);
    if (words.isEmpty()) {
      clues.add("<" + kind);
    }
    return clues;
  }
}

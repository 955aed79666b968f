package org.sayso.core.match;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;

/** What the matcher compares about one node, worked out once. */
final class NodeFeatures {
  /** Shrinkers hand out ids such as "a" or "b2x" afresh for each build. */
  private static final Pattern OBFUSCATED_ID =
      Pattern.compile("[a-zA-Z][a-zA-Z0-9_]?|[a-z](?=.*[0-9_])[a-z0-9_]{2}|(0x)?[0-9a-f]{8}|\\d+");

  /** Programmers' words for the kind of view, in any app's language. */
  private static final Pattern ID_NOISE =
      Pattern.compile("btn|button|icon|ic|iv|img|image|view|item|layout|container|holder|\\d+");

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
  final TermCounts counts;

  /**
   * Its text, hint and description, or the title of what is inside it. Empty if it has no words.
   */
  final List<ComparableLabel> names = new ArrayList<>();

  /** The title of the list row that the node is, or is in. */
  final @Nullable ComparableLabel rowTitle;

  /** It is in a row, and is neither that row nor its title. */
  final boolean isDetailOfRow;

  /** Empty for an obfuscated one, which says nothing about the next build. */
  final String id;

  final ComparableLabel idLabel;
  private final ComparableLabel idHead;
  final Set<String> risks;
  final RelativeBounds place;

  private NodeFeatures(Node node, Bounds screen, TermCounts counts, RiskyWords riskyWords) {
    View view = node.view();

    this.node = node;
    this.counts = counts;
    kind = kindOf(node);
    Stream.of(
            view.isEditable() && !view.hint().isEmpty() ? "" : view.text(),
            view.hint(),
            view.description(),
            view.hasLabel() ? "" : node.title())
        .filter(label -> !label.trim().isEmpty())
        .distinct()
        .forEach(label -> names.add(new ComparableLabel(label)));
    rowTitle = node.rowTitle().isEmpty() ? null : new ComparableLabel(node.rowTitle());
    isDetailOfRow = rowTitle != null && !node.rowTitle().equals(node.title());
    id =
        OBFUSCATED_ID.matcher(view.idName()).matches() && !view.idName().matches("ok|up|no|go")
            ? ""
            : view.idName();
    List<String> idWords = new ArrayList<>(Folding.idWords(id));
    idLabel = new ComparableLabel(String.join(" ", idWords));
    idWords.removeIf(word -> ID_NOISE.matcher(word).matches());
    idHead = new ComparableLabel(idWords.isEmpty() ? "" : idWords.get(idWords.size() - 1));
    risks = kind == Kind.CONTAINER ? Set.of() : riskyWords.risksOf(node);
    place = RelativeBounds.of(node.bounds(), screen);
  }

  static List<NodeFeatures> allOf(Screen screen, RiskyWords riskyWords) {
    var counts = new TermCounts();
    Bounds bounds = screen.bounds();
    List<NodeFeatures> all =
        screen.nodes().stream()
            .map(node -> new NodeFeatures(node, bounds, counts, riskyWords))
            .collect(toList());
    all.forEach(counts::add);
    return all;
  }

  private static Kind kindOf(Node node) {
    if (node.view().isEditable()) {
      return Kind.FIELD;
    }
    if (node.is(Trait.CHECKABLE)) {
      return Kind.TOGGLE;
    }
    // A clickable list only passes taps on to its rows, and is not called by the first of them.
    if (node.is(Trait.CLICKABLE) && !node.isList()) {
      return Kind.CONTROL;
    }
    if (node.view().hasLabel()) {
      return Kind.TEXT;
    }
    return node.children().isEmpty() ? Kind.PICTURE : Kind.CONTAINER;
  }

  /** The app chose the id and uses it once. {@code android:id/button1} is any dialog's button. */
  boolean hasUniqueId() {
    return !id.isEmpty() && counts.hasOneId(id) && !node.view().hasPlatformId();
  }

  /** Whether the id names this label. Its last word tells what it is, the others only where. */
  boolean idSpells(ComparableLabel label) {
    return (!label.purpose.isEmpty() && label.purpose.equals(idHead.purpose))
        || (!Collections.disjoint(label.stems, idHead.stems)
            && idLabel.stems.containsAll(label.stems));
  }

  /** Two nodes with no key in common are compared only if they are beside the same landmark. */
  Set<String> indexKeys() {
    Set<String> indexKeys = new LinkedHashSet<>(idLabel.stems);
    for (ComparableLabel name : names) {
      indexKeys.addAll(name.stems);
      Collections.addAll(indexKeys, name.key, name.template, name.purpose);
    }
    Collections.addAll(indexKeys, id, idHead.purpose);
    indexKeys.remove("");
    return indexKeys;
  }
}

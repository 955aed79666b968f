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
final class Profile {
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
  final Census census;

  /**
   * Its text, hint and description, or the title of what is inside it. Empty if it has no words.
   */
  final List<Wording> names = new ArrayList<>();

  /** The title of the list row that the node is, or is in. */
  final @Nullable Wording rowTitle;

  /** It is in a row, and is neither that row nor its title. */
  final boolean isDetailOfRow;

  /** Empty for an obfuscated one, which says nothing about the next build. */
  final String id;

  final Wording idWording;
  private final Wording idHead;
  final Set<String> risks;
  final Place place;

  private Profile(Node node, Bounds screen, Census census, RiskyWords riskyWords) {
    View view = node.view();
    Node row = node.row();
    this.node = node;
    this.census = census;
    kind = kindOf(node);
    Stream.of(
            view.isEditable() && !view.hint().isEmpty() ? "" : view.text(),
            view.hint(),
            view.description(),
            view.hasLabel() ? "" : node.title())
        .filter(label -> !label.trim().isEmpty())
        .distinct()
        .forEach(label -> names.add(new Wording(label)));
    rowTitle = row == null || row.title().isEmpty() ? null : new Wording(row.title());
    isDetailOfRow = row != null && rowTitle != null && !row.title().equals(node.title());
    id =
        OBFUSCATED_ID.matcher(view.idName()).matches() && !view.idName().matches("ok|up|no|go")
            ? ""
            : view.idName();
    List<String> idWords = new ArrayList<>(Folding.idWords(id));
    idWording = new Wording(String.join(" ", idWords));
    idWords.removeIf(word -> ID_NOISE.matcher(word).matches());
    idHead = new Wording(idWords.isEmpty() ? "" : idWords.get(idWords.size() - 1));
    risks = kind == Kind.CONTAINER ? Set.of() : riskyWords.risksOf(node);
    place = Place.of(node.bounds(), screen);
  }

  static List<Profile> allOf(Screen screen, RiskyWords riskyWords) {
    var census = new Census();
    Bounds bounds = screen.bounds();
    List<Profile> all =
        screen.nodes().stream()
            .map(node -> new Profile(node, bounds, census, riskyWords))
            .collect(toList());
    all.forEach(census::add);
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
    boolean holdsRows =
        !node.children().isEmpty() && node.children().get(0).equals(node.children().get(0).row());
    if (node.is(Trait.CLICKABLE) && !holdsRows) {
      return Kind.CONTROL;
    }
    if (node.view().hasLabel()) {
      return Kind.TEXT;
    }
    return node.children().isEmpty() ? Kind.PICTURE : Kind.CONTAINER;
  }

  /** The app chose the id and uses it once. {@code android:id/button1} is any dialog's button. */
  boolean idIsTelling() {
    return !id.isEmpty() && census.hasOneId(id) && !node.view().resourceId().startsWith("android:");
  }

  /** Whether the id names this label. Its last word tells what it is, the others only where. */
  boolean isIdFor(Wording label) {
    return (!label.purpose.isEmpty() && label.purpose.equals(idHead.purpose))
        || (!Collections.disjoint(label.stems, idHead.stems)
            && idWording.stems.containsAll(label.stems));
  }

  /** Two nodes with no clue in common are compared only if they are in the same surroundings. */
  Set<String> clues() {
    Set<String> clues = new LinkedHashSet<>(idWording.stems);
    for (Wording name : names) {
      clues.addAll(name.stems);
      Collections.addAll(clues, name.key, name.template, name.purpose);
    }
    Collections.addAll(clues, id, idHead.purpose);
    clues.remove("");
    return clues;
  }
}

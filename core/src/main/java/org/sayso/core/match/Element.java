package org.sayso.core.match;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;

/**
 * What a user takes for one thing: a control with the words and pictures on it, or a text or
 * picture outside any control. Toolkits build the same element from different nodes, so elements
 * are what is matched. Two are equal only if they are the same object.
 */
public final class Element {
  /** Shrinkers hand out ids such as "a" or "b2x" afresh for each build. */
  private static final Pattern OBFUSCATED_ID =
      Pattern.compile(
          "(?!ok$|up$|no$|go$)"
              + "([a-zA-Z][a-zA-Z0-9_]?|[a-z](?=.*[0-9_])[a-z0-9_]{2}|(0x)?[0-9a-f]{8}|\\d+)");

  /** Programmers' words for the kind of view, in any app's language. */
  private static final Pattern ID_NOISE =
      Pattern.compile(
          "btn|but|button|icon|ic|iv|ib|img|image|view|item|layout|ll|rl|container|holder|action"
              + "|tv|txt|text|label|et|pref|menu|nav");

  /** Before Android 11, a switch's text ended in its state. */
  private static final Pattern SWITCH_STATE = Pattern.compile("(^|\\s)(ON|OFF)$");

  /** What merely scrolls has rows too, but they may be the sections of a page. */
  static final Set<Role> LISTS = Sets.immutableEnumSet(Role.LIST, Role.GRID, Role.RECYCLER);

  /** A description of more pieces is a sentence or a list. */
  private static final int MAX_PIECES = 4;

  enum Kind {
    FIELD,
    TOGGLE,
    SLIDER,
    CONTROL,
    TEXT,
    PICTURE
  }

  final Node node;

  /** The node and those inside it that belong to no other element, in document order. */
  final List<Node> parts;

  final Node title;
  final ScreenElements screen;

  /** Its place among its screen's elements. */
  final int index;

  final Kind kind;

  /** The text, hint and description of its title. Empty if it has no words. */
  final List<ComparableLabel> names = new ArrayList<>();

  /** The other words on it, such as a summary or a value. */
  final List<ComparableLabel> details = new ArrayList<>();

  /** Its node's id. Empty for an obfuscated one, which says nothing about the next build. */
  final String id;

  /** The ids that the app gave its parts and nothing else on the screen. */
  final Set<String> uniqueIds = new LinkedHashSet<>();

  /** The words of its ids. */
  final ComparableLabel idLabel;

  final RelativeBounds place;

  Element(List<Node> parts, ScreenElements screen, int index) {
    this.parts = parts;
    this.screen = screen;
    this.index = index;
    node = parts.get(0);
    title = titleOf(parts);
    kind = kindOf(parts);
    parts.forEach(this::addWordsOf);
    id = idOf(node);
    parts.stream().filter(screen::hasUniqueId).forEach(part -> uniqueIds.add(idOf(part)));
    idLabel =
        new ComparableLabel(
            (uniqueIds.isEmpty() ? Stream.of(id) : uniqueIds.stream())
                .flatMap(name -> Folding.idWords(name).stream())
                .filter(word -> !ID_NOISE.matcher(word).matches())
                .collect(joining(" ")));
    place = RelativeBounds.of(node.bounds(), screen.bounds);
  }

  static String idOf(Node node) {
    String id = node.view().idName();
    return OBFUSCATED_ID.matcher(id).matches() ? "" : id;
  }

  private static Kind kindOf(List<Node> parts) {
    Node node = parts.get(0);
    if (node.view().isEditable()) {
      return Kind.FIELD;
    }
    if (node.role().isSlider()) {
      return Kind.SLIDER;
    }
    if (parts.stream().anyMatch(Node::isToggle)) {
      return Kind.TOGGLE;
    }
    if (node.view().hasLabel()) {
      return node.control() == null ? Kind.TEXT : Kind.CONTROL;
    }
    return node.takesTaps() ? Kind.CONTROL : Kind.PICTURE;
  }

  /** The part that names it. A row goes by its title, and not by its avatar. */
  private static Node titleOf(List<Node> parts) {
    Node node = parts.get(0);
    List<Node> labelled = parts.stream().filter(part -> part.view().hasLabel()).collect(toList());
    return node.view().hasLabel() || labelled.isEmpty()
        ? node
        : labelled.stream()
            .filter(part -> part.view().text().equals(node.title()))
            .findFirst()
            .orElse(labelled.get(0));
  }

  private void addWordsOf(Node part) {
    View view = part.view();
    String text = view.isEditable() && !view.hint().isEmpty() ? "" : view.text();
    if (part.is(Trait.CHECKABLE)) {
      text = SWITCH_STATE.matcher(text).replaceFirst("");
    }
    for (String label : new LinkedHashSet<>(List.of(text, view.description(), view.hint()))) {
      // Compose and Flutter merge a row's texts into one, a line each.
      List<String> lines = Splitter.on('\n').trimResults().omitEmptyStrings().splitToList(label);
      for (int line = 0; line < lines.size(); line++) {
        (part == title && line == 0 ? names : details).add(new ComparableLabel(lines.get(line)));
      }
    }
    // Descriptions are joined with commas, as in "Inbox, Navigate up".
    List<String> pieces = Splitter.on(", ").limit(MAX_PIECES).splitToList(view.description());
    if (pieces.size() > 1) {
      pieces.forEach(piece -> details.add(new ComparableLabel(piece)));
    }
  }

  /** The control, or the text or picture. */
  public Node node() {
    return node;
  }

  public boolean isControl() {
    return kind != Kind.TEXT && kind != Kind.PICTURE;
  }

  /** Whether it is the same for everybody, and no part of a contact's row, say. */
  public boolean standsAlone() {
    return !screen.belongsToCaption(this);
  }

  /** Its labels, ids, words and purposes. Elements that share none have only place in common. */
  public Set<String> keys() {
    Set<String> keys = new LinkedHashSet<>(uniqueIds);
    for (ComparableLabel label : Iterables.concat(names, List.of(idLabel))) {
      keys.addAll(label.stems);
      keys.addAll(label.purposes);
    }
    Iterables.concat(names, details).forEach(label -> keys.add("showing " + label.key));
    return keys;
  }

  boolean isNamed() {
    return !names.isEmpty();
  }

  /** Its first name's key, or an empty string. */
  public String name() {
    return isNamed() ? names.get(0).key : "";
  }

  boolean hasName(String key) {
    return names.stream().anyMatch(name -> name.key.equals(key));
  }

  public boolean sharesNameWith(Element other) {
    return names.stream().anyMatch(name -> other.hasName(name.key));
  }

  boolean sharesUniqueIdWith(Element other) {
    return !Collections.disjoint(uniqueIds, other.uniqueIds);
  }

  /** Whether its words may be a value, which changes without any update. */
  boolean showsValue() {
    return isNamed()
        && ((kind == Kind.FIELD && node.view().hint().isEmpty())
            || node.role() == Role.DROPDOWN
            || names.get(0).hasNumbers());
  }

  /** Whether it is all of a list's row or a part of one. */
  boolean isInList() {
    Node row = node.row();
    return row != null && LISTS.contains(requireNonNull(row.parent()).role());
  }
}

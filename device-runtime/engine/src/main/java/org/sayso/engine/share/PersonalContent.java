package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;

/**
 * Which nodes of a screen show the user's own things. A list is taken for messages or contacts
 * unless something says that it is a menu, since a whole group of people sees the same such rows.
 */
final class PersonalContent {
  private static final Set<String> NAME_IDS =
      words("contact sender recipient participant member friend author username");

  private static final Set<String> OTHER_PERSONAL_IDS =
      words(
          "message messages msg chat chats conversation conversations thread contacts recipients"
              + " participants members friends avatar subject snippet balance otp");

  private static final Set<String> MENU_IDS =
      words("setting settings preference preferences pref prefs menu drawer");

  /** Android's own preference rows. */
  private static final Set<String> MENU_RESOURCES =
      Set.of("android:id/widget_frame", "android:id/summary", "android:id/list_container");

  /** For screens without ids, as in Compose. */
  private static final Set<String> SETTINGS_HEADINGS =
      words(
          "settings preferences einstellungen paramètres réglages ajustes configuración"
              + " impostazioni configurações definições instellingen ustawienia ayarlar настройки"
              + " 设置 設定 설정");

  private final Screen screen;
  private final Set<Node> inContent = new HashSet<>();
  private final boolean conversation;
  private final boolean asksForPassword;

  PersonalContent(Screen screen) {
    this.screen = screen;
    Set<Node> lists = new HashSet<>();
    List<Node> fields = new ArrayList<>();
    for (Node node : screen.nodes()) {
      if (isList(node)) {
        lists.add(node);
      }
      if (node.view().isEditable()) {
        fields.add(node);
      }
    }
    boolean settings = hasSettingsHeading(lists);
    boolean transcriptFound = false;
    for (Node node : screen.nodes()) {
      boolean transcript = (lists.contains(node) || scrolls(node)) && liesAboveAny(node, fields);
      transcriptFound |= transcript;
      if (transcript || (lists.contains(node) && !isMenu(node, settings))) {
        node.children().forEach(child -> inContent.addAll(subtree(child)));
      }
    }
    conversation = transcriptFound;
    asksForPassword = screen.nodes().stream().anyMatch(node -> node.is(Trait.PASSWORD));
  }

  boolean includes(Node node) {
    if (node.is(Trait.PASSWORD) || inContent.contains(node)) {
      return true;
    }
    // A conversation's heading names its people, and a password may be echoed where we can't tell.
    return !isControl(node)
        && (conversation || asksForPassword || (!node.view().isEditable() && hasPersonalId(node)));
  }

  /** The names of people and groups, which the app repeats in other places: "Call Ann". */
  List<String> names() {
    return screen.nodes().stream()
        .filter(node -> (conversation && !inContent.contains(node)) || hasId(node, NAME_IDS))
        .filter(node -> !isControl(node) && !node.view().isEditable() && !hasId(node, MENU_IDS))
        .map(node -> node.view().text())
        .collect(toList());
  }

  /** A clickable text view may be a name; a button or an icon is the app's. */
  private static boolean isControl(Node node) {
    View view = node.view();
    return node.is(Trait.CLICKABLE)
        && !view.isEditable()
        && (view.text().isEmpty() || !view.className().endsWith("TextView"));
  }

  /** Also a plain layout that the app fills with copies of one row. */
  private static boolean isList(Node node) {
    if (hasId(node, Set.of("pager"))) {
      // Its children are tabs, though an obfuscated class name hides that.
      return false;
    }
    Set<String> ids = new HashSet<>();
    for (Node child : node.children()) {
      String id = child.view().resourceId();
      if (child.equals(child.row()) || (!id.isEmpty() && !ids.add(id))) {
        return true;
      }
    }
    return false;
  }

  private static boolean scrolls(Node node) {
    return node.is(Trait.SCROLLABLE) || node.view().className().endsWith("ScrollView");
  }

  private static boolean liesAboveAny(Node list, List<Node> fields) {
    return fields.stream()
        .anyMatch(field -> !field.isWithin(list) && field.bounds().top() > list.bounds().centerY());
  }

  private boolean isMenu(Node list, boolean onSettingsScreen) {
    List<Node> nodes = subtree(list);
    if (nodes.stream().anyMatch(PersonalContent::hasPersonalId)) {
      return false;
    }
    return onSettingsScreen
        || hasId(list, MENU_IDS)
        || list.view().className().contains("Menu")
        || list.closest(node -> MENU_RESOURCES.contains(node.view().resourceId())) != null
        || nodes.stream().anyMatch(PersonalContent::marksAMenu)
        || mixesSwitchesWithOtherRows(list)
        || isOverflowMenu(list);
  }

  /** With a switch in every row, it could as well be a list of people to allow or mute. */
  private static boolean mixesSwitchesWithOtherRows(Node list) {
    long withSwitch =
        list.children().stream()
            .filter(
                row ->
                    subtree(row).stream()
                        .anyMatch(node -> node.view().simpleClassName().startsWith("Switch")))
            .count();
    return withSwitch > 0 && withSwitch < list.children().size();
  }

  /** A popup that holds nothing but a nameless list of titles. */
  private boolean isOverflowMenu(Node list) {
    return list.view().resourceId().isEmpty()
        && list.view().className().endsWith("ListView")
        && screen.nodes().stream()
            .filter(node -> node.view().hasLabel())
            .allMatch(node -> node.isWithin(list) && node.view().idName().equals("title"));
  }

  /** {@code contact_name} is one, and {@code settings_sort_contacts} is not. */
  private static boolean hasPersonalId(Node node) {
    return (hasId(node, NAME_IDS) || hasId(node, OTHER_PERSONAL_IDS)) && !hasId(node, MENU_IDS);
  }

  private static boolean marksAMenu(Node node) {
    View view = node.view();
    return MENU_RESOURCES.contains(view.resourceId())
        || view.idName().equals("design_menu_item_text");
  }

  private boolean hasSettingsHeading(Set<Node> lists) {
    return screen.nodes().stream()
        .filter(node -> !node.is(Trait.CLICKABLE) && !node.view().text().isEmpty())
        .findFirst()
        .filter(first -> first.closest(lists::contains) == null)
        .filter(first -> SETTINGS_HEADINGS.contains(Folding.fold(first.view().text())))
        .isPresent();
  }

  private static boolean hasId(Node node, Set<String> words) {
    return !Collections.disjoint(Folding.idWords(node.view().idName()), words);
  }

  private static List<Node> subtree(Node root) {
    List<Node> nodes = new ArrayList<>(List.of(root));
    for (int i = 0; i < nodes.size(); i++) {
      nodes.addAll(nodes.get(i).children());
    }
    return nodes;
  }

  private static Set<String> words(String words) {
    return Set.copyOf(Folding.words(words));
  }
}

package org.sayso.engine.share;

import java.util.HashSet;
import java.util.Set;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Region;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Folding;

/**
 * The parts of a screen that show the user's own things: web pages, views whose id says so, and
 * every list that is not plainly a menu. Which of the app's words stand in those is private.
 */
final class UserContent {
  /** Ids are in English, whatever the user's language. */
  private static final Set<String> PERSONAL_IDS =
      words(
          "contact sender recipient participant member friend author username avatar message msg"
              + " chat conversation thread subject snippet suggestion balance otp password");

  private static final Set<String> MENU_IDS =
      words("setting settings preference preferences pref prefs menu drawer");

  /** For screens without ids, as in Compose. In another language, their rows stay behind. */
  private static final Set<String> SETTINGS_HEADINGS =
      words(
          "settings preferences einstellungen paramètres réglages ajustes configuración"
              + " impostazioni configurações definições instellingen ustawienia ayarlar настройки"
              + " 设置 設定 설정");

  private final Screen screen;
  private final Set<Node> lists = new HashSet<>();
  private final Set<Node> pageParts = new HashSet<>();
  private final Set<Node> inPersonalView = new HashSet<>();

  private UserContent(Screen screen) {
    this.screen = screen;
    for (Node node : screen.nodes()) {
      if (ContentRows.mayBeAList(node)) {
        lists.add(node);
      } else if (ContentRows.holdsRows(node)) {
        pageParts.add(node);
      }
      if (hasPersonalId(node) || inPersonalView.contains(node.parent())) {
        inPersonalView.add(node);
      }
    }
  }

  static Set<Node> on(Screen screen) {
    return new UserContent(screen).nodes();
  }

  private Set<Node> nodes() {
    boolean settings = hasSettingsHeading();
    Set<Node> content = new HashSet<>();
    for (Node node : screen.nodes()) {
      if (content.contains(node)
          || node.role() == Role.WEB_VIEW
          || (holdsRows(node) && !isMenu(node, settings))) {
        content.addAll(node.children());
      }
    }
    // A contact's card still has the app's own buttons, and a chat its field.
    inPersonalView.stream()
        .filter(node -> node.role() != Role.FIELD)
        .filter(node -> node.role() != Role.BUTTON || hasPersonalId(node))
        .forEach(content::add);
    return content;
  }

  private boolean holdsRows(Node node) {
    return lists.contains(node)
        || (pageParts.contains(node) && !ContentRows.isPartOfARow(node, lists, pageParts));
  }

  private boolean isMenu(Node list, boolean onSettingsScreen) {
    if (list.subtree().anyMatch(UserContent::hasPersonalId)) {
      return false;
    }
    return onSettingsScreen
        || list.hasIdWord(MENU_IDS)
        || (!lists.contains(list) && isInScrollingMenu(list))
        || Region.MENU.is(list)
        || Region.PREFERENCE.contains(list)
        || list.subtree()
            .anyMatch(node -> Region.PREFERENCE.is(node) || Region.DRAWER_ENTRY.is(node))
        || mixesSwitchesWithOtherRows(list)
        || isOverflowMenu(list);
  }

  private static boolean isInScrollingMenu(Node node) {
    Node scroller = node.closest(ContentRows::mayScroll);
    return scroller != null && scroller.hasIdWord(MENU_IDS);
  }

  /** With a switch in every row, it could as well be a list of people to allow or mute. */
  private static boolean mixesSwitchesWithOtherRows(Node list) {
    long withSwitch =
        list.children().stream()
            .filter(row -> row.subtree().anyMatch(node -> node.role() == Role.SWITCH))
            .count();
    return withSwitch > 0 && withSwitch < list.children().size();
  }

  /** A popup that holds nothing but a nameless list of titles. */
  private boolean isOverflowMenu(Node list) {
    return list.view().resourceId().isEmpty()
        && list.role() == Role.LIST
        && screen.nodes().stream()
            .filter(node -> node.view().hasLabel())
            .allMatch(node -> node.isWithin(list) && node.view().idName().equals("title"));
  }

  /**
   * {@code contact_name} is one, and {@code settings_sort_contacts} is not. A control's id starts
   * with what it shows, as {@code contact_photo} does, or with what it does, as {@code
   * add_contact}.
   */
  private static boolean hasPersonalId(Node node) {
    if (node.hasIdWord(MENU_IDS)) {
      return false;
    }
    return (node.takesTaps() && node.role() != Role.TEXT)
        ? node.idWords().stream().limit(1).anyMatch(PERSONAL_IDS::contains)
        : node.idWords().stream()
            .map(word -> word.endsWith("s") ? word.substring(0, word.length() - 1) : word)
            .anyMatch(PERSONAL_IDS::contains);
  }

  /** A page may hold its own heading, but a row that reads "Settings" is none. */
  private boolean hasSettingsHeading() {
    return screen.nodes().stream()
        .filter(node -> !node.is(Trait.CLICKABLE) && !node.view().text().isEmpty())
        .findFirst()
        .filter(first -> first.closest(lists::contains) == null)
        .filter(first -> !ContentRows.isPartOfARow(first, lists, pageParts))
        .filter(first -> SETTINGS_HEADINGS.contains(Folding.fold(first.view().text())))
        .isPresent();
  }

  private static Set<String> words(String words) {
    return Set.copyOf(Folding.words(words));
  }
}

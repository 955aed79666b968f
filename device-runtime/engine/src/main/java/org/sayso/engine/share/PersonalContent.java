package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Region;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Folding;

/**
 * Which nodes of a screen show the user's own things. A list is taken for messages or contacts
 * unless something says that it is a menu, since a whole group of people sees the same such rows.
 */
final class PersonalContent {
  private static final Set<String> NAME_IDS =
      words("contact sender recipient participant member friend author username avatar");

  private static final Set<String> OTHER_PERSONAL_IDS =
      words(
          "message messages msg chat chats conversation conversations thread contacts recipients"
              + " participants members friends subject snippet balance otp");

  /** {@code add_contact} does something to a contact, where {@code contact_photo} shows one. */
  private static final Set<String> ACTION_IDS =
      words(
          "add new create compose send attach call edit change delete remove clear toggle search"
              + " share save cancel close back more tab nav navigation action fab");

  private static final Pattern PORTRAIT =
      Pattern.compile(
          "(?i:photo|picture|avatar|image) (?:of|for) \\S|\\S['’]s (?i:profile|photo|picture|avatar)");

  private static final Set<String> MENU_IDS =
      words("setting settings preference preferences pref prefs menu drawer");

  /** For screens without ids, as in Compose. */
  private static final Set<String> SETTINGS_HEADINGS =
      words(
          "settings preferences einstellungen paramètres réglages ajustes configuración"
              + " impostazioni configurações definições instellingen ustawienia ayarlar настройки"
              + " 设置 設定 설정");

  /** Up to three words, with no comma and no name after the first: "Attach a file", "SEND". */
  private static final Pattern COMMAND =
      Pattern.compile("[^\\s,:]+(?: (?:[^\\s,:\\p{Lu}]+|\\p{Lu}+)){0,2}");

  private final Screen screen;
  private final Set<Node> inContent = new HashSet<>();
  private final Set<Node> inPersonalView = new HashSet<>();
  private final boolean conversation;
  private final boolean asksForPassword;

  PersonalContent(Screen screen) {
    this.screen = screen;
    Set<Node> lists = new HashSet<>();
    Set<Node> pageParts = new HashSet<>();
    List<Node> fields = new ArrayList<>();
    for (Node node : screen.nodes()) {
      if (ContentRows.mayBeAList(node)) {
        lists.add(node);
      } else if (node.role() == Role.WEB_VIEW || ContentRows.holdsRows(node)) {
        pageParts.add(node);
      }
      if (node.view().isEditable()) {
        fields.add(node);
      }
      if (hasPersonalId(node) || inPersonalView.contains(node.parent())) {
        inPersonalView.add(node);
      }
    }
    boolean settings = hasSettingsHeading(lists, pageParts);
    boolean transcriptFound = false;
    for (Node node : screen.nodes()) {
      boolean transcript =
          (lists.contains(node) || ContentRows.mayScroll(node)) && liesAboveAny(node, fields);
      transcriptFound |= transcript;
      boolean rows =
          lists.contains(node)
              || (pageParts.contains(node) && !ContentRows.isPartOfARow(node, lists, pageParts));
      if (transcript || (rows && !isMenu(node, settings))) {
        node.children().forEach(child -> child.subtree().forEach(inContent::add));
      }
    }
    conversation = transcriptFound;
    asksForPassword = screen.asksForPassword();
  }

  boolean includes(Node node) {
    if (node.is(Trait.PASSWORD)
        || inContent.contains(node)
        || PORTRAIT.matcher(node.view().description()).find()) {
      return true;
    }
    // A conversation's heading names its people, and a password may be echoed where we can't tell.
    if (node.view().isEditable()) {
      return conversation || asksForPassword;
    }
    if (!isButtonOrIcon(node)) {
      return conversation || asksForPassword || inPersonalView.contains(node);
    }
    return (hasPersonalId(node) && !node.hasIdWord(ACTION_IDS))
        || ((conversation || inPersonalView.contains(node)) && !isPlainCommand(node));
  }

  /**
   * What stands around a conversation, and so may name it. The app repeats that in other places.
   */
  List<String> headings() {
    return screen.nodes().stream()
        .filter(node -> conversation && !inContent.contains(node) && mayHoldAName(node))
        .flatMap(
            node ->
                Stream.of(
                    isButtonOrIcon(node) ? "" : node.view().text(),
                    // A description with nothing inside it is an icon's.
                    node.children().isEmpty() ? "" : node.view().description()))
        .collect(toList());
  }

  /** The names of contacts and senders, which the app repeats too: "Call Ann". */
  List<String> people() {
    return screen.nodes().stream()
        .filter(node -> node.hasIdWord(NAME_IDS) && mayHoldAName(node))
        .filter(node -> !isButtonOrIcon(node) || !node.hasIdWord(ACTION_IDS))
        .flatMap(node -> Stream.of(node.view().text(), node.view().description()))
        .collect(toList());
  }

  /** A clickable text may be a name, so it doesn't count. */
  static boolean isButtonOrIcon(Node node) {
    boolean text = node.role() == Role.TEXT || node.role() == Role.CHECKED_TEXT;
    return node.is(Trait.CLICKABLE)
        && node.role() != Role.FIELD
        && (!text || node.view().text().isEmpty());
  }

  /** The stricter test, for places where a header, a chip or a suggested reply is tappable too. */
  private static boolean isPlainCommand(Node node) {
    return node.children().isEmpty()
        && node.role() != Role.LAYOUT
        && node.role() != Role.CHIP
        && Stream.of(node.view().text(), node.view().description())
            .allMatch(label -> label.isEmpty() || COMMAND.matcher(label.trim()).matches());
  }

  private static boolean mayHoldAName(Node node) {
    return !node.view().isEditable() && !node.hasIdWord(MENU_IDS);
  }

  private static boolean liesAboveAny(Node list, List<Node> fields) {
    return fields.stream()
        .anyMatch(field -> !field.isWithin(list) && field.bounds().top() > list.bounds().centerY());
  }

  private boolean isMenu(Node list, boolean onSettingsScreen) {
    if (list.subtree().anyMatch(PersonalContent::hasPersonalId)) {
      return false;
    }
    return onSettingsScreen
        || list.hasIdWord(MENU_IDS)
        || (!ContentRows.mayBeAList(list) && isInScrollingMenu(list))
        || Region.MENU.is(list)
        || Region.PREFERENCE.contains(list)
        || list.subtree()
            .anyMatch(node -> Region.PREFERENCE.is(node) || Region.DRAWER_ENTRY.is(node))
        || mixesSwitchesWithOtherRows(list.role() == Role.WEB_VIEW ? unwrapped(list) : list)
        || isOverflowMenu(list);
  }

  private static Node unwrapped(Node node) {
    return node.children().size() == 1 ? unwrapped(node.children().get(0)) : node;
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

  /** {@code contact_name} is one, and {@code settings_sort_contacts} is not. */
  private static boolean hasPersonalId(Node node) {
    return (node.hasIdWord(NAME_IDS) || node.hasIdWord(OTHER_PERSONAL_IDS))
        && !node.hasIdWord(MENU_IDS);
  }

  /** A page may hold its own heading, but a row that reads "Settings" is none. */
  private boolean hasSettingsHeading(Set<Node> lists, Set<Node> pageParts) {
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

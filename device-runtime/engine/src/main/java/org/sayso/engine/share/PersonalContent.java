package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;
import static org.sayso.engine.share.Layouts.hasId;
import static org.sayso.engine.share.Layouts.subtree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;
import org.sayso.engine.scene.Passwords;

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
  private final Set<Node> inPersonalView = new HashSet<>();
  private final boolean conversation;
  private final boolean asksForPassword;

  PersonalContent(Screen screen) {
    this.screen = screen;
    Set<Node> lists = new HashSet<>();
    Set<Node> pageParts = new HashSet<>();
    List<Node> fields = new ArrayList<>();
    for (Node node : screen.nodes()) {
      if (Layouts.isList(node)) {
        lists.add(node);
      } else if (Layouts.isWebPage(node) || Layouts.holdsRows(node)) {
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
          (lists.contains(node) || Layouts.scrolls(node)) && liesAboveAny(node, fields);
      transcriptFound |= transcript;
      boolean rows =
          lists.contains(node)
              || (pageParts.contains(node) && !Layouts.isPartOfARow(node, lists, pageParts));
      if (transcript || (rows && !isMenu(node, settings))) {
        node.children().forEach(child -> inContent.addAll(subtree(child)));
      }
    }
    conversation = transcriptFound;
    asksForPassword = Passwords.areAskedFor(screen);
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
    if (!Controls.isControl(node)) {
      return conversation || asksForPassword || inPersonalView.contains(node);
    }
    return (hasPersonalId(node) && !hasId(node, ACTION_IDS))
        || ((conversation || inPersonalView.contains(node)) && !Controls.isPlainCommand(node));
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
                    Controls.isControl(node) ? "" : node.view().text(),
                    // A description with nothing inside it is an icon's.
                    node.children().isEmpty() ? "" : node.view().description()))
        .collect(toList());
  }

  /** The names of contacts and senders, which the app repeats too: "Call Ann". */
  List<String> people() {
    return screen.nodes().stream()
        .filter(node -> hasId(node, NAME_IDS) && mayHoldAName(node))
        .filter(node -> !Controls.isControl(node) || !hasId(node, ACTION_IDS))
        .flatMap(node -> Stream.of(node.view().text(), node.view().description()))
        .collect(toList());
  }

  private static boolean mayHoldAName(Node node) {
    return !node.view().isEditable() && !hasId(node, MENU_IDS);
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
        || (!Layouts.isList(list) && isInScrollingMenu(list))
        || list.view().className().contains("Menu")
        || list.closest(node -> MENU_RESOURCES.contains(node.view().resourceId())) != null
        || nodes.stream().anyMatch(PersonalContent::marksAMenu)
        || mixesSwitchesWithOtherRows(Layouts.isWebPage(list) ? Layouts.unwrapped(list) : list)
        || isOverflowMenu(list);
  }

  private static boolean isInScrollingMenu(Node node) {
    Node scroller = node.closest(Layouts::scrolls);
    return scroller != null && hasId(scroller, MENU_IDS);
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

  /** A page may hold its own heading, but a row that reads "Settings" is none. */
  private boolean hasSettingsHeading(Set<Node> lists, Set<Node> pageParts) {
    return screen.nodes().stream()
        .filter(node -> !node.is(Trait.CLICKABLE) && !node.view().text().isEmpty())
        .findFirst()
        .filter(first -> first.closest(lists::contains) == null)
        .filter(first -> !Layouts.isPartOfARow(first, lists, pageParts))
        .filter(first -> SETTINGS_HEADINGS.contains(Folding.fold(first.view().text())))
        .isPresent();
  }

  private static Set<String> words(String words) {
    return Set.copyOf(Folding.words(words));
  }
}

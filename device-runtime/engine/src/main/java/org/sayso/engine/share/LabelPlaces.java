package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Folding;

/**
 * The places on a screen where a text is a label: the page's title, a control's name and a field's
 * hint. Anywhere else even a word that the app ships may be the user's own: a password, the message
 * "Yes", a diagnosis.
 */
final class LabelPlaces {
  /** A toolbar lies within this share of the screen's height, and so does a chat's one field. */
  private static final double EDGE_SHARE = 0.2;

  /** A switch that is less than this many times as wide as high has no room for a label. */
  private static final int BARE_SWITCH_WIDTH = 3;

  private final Bounds display;
  private final Set<String> typed;
  private final boolean asksForPassword;
  private final Set<Node> content;
  private final Set<Node> afterACaption = new HashSet<>();
  private final @Nullable Node title;

  /** The field in which a conversation's next message is written. */
  private final @Nullable Node composer;

  LabelPlaces(Screen screen) {
    display = screen.bounds();
    List<Node> fields = screen.nodes().stream().filter(LabelPlaces::isField).collect(toList());
    typed =
        fields.stream()
            .filter(LabelPlaces::isFilled)
            .map(field -> Folding.fold(field.view().text()))
            .collect(toSet());
    asksForPassword = screen.asksForPassword();
    content = UserContent.on(screen);
    composer =
        fields.stream().filter(field -> composes(field, fields, screen)).findFirst().orElse(null);
    String heading = screen.page().title();
    title =
        screen.page().nodes().stream()
            .filter(node -> !heading.isEmpty() && node.view().text().equals(heading))
            .findFirst()
            .orElse(null);
    screen.nodes().forEach(this::noteCaptionsIn);
  }

  /** Whether this text or description of the node is in a label's place. */
  boolean holdsLabel(Node node, String text) {
    if (isField(node)) {
      return !isFilled(node) && holdsHint(node, text);
    }
    if (!mayBeALabel(node, text)) {
      return false;
    }
    Node owner = node.closest(LabelPlaces::hasAName);
    boolean isName =
        owner != null && (node == owner || text.equals(owner.title())) && !isValue(owner, text);
    // Here the title and the rows may name the other person, or repeat what was typed.
    if (composer != null || !typed.isEmpty() || asksForPassword) {
      return owner != null && isName && isFixedButton(owner);
    }
    return node == title || isName;
  }

  boolean holdsHint(Node node, String hint) {
    return isField(node) ? mayBeALabel(node, hint) : holdsLabel(node, hint);
  }

  private boolean mayBeALabel(Node node, String text) {
    return !node.is(Trait.PASSWORD)
        && !content.contains(node)
        && !typed.contains(Folding.fold(text))
        && isAWord(text)
        && !Secrets.mayBeIn(text);
  }

  /** Apps ship single digits and letters, and a code may be spread over several views. */
  private static boolean isAWord(String text) {
    return text.codePoints().filter(Character::isLetter).count() > 1
        || text.codePoints().anyMatch(c -> Character.getType(c) == Character.OTHER_LETTER);
  }

  /** A control, a row of a menu, or the open tab, which alone among its tabs takes no tap. */
  private static boolean hasAName(Node node) {
    Node parent = node.parent();
    return node.takesTaps()
        || (parent != null && Set.of(Role.LIST, Role.RECYCLER).contains(parent.role()))
        || (parent != null
            && node.is(Trait.SELECTED)
            && parent.children().stream()
                .anyMatch(tab -> tab.takesTaps() && tab.role() == node.role()));
  }

  /** Whether the control shows what was chosen or entered, where others show their name. */
  private boolean isValue(Node control, String text) {
    Bounds bounds = control.bounds();
    boolean shown = text.equals(control.view().text());
    return switch (control.role()) {
      case FIELD, CUSTOM_FIELD, DROPDOWN, CHIP -> true;
      case TOGGLE_BUTTON -> shown;
      case SWITCH -> shown && bounds.width() < BARE_SWITCH_WIDTH * bounds.height();
      case TEXT -> afterACaption.contains(control);
      default -> false;
    };
  }

  private void noteCaptionsIn(Node parent) {
    boolean afterOne = false;
    for (Node child : parent.children()) {
      if (afterOne) {
        afterACaption.add(child);
      }
      if (!child.view().text().isEmpty()) {
        afterOne = child != title && !child.takesTaps();
      }
    }
  }

  /** In a conversation, a button with words that is not beside the field is a suggested reply. */
  private boolean isFixedButton(Node control) {
    boolean icon =
        control.role() != Role.LAYOUT
            && control.subtree().allMatch(part -> part.view().text().isEmpty());
    if (!icon && control.role() != Role.BUTTON) {
      return false;
    }
    // Flutter reports a button's words as a description, as if it were an icon.
    boolean inToolbar = control.bounds().bottom() - display.top() <= EDGE_SHARE * display.height();
    return composer == null
        || control.bounds().isLevelWith(composer.bounds())
        || control.idWords().contains("send")
        || (icon && (inToolbar || control.view().className().contains("Image")));
  }

  /** It lies under something that scrolls, or is the only field and at the bottom. */
  private boolean composes(Node field, List<Node> fields, Screen screen) {
    int top = field.bounds().top();
    return (fields.size() == 1 && display.bottom() - top <= EDGE_SHARE * display.height())
        || screen.nodes().stream()
            .filter(node -> top > node.bounds().centerY())
            .filter(node -> ContentRows.mayBeAList(node) || ContentRows.mayScroll(node))
            .anyMatch(transcript -> !field.isWithin(transcript));
  }

  private static boolean isField(Node node) {
    return node.role() == Role.FIELD || node.role() == Role.CUSTOM_FIELD;
  }

  private static boolean isFilled(Node field) {
    return !field.view().text().isEmpty() && !field.view().showsHint();
  }
}

package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.secret.ContentPlaces;
import org.sayso.core.secret.SecretShapes;
import org.sayso.core.secret.Secrets;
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
  private final Secrets secrets;
  private final Set<Node> content;

  private final ContentPlaces places;

  /** Buttons that may be suggested replies, on a screen with no field. */
  private final Set<Node> answers = new HashSet<>();

  /** The field in which a conversation's next message is written. */
  private final @Nullable Node composer;

  LabelPlaces(Screen screen) {
    display = screen.bounds();
    List<Node> fields = screen.nodes().stream().filter(Secrets::isField).collect(toList());
    typed =
        fields.stream()
            .filter(ContentPlaces::isFilled)
            .map(field -> Folding.fold(field.view().text()))
            .collect(toSet());
    asksForPassword = screen.asksForPassword();
    secrets = Secrets.on(screen);
    content = UserContent.on(screen);
    composer = composerAmong(fields, screen);
    places = new ContentPlaces(screen);
    if (!screen.page().floats()) {
      noteAnswers(screen);
    }
  }

  /** Whether this text or description of the node is in a label's place. */
  boolean holdsLabel(Node node, String text) {
    if (Secrets.isField(node)) {
      return !ContentPlaces.isFilled(node) && holdsHint(node, text);
    }
    if (!mayBeALabel(node, text) || secrets.isNamed(node)) {
      return false;
    }
    Node owner = node.closest(LabelPlaces::hasAName);
    boolean isName =
        owner != null && (node == owner || text.equals(owner.title())) && !isValue(owner, text);
    // Here the title and the rows may name the other person, or repeat what was typed.
    if (composer != null || !typed.isEmpty() || asksForPassword) {
      return owner != null && isName && isFixedButton(owner);
    }
    return places.isTitle(node) || isName;
  }

  boolean holdsHint(Node node, String hint) {
    return Secrets.isField(node) ? mayBeALabel(node, hint) : holdsLabel(node, hint);
  }

  private boolean mayBeALabel(Node node, String text) {
    return !node.is(Trait.PASSWORD)
        && !content.contains(node)
        && !places.holds(node)
        && !answers.contains(node.control())
        && !typed.contains(Folding.fold(text))
        && isAWord(text)
        && !secrets.isIn(text);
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
    Node caption = places.captionOf(control);
    boolean shown = text.equals(control.view().text());
    return switch (control.role()) {
      case FIELD, CUSTOM_FIELD, DROPDOWN, CHIP -> true;
      case TOGGLE_BUTTON -> shown;
      case SWITCH -> shown && bounds.width() < BARE_SWITCH_WIDTH * bounds.height();
      case TEXT -> caption != null;
      default ->
          caption != null
              && !control.isToggle()
              && !isIcon(control)
              && introduces(caption, control);
    };
  }

  /** "Condition" has its value on the same line. Whatever follows "Password" may be one. */
  private static boolean introduces(Node caption, Node control) {
    return caption.bounds().isLevelWith(control.bounds())
        || SecretShapes.isCaption(caption.label());
  }

  /** They follow a question, and have no id of their own as the app's fixed buttons do. */
  private void noteAnswers(Screen screen) {
    Multiset<String> ids = HashMultiset.create();
    screen.nodes().forEach(node -> ids.add(node.view().resourceId()));
    boolean asked = false;
    for (Node node : screen.nodes()) {
      String id = node.view().resourceId();
      if (node.control() == null && node.view().hasLabel()) {
        asked = SharedSteps.asks(node);
      } else if (asked
          && node.takesTaps()
          && !node.isTab()
          && !node.view().className().contains("Image")
          && (id.isEmpty() || ids.count(id) > 1)) {
        answers.add(node);
      }
    }
  }

  /** In a conversation, a button with words that is not beside the field is a suggested reply. */
  private boolean isFixedButton(Node control) {
    boolean icon = isIcon(control);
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

  private static boolean isIcon(Node control) {
    return control.role() != Role.LAYOUT
        && control.subtree().allMatch(part -> part.view().text().isEmpty());
  }

  /** A field under something that scrolls, or the only field if it is at the bottom. */
  private static @Nullable Node composerAmong(List<Node> fields, Screen screen) {
    Bounds all = screen.bounds();
    if (fields.size() == 1
        && all.bottom() - fields.get(0).bounds().top() <= EDGE_SHARE * all.height()) {
      return fields.get(0);
    }
    return screen.nodes().stream()
        .filter(node -> ContentRows.mayBeAList(node) || ContentRows.mayScroll(node))
        .flatMap(
            transcript ->
                fields.stream()
                    .filter(field -> field.bounds().top() > transcript.bounds().centerY())
                    .filter(field -> !field.isWithin(transcript)))
        .findFirst()
        .orElse(null);
  }
}

package org.sayso.core.secret;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;

/**
 * The places where a text that can be tapped is the user's content and not a control's name: a
 * value under its caption, one of {@linkplain ValueRuns a run of values}, and whatever lies in a
 * field or repeats one. No word plays a part, so this holds in any language. Such a text is neither
 * stored nor shared.
 */
public final class ContentPlaces {
  /** A longer text is a message, and what follows it is a button or a link. */
  private static final int MAX_CAPTION_LENGTH = 40;

  /** Words that neither end a sentence nor run on into a link, as those before a space do. */
  private static final Pattern CAPTION =
      Pattern.compile("(?s)(?=.*\\p{L}).*(?:[^.!?。！？؟\\s]|[:：]\\s+)");

  /** Fewer typed letters start the words of many labels by chance. */
  private static final int MIN_ECHO = 3;

  private final @Nullable Node title;

  /** For each node, the plain text before it among its siblings. */
  private final Map<Node, Node> captions = new HashMap<>();

  private final Set<Node> content = new HashSet<>();

  public ContentPlaces(Screen screen) {
    String heading = screen.page().title();
    title =
        screen.page().nodes().stream()
            .filter(node -> !heading.isEmpty() && node.view().text().equals(heading))
            .findFirst()
            .orElse(null);
    screen.nodes().forEach(this::noteCaptionsIn);
    ValueRuns.on(screen).forEach(control -> control.subtree().forEach(content::add));
    screen.nodes().stream().filter(Secrets::isField).forEach(field -> noteField(field, screen));
  }

  public boolean holds(Node node) {
    return content.contains(node);
  }

  /** The words in those places. */
  public List<String> texts() {
    return content.stream()
        .filter(node -> node.view().hasLabel())
        .map(node -> node.view().ownLabel())
        .collect(toList());
  }

  public boolean isTitle(Node node) {
    return node == title;
  }

  public @Nullable Node captionOf(Node node) {
    return captions.get(node);
  }

  public static boolean isFilled(Node field) {
    return !field.view().text().isEmpty() && !field.view().showsHint();
  }

  private void noteCaptionsIn(Node parent) {
    List<Node> children = parent.children();
    Node caption = null;
    boolean answered = false;
    for (int at = 0; at < children.size(); at++) {
      Node child = children.get(at);
      if (caption != null) {
        captions.put(child, caption);
        Node shown = unwrapped(child);
        if (!answered && isValue(shown, caption) && !startsAMenu(children, at)) {
          shown.subtree().forEach(content::add);
        }
        answered = answered || child.subtree().anyMatch(ContentPlaces::showsWords);
      }
      if (showsWords(child)) {
        caption = (child == title || child.takesTaps()) ? null : child;
        answered = false;
      }
    }
  }

  /** Flutter gives its texts as the descriptions of plain views. */
  private static boolean showsWords(Node node) {
    View view = node.view();
    return !view.text().isEmpty()
        || (node.role() == Role.PLAIN_VIEW && view.hasLabel() && node.children().isEmpty());
  }

  private static Node unwrapped(Node node) {
    return node.takesTaps() || node.children().size() != 1
        ? node
        : unwrapped(node.children().get(0));
  }

  private static boolean isValue(Node control, Node caption) {
    if (!control.takesTaps()
        || !mayBeACaption(caption.label())
        || control.isTab()
        || control.subtree().filter(ContentPlaces::showsWords).count() != 1
        || control.subtree().anyMatch(ContentPlaces::isMadeToBeNamed)) {
      return false;
    }
    // On a page that scrolls, a lone row under a heading is more often a setting.
    return control.role() == Role.TEXT
        || !control.scrolls()
        || caption.bounds().isLevelWith(control.bounds());
  }

  private static boolean mayBeACaption(String text) {
    return text.length() <= MAX_CAPTION_LENGTH && CAPTION.matcher(text).matches();
  }

  private static boolean isMadeToBeNamed(Node part) {
    return part.isToggle()
        || part.isMenuText()
        || Secrets.isField(part)
        || (part.role() == Role.BUTTON && !part.view().className().contains("Image"));
  }

  /** With a like control under it, the text before it is a heading and no caption. */
  private static boolean startsAMenu(List<Node> siblings, int at) {
    Node first = unwrapped(siblings.get(at));
    return siblings.subList(at + 1, siblings.size()).stream()
        .filter(next -> !next.label().isEmpty())
        .limit(1)
        .map(ContentPlaces::unwrapped)
        .anyMatch(
            next ->
                next.takesTaps()
                    && next.role() == first.role()
                    && !next.bounds().isLevelWith(first.bounds()));
  }

  private void noteField(Node field, Screen screen) {
    field.subtree().filter(part -> !Secrets.isField(part)).forEach(content::add);
    String typed = field.view().text();
    String words = Folding.fold(typed);
    if (isFilled(field) && typed.length() >= shortestEcho(typed) && !words.isEmpty()) {
      screen.nodes().stream()
          .filter(node -> node.view().hasLabel() && !Secrets.isField(node))
          .filter(node -> repeats(node, typed, words))
          .forEach(content::add);
    }
  }

  /** One or two characters are a whole word in Chinese. */
  private static int shortestEcho(String typed) {
    return Character.isIdeographic(typed.codePointAt(0)) ? 1 : MIN_ECHO;
  }

  /**
   * Results and suggestions have a word that starts as the typed text does. A button must quote it,
   * since older dumps give an empty field's hint as its text, and "Search" has a button "Search".
   */
  private static boolean repeats(Node node, String typed, String words) {
    String label = node.view().ownLabel();
    if (node.role() == Role.BUTTON || node.role() == Role.IMAGE) {
      return label.contains(typed) && !label.equals(typed);
    }
    String folded = Folding.fold(label);
    for (int at = folded.indexOf(words); at >= 0; at = folded.indexOf(words, at + 1)) {
      if (Folding.isBoundary(folded, at)) {
        return true;
      }
    }
    return false;
  }
}

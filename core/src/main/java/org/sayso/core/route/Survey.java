package org.sayso.core.route;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.match.FrontWindow;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Digests;
import org.sayso.core.text.Folding;

/** Reads a screen's {@link Outline}, and knows which node each control is. */
public final class Survey {
  private static final int MAX_LABEL_LENGTH = 100;
  private static final int MAX_HEADING_LENGTH = 40;

  /** No more buttons than this make a dialog a question, whose message says what they do. */
  private static final int MAX_ANSWERS = 3;

  /** Android adds a switch's state to its text. */
  private static final Pattern STATE = Pattern.compile("(^| )(ON|OFF)$");

  private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d");

  private final Map<Node, Control> controls = new LinkedHashMap<>();
  private final Parts parts;
  private final Outline outline;

  /** A text that is a digest or withheld counts as unknown, and is left out. */
  public Survey(Screen screen) {
    var front = new FrontWindow(screen);
    parts = new Parts(front.nodes());
    String title =
        front.title().map(Survey::known).filter(text -> !CLOCK.matcher(text).find()).orElse("");
    boolean floats = front.floats();
    boolean alarming =
        floats
            && parts.tappable().size() <= MAX_ANSWERS
            && parts.texts().stream()
                .anyMatch(
                    text -> !RiskyWords.builtIn().risksOf(Folding.words(text.label())).isEmpty());
    Set<Node> tappable = new HashSet<>(parts.tappable());
    Set<Node> texts = new HashSet<>(parts.texts());
    String heading = "";
    for (Node node : front.nodes()) {
      if (tappable.contains(node)) {
        Control control = read(node, parts.scrolls(node) ? heading : "", floats, alarming);
        if (!control.key().isEmpty()) {
          controls.put(node, control);
        }
      } else if (texts.contains(node)
          && parts.scrolls(node)
          && node.label().length() <= MAX_HEADING_LENGTH) {
        heading = known(node.label());
      }
    }
    outline =
        new Outline(
            title,
            floats,
            parts.hasForm(),
            parts.scrollerIds(),
            new ArrayList<>(controls.values()));
  }

  private Control read(Node node, String heading, boolean floats, boolean alarming) {
    Control.Kind kind = parts.kindOf(node);
    String whole = withoutState(node.title(), kind);
    String state = node.title().substring(whole.length());
    Node parent = node.parent();
    Node around = parent == null ? null : parent.closest(Node::takesTaps);
    if (whole.isEmpty() && kind == Control.Kind.SWITCH && around != null) {
      whole = around.title();
    }
    String label = known(whole);
    String id = Digests.isStandIn(node.view().resourceId()) ? "" : node.view().idName();
    String key =
        parts.hasOwnId(node) && !id.isEmpty()
            ? "#" + id
            : label.isEmpty()
                ? unlabelledKey(node, whole)
                : Folding.fold(label) + (kind == Control.Kind.SWITCH ? "?" : "");
    boolean risky =
        Parts.within(node).anyMatch(part -> !RiskyWords.builtIn().risksOf(part).isEmpty())
            || (alarming && !LabelWords.returns(label));
    return new Control(
        key,
        kind,
        label,
        (state + " " + detail(node)).trim(),
        heading,
        id,
        floats ? "" : parts.listOf(node),
        parts.scrolls(node),
        risky);
  }

  /** An icon with no id is known by its place, unless it moves with a list. */
  private String unlabelledKey(Node node, String title) {
    Node parent = node.parent();
    return parent == null || parts.scrolls(node) || !title.isEmpty()
        ? ""
        : "@" + parent.view().idName() + "/" + node.view().simpleClassName() + node.view().index();
  }

  private static String withoutState(String title, Control.Kind kind) {
    return kind == Control.Kind.SWITCH ? STATE.matcher(title).replaceAll("") : title;
  }

  private static String detail(Node node) {
    return known(
        Parts.within(node)
            .filter(part -> !part.view().isEditable())
            .map(part -> part.view().ownLabel())
            .filter(text -> !text.equals(node.title()))
            .map(Survey::known)
            .filter(text -> !text.isEmpty())
            .collect(joining(" ")));
  }

  private static String known(String text) {
    return Digests.isStandIn(text)
        ? ""
        : text.substring(0, Math.min(text.length(), MAX_LABEL_LENGTH)).trim();
  }

  public Outline outline() {
    return outline;
  }

  /**
   * The short texts that stand on the screen outside any control or list, such as whose page it is.
   */
  public List<String> captions() {
    return parts.texts().stream()
        .filter(text -> !parts.scrolls(text) && text.label().length() <= MAX_HEADING_LENGTH)
        .map(Node::label)
        .collect(toList());
  }

  /** The control that a tap on the node reaches. */
  public Optional<Control> controlAt(Node node) {
    return Optional.ofNullable(controls.get(node.closest(Node::takesTaps)));
  }

  /** Several if they can't be told apart. Some may be scrolled out of sight. */
  public List<Node> nodesOf(String key) {
    return controls.entrySet().stream()
        .filter(entry -> entry.getValue().key().equals(key))
        .map(Map.Entry::getKey)
        .collect(toList());
  }

  /** The switch, box or radio button that a tap on the control flips. */
  public static Optional<Node> toggleOf(Node control) {
    return Parts.toggleOf(control);
  }
}

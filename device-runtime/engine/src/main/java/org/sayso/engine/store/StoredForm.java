package org.sayso.engine.store;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.secret.ContentPlaces;
import org.sayso.core.secret.SecretShapes;
import org.sayso.core.secret.Secrets;
import org.sayso.core.text.Folding;

/**
 * What the database keeps of a screen: the names of its controls, rows and page, less {@link
 * ContentPlaces} and {@link Secrets}. No command needs the other texts, so they stay out whatever
 * they look like.
 */
public final class StoredForm {
  /** A longer text is a message, which nobody says to reach its row. */
  private static final int MAX_NAME_LENGTH = 80;

  private StoredForm() {}

  public static Screen of(Screen screen) {
    return of(screen, node -> false);
  }

  /** {@code also} picks further nodes whose words are needed. */
  public static Screen of(Screen screen, Predicate<Node> also) {
    Set<Node> captions = new HashSet<>();
    Node before = null;
    for (Node node : screen.nodes()) {
      if (before != null && (Secrets.isField(node) || node.isToggle() || node.role().isSlider())) {
        captions.add(before);
      }
      before = node.takesTaps() ? null : node.view().hasLabel() ? node : before;
    }
    String title = screen.page().title();
    var content = new ContentPlaces(screen);
    return Secrets.removeFrom(
        screen,
        node ->
            !node.view().hasLabel()
                || Secrets.isField(node)
                || also.test(node)
                || (node.view().ownLabel().length() <= MAX_NAME_LENGTH
                    && !content.holds(node)
                    && (namesAControl(node)
                        || captions.contains(node)
                        || (!title.isEmpty() && node.view().text().equals(title)))));
  }

  /** Whether it is a control, or bears the title of one or of a row that has one. */
  private static boolean namesAControl(Node node) {
    Node control = node.control();
    Node row = node.row();
    return control == node
        || (control != null && bearsTitleOf(node, control))
        || (row != null && bearsTitleOf(node, row) && row.subtree().anyMatch(Node::takesTaps));
  }

  private static boolean bearsTitleOf(Node part, Node whole) {
    return part.view().text().equals(whole.title())
        || part.view().description().equals(whole.title());
  }

  /** A control that is known only by a secret is left out, so no route leads through it. */
  static Outline of(Outline outline, Secrets secrets) {
    List<Control> controls = new ArrayList<>();
    for (Control control : outline.controls()) {
      boolean knownById = control.key().startsWith("#");
      if (!SecretShapes.hasCardNumber(control.idName())
          && (knownById || !secrets.isIn(control.label()))) {
        controls.add(
            new Control(
                control.key(),
                control.kind(),
                secrets.mask(control.label()),
                showsAValue(control) ? "" : secrets.mask(control.detail()),
                secrets.mask(control.heading()),
                control.idName(),
                control.list(),
                control.scrolls(),
                control.risky()));
      }
    }
    return new Outline(
        secrets.isIn(outline.title()) ? "" : outline.title(),
        outline.floats(),
        outline.form(),
        outline.scrollers(),
        controls);
  }

  /** One word under a row's title is its value. A summary of what lies behind the row has more. */
  private static boolean showsAValue(Control control) {
    return !control.isChoice() && Folding.words(control.detail()).size() == 1;
  }
}

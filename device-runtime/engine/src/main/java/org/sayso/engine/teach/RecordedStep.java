package org.sayso.engine.teach;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.scene.Keypads;
import org.sayso.engine.scene.Passwords;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.store.SequenceStep;
import org.sayso.engine.store.TaughtStore;

/**
 * One step that the user took while recording a command.
 *
 * @param node the element that it was on, if it was on one
 * @param text what the field then held, or the package of the app that was opened
 */
public record RecordedStep(SequenceStep.Kind kind, Scene scene, @Nullable Node node, String text) {
  /** Nothing for what can't be repeated safely: a secret, or a gesture that is on no element. */
  public static Optional<RecordedStep> of(Scene scene, Action action) {
    if (action instanceof Action.OnNode on && mayEnterASecret(on, scene)) {
      return Optional.empty();
    }
    if (action instanceof Action.Tap tap) {
      return of(SequenceStep.Kind.CLICK, scene, tap.node(), "");
    } else if (action instanceof Action.LongPress press) {
      return of(SequenceStep.Kind.LONG_CLICK, scene, press.node(), "");
    } else if (action instanceof Action.SetText edit) {
      return of(SequenceStep.Kind.SET_TEXT, scene, edit.node(), edit.text());
    } else if (action instanceof Action.Append edit) {
      return of(SequenceStep.Kind.SET_TEXT, scene, edit.node(), edit.text());
    } else if (action instanceof Action.OpenApp open) {
      return of(SequenceStep.Kind.OPEN_APP, scene, null, open.app().packageName());
    } else if (action == Action.Key.BACK) {
      return of(SequenceStep.Kind.BACK, scene, null, "");
    } else if (action == Action.Key.ENTER) {
      return of(SequenceStep.Kind.ENTER, scene, null, "");
    }
    return Optional.empty();
  }

  private static Optional<RecordedStep> of(
      SequenceStep.Kind kind, Scene scene, @Nullable Node node, String text) {
    boolean typesASecret =
        kind == SequenceStep.Kind.SET_TEXT
            && !SequenceStep.keptOf(
                    text,
                    kind,
                    Optional.of(
                        new TaughtStore.TaughtElement(scene.screen(), requireNonNull(node))))
                .equals(text);
    return typesASecret ? Optional.empty() : Optional.of(new RecordedStep(kind, scene, node, text));
  }

  private static boolean mayEnterASecret(Action.OnNode action, Scene scene) {
    Node node = action.node();
    List<Node> revealed = Passwords.likelyFields(scene);
    if (node.is(Trait.PASSWORD) || revealed.contains(node)) {
      return true;
    }
    return action instanceof Action.Tap
        && (Keypads.mayEnterASecret(node, scene.screen())
            || (Keypads.isKey(node) && !revealed.isEmpty()));
  }

  /** A row of a list or an option, as against a button, a menu item or a setting. */
  public static boolean isPickable(Node control) {
    Optional<Node> toggle = control.toggle();
    Node row = control.row();
    Node list = row == null ? null : row.parent();
    return toggle.isPresent()
        ? toggle.get().role().isOption()
        : list != null
            && list.role() != Role.SCROLL_VIEW
            && control.title().equals(control.rowTitle());
  }

  /** The words that were typed or picked, which may become a parameter. */
  String value() {
    return kind == SequenceStep.Kind.SET_TEXT
        ? text
        : kind == SequenceStep.Kind.CLICK && node != null && isPickable(node) && isContent(node)
            ? node.title()
            : "";
  }

  private boolean isContent(Node picked) {
    return scene
        .outlineReader()
        .controlAt(picked)
        .filter(control -> control.isChoice() || !control.list().isEmpty())
        .isPresent();
  }
}

package org.sayso.engine.share;

import java.util.regex.Pattern;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;

/** Tells the app's buttons and icons from other things that can be tapped. */
final class Controls {
  /** Up to three words, with no comma and no name after the first: "Attach a file", "SEND". */
  private static final Pattern COMMAND =
      Pattern.compile("[^\\s,:]+(?: (?:[^\\s,:\\p{Lu}]+|\\p{Lu}+)){0,2}");

  private Controls() {}

  /** A clickable text view may be a name, so it doesn't count. */
  static boolean isControl(Node node) {
    View view = node.view();
    return node.is(Trait.CLICKABLE)
        && !view.isEditable()
        && (view.text().isEmpty() || !view.className().endsWith("TextView"));
  }

  /** The stricter test, for places where a header, a chip or a suggested reply is tappable too. */
  static boolean isPlainCommand(Node node) {
    View view = node.view();
    return isControl(node)
        && node.children().isEmpty()
        && !view.className().endsWith("Layout")
        && !view.className().endsWith("Chip")
        && readsAsCommand(view.text())
        && readsAsCommand(view.description());
  }

  private static boolean readsAsCommand(String label) {
    return label.isEmpty() || COMMAND.matcher(label.trim()).matches();
  }
}

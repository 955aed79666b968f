package org.sayso.core.match;

import java.util.HashSet;
import java.util.Set;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;

/** The ids and words on a screen, by which it is known again on another visit or version. */
public final class ScreenPrint {
  private final Set<String> ids = new HashSet<>();
  private final Set<String> words = new HashSet<>();

  public ScreenPrint(Screen screen) {
    for (Node node : screen.nodes()) {
      View view = node.view();
      // The frame that Android and AppCompat put round every screen says nothing about this one.
      if (!view.resourceId().isEmpty() && (node.children().isEmpty() || node.is(Trait.CLICKABLE))) {
        ids.add(view.idName());
      }
      if (!view.isEditable()) {
        words.addAll(Folding.words(view.ownLabel()));
      }
    }
  }

  /** From 0 to 1. Words alone decide when either screen has no ids, as after a move to Compose. */
  public double likeness(ScreenPrint other) {
    if (ids.isEmpty() || other.ids.isEmpty()) {
      return dice(words, other.words);
    }
    if (words.isEmpty() && other.words.isEmpty()) {
      return dice(ids, other.ids);
    }
    return (dice(ids, other.ids) + dice(words, other.words)) / 2;
  }

  private static double dice(Set<String> a, Set<String> b) {
    return 2.0 * a.stream().filter(b::contains).count() / Math.max(1, a.size() + b.size());
  }
}

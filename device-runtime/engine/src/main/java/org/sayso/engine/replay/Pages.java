package org.sayso.engine.replay;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;

/** Which of a crawl's states show the same page, as before and after a scroll or a switch. */
final class Pages {
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  private final Map<String, Screen> states;
  private final Map<String, ScreenPrint> prints = new HashMap<>();
  private final Map<String, Set<String>> frames = new HashMap<>();

  Pages(Map<String, Screen> states) {
    this.states = states;
  }

  Screen screen(String state) {
    return requireNonNull(states.get(state));
  }

  /** Whether it is a dialog or a menu. */
  boolean floats(String state) {
    return print(state).floats();
  }

  double likeness(String state, String other) {
    return print(state).likeness(print(other));
  }

  /** Two people's contact pages are alike, but not the same: the name on them differs. */
  boolean areSame(String state, String other) {
    return state.equals(other)
        || (frame(state).equals(frame(other)) && likeness(state, other) >= ScreenPrint.SAME_SCREEN);
  }

  private ScreenPrint print(String state) {
    return prints.computeIfAbsent(state, key -> new ScreenPrint(screen(key)));
  }

  /** The labels that stay put. */
  private Set<String> frame(String state) {
    return frames.computeIfAbsent(
        state,
        key ->
            screen(key).nodes().stream()
                .filter(node -> !node.is(Trait.HIDDEN) && !node.view().isEditable())
                .filter(node -> node.closest(above -> above.is(Trait.SCROLLABLE)) == null)
                .map(node -> DIGITS.matcher(node.view().ownLabel()).replaceAll("0"))
                .collect(toSet()));
  }
}

package org.sayso.engine.share;

import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.sayso.core.route.Control;
import org.sayso.core.route.Effect;
import org.sayso.core.route.ScreenStep;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.scene.Transition;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.Sighting;

/** Which of a user's steps may leave the device: those that only lead somewhere. */
final class SharedSteps {
  private static final Pattern QUESTION = Pattern.compile("[?？؟]");

  private SharedSteps() {}

  /** Nothing for a choice, an action, or a tap on something whose words are withheld. */
  static Optional<Sighting> redact(Transition step, ShippedText shipped) {
    ScreenStep screens = step.screens();
    Node tapped = screens.tapped();
    if (tapped != null && (!leadsSomewhere(step) || isAnAnswer(tapped, screens))) {
      return Optional.empty();
    }
    Sighting before = Redactor.redact(screens.before(), shipped);
    int node = tapped == null ? -1 : Scrapes.placeOf(tapped, screens.before());
    if (tapped != null
        && Scrapes.decode(before.getOutline()).nodes().get(node).title().equals(Digests.WITHHELD)) {
      return Optional.empty();
    }
    Sighting after = Redactor.redact(screens.after(), shipped);
    return Optional.of(
        Sightings.check(
            before.toBuilder()
                .setOutline(Scrapes.withStep(before.getOutline(), node, after.getOutline()))
                .addAllWords(after.getWordsList())
                .build()));
  }

  /**
   * A tap that changed nothing counts too, as a failure. One that altered the same screen does not:
   * it may be the key of a keypad, or a choice that no trait gives away.
   */
  private static boolean leadsSomewhere(Transition step) {
    ScreenStep screens = step.screens();
    Control control = step.control().orElse(null);
    if (control == null
        || Effect.of(control, step.from()) != Effect.MOVES
        || control.label().chars().anyMatch(Character::isDigit)
        || screens.before().asksForPassword()) {
      return false;
    }
    return (control.label().length() > 1
            && screens.before().identity().isIdenticalTo(screens.after().identity()))
        || Effect.between(control, step.from(), step.to()) == Effect.MOVES;
  }

  /**
   * One of several buttons with words is an answer if the screen asks a question, or if the next
   * screen is built the same, as a questionnaire's pages are.
   */
  private static boolean isAnAnswer(Node tapped, ScreenStep step) {
    Node parent = tapped.parent();
    if (parent == null
        || !isWordedButton(tapped)
        || parent.children().stream().filter(SharedSteps::isWordedButton).count() < 2) {
      return false;
    }
    return layoutOf(step.before()).equals(layoutOf(step.after()))
        || step.before().nodes().stream().anyMatch(SharedSteps::asks);
  }

  static boolean asks(Node node) {
    return node.control() == null && QUESTION.matcher(node.view().ownLabel()).find();
  }

  /** A menu's rows and a bar's tabs are known to lead to pages. */
  private static boolean isWordedButton(Node node) {
    return node.takesTaps()
        && node.row() == null
        && !node.isTab()
        && node.subtree().anyMatch(part -> !part.view().text().isEmpty());
  }

  private static Set<String> layoutOf(Screen screen) {
    return screen.nodes().stream()
        .map(node -> node.view().className() + " " + node.view().resourceId())
        .collect(toSet());
  }
}

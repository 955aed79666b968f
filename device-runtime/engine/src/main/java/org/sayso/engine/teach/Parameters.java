package org.sayso.engine.teach;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Folding;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.store.SequenceStep;
import org.sayso.engine.store.TaughtStore;

/** How the words that were said for a sequence's parameters bear on its later steps. */
final class Parameters {
  private Parameters() {}

  private static Stream<SequenceStep> before(Sequences.Call call, SequenceStep step) {
    return call.steps().subList(0, step.number() - 1).stream()
        .filter(earlier -> !earlier.placeholder().isEmpty());
  }

  /** What the earlier steps have typed, be it a parameter or not. */
  static List<String> typedBefore(Sequences.Call call, SequenceStep step) {
    return call.steps().subList(0, step.number() - 1).stream()
        .filter(earlier -> earlier.kind() == SequenceStep.Kind.SET_TEXT)
        .map(call::textOf)
        .collect(toList());
  }

  /**
   * After a row was picked, or on a page that is named by what was typed, the user has said whose.
   */
  static OwnerCheck.PageRule pageRule(Sequences.Call call, SequenceStep step, Scene scene) {
    List<String> title = Folding.words(scene.screen().page().title());
    if (before(call, step)
        .anyMatch(
            earlier ->
                earlier.kind() == SequenceStep.Kind.SELECT
                    || title.equals(Folding.words(call.textOf(earlier))))) {
      return OwnerCheck.PageRule.NEVER;
    }
    return step.kind() == SequenceStep.Kind.SET_TEXT
        ? OwnerCheck.PageRule.ALWAYS
        : OwnerCheck.PageRule.USUAL;
  }

  /**
   * "Call John Thomas" is "Call Maria Lopez" for her, and the bin in his row is the bin in hers.
   * Nothing if neither the step's label nor its row had a parameter's words.
   */
  static Optional<List<UiElement>> lookAlikes(Sequences.Call call, SequenceStep step, Scene scene) {
    if (step.kind() == SequenceStep.Kind.SET_TEXT) {
      return Optional.empty();
    }
    Optional<Node> taught = step.taughtOn().map(TaughtStore.TaughtElement::node);
    String id = taught.map(node -> node.view().resourceId()).orElse("");
    List<String> label = Folding.words(step.target().label());
    List<String> row = Folding.words(taught.map(Node::rowTitle).orElse(""));
    for (SequenceStep earlier : before(call, step).collect(toList())) {
      List<String> was = Folding.words(earlier.text());
      List<String> said = Folding.words(call.textOf(earlier));
      int at = was.isEmpty() ? -1 : Collections.indexOfSubList(label, was);
      Predicate<UiElement> test;
      if (at >= 0) {
        List<String> wanted = new ArrayList<>(label);
        wanted.subList(at, at + was.size()).clear();
        wanted.addAll(said);
        test = control -> Folding.words(control.title()).containsAll(wanted);
      } else if (!was.isEmpty() && !was.equals(said) && Collections.indexOfSubList(row, was) >= 0) {
        test =
            control ->
                control.title().equals(step.target().label())
                    && Folding.words(control.node().rowTitle()).containsAll(said);
      } else {
        continue;
      }
      return Optional.of(
          scene.controls().stream()
              .filter(control -> control.node().view().resourceId().equals(id))
              .filter(test)
              .collect(toList()));
    }
    return Optional.empty();
  }
}

package org.sayso.engine.teach;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.ElementMatcher;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.snapshot.Verdict;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.store.TaughtStore;

/**
 * Finds a taught element again: as it was, else where the fleet says, else by the device's own
 * match.
 */
final class Tracker {
  /** Stricter than the fleet, which sees whole apps and can take a migration back. */
  private static final double MIN_OWN_CONFIDENCE = 0.85;

  /** Below this likeness it is another screen, on which the same words mean something else. */
  private static final double SAME_SCREEN = 0.4;

  /** The nodes that the element has become, and whether it is known to be gone. */
  private record Trace(List<Node> nodes, boolean removed) {}

  private final SnapshotFolder snapshots;

  Tracker(SnapshotFolder snapshots) {
    this.snapshots = snapshots;
  }

  Verdict verdict(TaughtPhrase phrase, long versionCode) {
    if (versionCode == phrase.versionCode()) {
      return new Verdict(Map.of(phrase.anchor(), 1.0), false);
    }
    return snapshots.read(
        phrase.packageName(),
        snapshot -> snapshot.follow(phrase.anchor(), phrase.versionCode(), versionCode),
        Verdict.UNKNOWN);
  }

  /** {@code verbatim} says that the user spoke the phrase as it was taught. */
  Recall locate(
      TaughtPhrase phrase,
      Supplier<Optional<TaughtStore.Lesson>> lesson,
      Scene scene,
      boolean verbatim) {
    Trace trace = trace(phrase, lesson, scene);
    List<UiElement> targets = scene.targetsFor(trace.nodes());
    boolean known =
        trace.nodes().stream()
                .allMatch(node -> Anchor.of(scene.screen(), node).equals(phrase.anchor()))
            || (targets.size() == 1
                && scene.screen().hash(targets.get(0).node()).equals(phrase.approvedHash()));
    return new Recall(phrase, targets, verbatim && known, trace.removed());
  }

  private Trace trace(
      TaughtPhrase phrase, Supplier<Optional<TaughtStore.Lesson>> lesson, Scene scene) {
    Screen screen = scene.screen();
    Verdict verdict = verdict(phrase, screen.versionCode());
    List<Node> nodes =
        verdict.successors().keySet().stream()
            .flatMap(anchor -> anchor.findOn(screen).stream())
            .collect(toList());
    return nodes.isEmpty() && !verdict.removed()
        ? new Trace(ownMatch(lesson.get().orElse(null), scene), false)
        : new Trace(nodes, verdict.removed());
  }

  private static List<Node> ownMatch(TaughtStore.@Nullable Lesson lesson, Scene scene) {
    if (lesson == null
        || lesson.screen().identity().likeness(scene.screen().identity()) < SAME_SCREEN) {
      return List.of();
    }
    Match match =
        new ElementMatcher(scene.language().riskyWords())
            .match(lesson.screen(), scene.screen())
            .get(lesson.node().position());
    Node successor = match.successor();
    return successor != null && match.confidence() >= MIN_OWN_CONFIDENCE
        ? List.of(successor)
        : List.of();
  }
}

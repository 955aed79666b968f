package org.sayso.engine.teach;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.sayso.core.match.ElementMatcher;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.snapshot.Successors;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.store.TaughtStore;

/**
 * Finds a taught element again: by its anchor, else through the snapshot's migrations, else by
 * matching the screen that it was taught on against this one.
 */
final class ElementTracker {
  /** Stricter than the fleet, which sees whole apps and can take a migration back. */
  private static final double MIN_LOCAL_CONFIDENCE = 0.85;

  /** Below this likeness it is another screen, on which the same words mean something else. */
  private static final double SAME_SCREEN = 0.4;

  private final SnapshotFolder snapshots;

  ElementTracker(SnapshotFolder snapshots) {
    this.snapshots = snapshots;
  }

  Successors successors(TaughtPhrase phrase, long versionCode) {
    if (versionCode == phrase.versionCode()) {
      return new Successors(Map.of(phrase.anchor(), 1.0), false);
    }
    return snapshots.read(
        phrase.packageName(),
        snapshot -> snapshot.follow(phrase.anchor(), phrase.versionCode(), versionCode),
        Successors.UNKNOWN);
  }

  /** {@code verbatim} says that the user spoke the phrase as it was taught. */
  PhraseMatch locate(
      TaughtPhrase phrase,
      Supplier<Optional<TaughtStore.TaughtElement>> taughtOn,
      Scene scene,
      boolean verbatim) {
    Screen screen = scene.screen();
    Successors successors = successors(phrase, screen.versionCode());
    List<Node> nodes =
        successors.anchors().keySet().stream()
            .flatMap(anchor -> anchor.findOn(screen).stream())
            .collect(toList());
    if (nodes.isEmpty() && !successors.removed()) {
      nodes = taughtOn.get().map(element -> matchLocally(element, scene)).orElse(List.of());
    }
    List<UiElement> targets = scene.targetsFor(nodes);
    boolean known =
        nodes.stream().allMatch(node -> Anchor.of(screen, node).equals(phrase.anchor()))
            || (targets.size() == 1
                && screen.hash(targets.get(0).node()).equals(phrase.approvedHash()));
    return new PhraseMatch(phrase, targets, verbatim && known, successors.removed());
  }

  private static List<Node> matchLocally(TaughtStore.TaughtElement taughtOn, Scene scene) {
    if (taughtOn.screen().identity().likeness(scene.screen().identity()) < SAME_SCREEN) {
      return List.of();
    }
    Match match =
        new ElementMatcher(scene.language().riskyWords())
            .match(taughtOn.screen(), scene.screen())
            .get(taughtOn.node().position());
    Node successor = match.successor();
    return successor != null && match.confidence() >= MIN_LOCAL_CONFIDENCE
        ? List.of(successor)
        : List.of();
  }
}

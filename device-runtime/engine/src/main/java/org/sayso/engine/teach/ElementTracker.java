package org.sayso.engine.teach;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sayso.core.match.ElementMatcher;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.secret.Secrets;
import org.sayso.engine.owner.Owner;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.snapshot.Successors;
import org.sayso.engine.store.StoredForm;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.store.TaughtStore;

/**
 * Finds a taught element again: by its anchor or the snapshot's migrations, else as a look-alike in
 * its own row, else by matching the screen that it was taught on against this one.
 */
final class ElementTracker {
  /** Stricter than the fleet, which sees whole apps and can take a migration back. */
  private static final double MIN_LOCAL_CONFIDENCE = 0.85;

  /** A less likely migration to other words and another id is taken as a guess. */
  private static final double MIN_SURE_MIGRATION = 0.75;

  /** Below this likeness it is another screen, on which the same words mean something else. */
  private static final double SAME_SCREEN = 0.4;

  private final SnapshotFolder snapshots;

  ElementTracker(SnapshotFolder snapshots) {
    this.snapshots = snapshots;
  }

  Successors successors(TaughtPhrase phrase, long versionCode) {
    if (versionCode == phrase.versionCode()) {
      return new Successors(Map.of(phrase.anchor(), 1.0), false, Optional.empty());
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
      boolean verbatim,
      OwnerCheck.PageRule pageRule,
      List<String> typed) {
    long version = scene.screen().versionCode();
    Successors successors = successors(phrase, version);
    Screen masked = Secrets.removeFrom(scene.screen());
    List<UiElement> anchored = anchored(successors, scene, masked);
    var check = new OwnerCheck(phrase, scene, pageRule, typed);
    Map<UiElement, OwnerCheck.Fit> fits = new LinkedHashMap<>();
    anchored.forEach(
        element -> fits.put(element, check.of(element, version != phrase.versionCode())));
    if (!successors.removed()) {
      lookAlikes(phrase, scene, check).forEach(fits::putIfAbsent);
      if (fits.isEmpty()) {
        taughtOn
            .get()
            .map(element -> matchLocally(element, scene))
            .orElse(List.of())
            .forEach(element -> fits.put(element, check.of(element, false)));
      }
    }
    if (fits.isEmpty()) {
      return new PhraseMatch(phrase, Resolution.NONE, successors.removed(), phrase);
    }
    OwnerCheck.Fit fit = Collections.min(fits.values());
    List<UiElement> targets =
        narrow(List.copyOf(Maps.filterValues(fits, fit::equals).keySet()), phrase, check, anchored);
    UiElement best = targets.get(0);
    Owner now = check.ownerOf(best);
    String hash = masked.hashes().get(best.node().position());
    Resolution.Basis basis =
        fit == OwnerCheck.Fit.SAME
            ? basis(
                phrase,
                now,
                anchored.contains(best) && (isSure(successors) || keptItsId(phrase, best, now)),
                hash,
                verbatim)
            : Resolution.Basis.OTHER_OWNER;
    // A yes on another row or page is for that once.
    boolean settles = targets.size() == 1 && fit.compareTo(OwnerCheck.Fit.UNSURE) <= 0;
    Optional<Owner> owner = phrase.owner().filter(taught -> taught.version() == version);
    return new PhraseMatch(
        phrase,
        Resolution.among(targets, basis),
        false,
        settles ? phrase.approving(hash, owner.orElse(now)) : phrase);
  }

  /** How far to trust an element of the right owner, given how much it has changed itself. */
  private static Resolution.Basis basis(
      TaughtPhrase phrase, Owner now, boolean anchored, String hash, boolean verbatim) {
    boolean unchanged =
        now.version() == phrase.versionCode()
            && (anchored || phrase.owner().filter(now::hasVeryLabelOf).isPresent());
    if (unchanged || hash.equals(phrase.approvedHash())) {
      return verbatim ? Resolution.Basis.LABEL : Resolution.Basis.POINTED;
    }
    return anchored || phrase.owner().filter(now::hasLabelOf).isPresent()
        ? Resolution.Basis.POINTED
        : Resolution.Basis.DESCRIPTION;
  }

  /** Every dialog has an "OK", so outside a row a look-alike counts only on the same page. */
  private static Map<UiElement, OwnerCheck.Fit> lookAlikes(
      TaughtPhrase phrase, Scene scene, OwnerCheck check) {
    List<UiElement> found =
        phrase.owner().isPresent() ? check.lookAlikes() : inItsRow(phrase, scene);
    return Maps.filterEntries(
        Maps.toMap(found, element -> check.of(element, false)),
        fit ->
            fit.getValue() == OwnerCheck.Fit.SAME
                || (fit.getValue() != OwnerCheck.Fit.OTHER_ROW
                    && check.ownerOf(fit.getKey()).hasRow()));
  }

  private static boolean isSure(Successors successors) {
    return Collections.min(successors.anchors().values()) >= MIN_SURE_MIGRATION;
  }

  private static boolean keptItsId(TaughtPhrase phrase, UiElement element, Owner now) {
    return !element.node().view().resourceId().isEmpty()
        && phrase.owner().filter(now::hasKindOf).isPresent();
  }

  /** An anchor is made with the secrets masked, but those of the fleet and of old files are not. */
  private static List<UiElement> anchored(Successors successors, Scene scene, Screen masked) {
    Screen screen = scene.screen();
    return scene.targetsFor(
        successors.anchors().keySet().stream()
            .flatMap(
                anchor ->
                    Stream.concat(anchor.findOn(screen).stream(), anchor.findOn(masked).stream()))
            .map(node -> screen.nodes().get(node.position()))
            .collect(toList()));
  }

  /** For a phrase without an owner: the controls of its label, in rows of its row's title. */
  private static List<UiElement> inItsRow(TaughtPhrase phrase, Scene scene) {
    String context = phrase.anchor().context();
    return scene.controls().stream()
        .filter(control -> !context.isEmpty() && control.title().equals(phrase.label()))
        .filter(control -> Anchor.of(scene.screen(), control.node()).context().equals(context))
        .collect(toList());
  }

  /** Of rows with one name, that with the taught one's details. Of equals, that in its place. */
  private static List<UiElement> narrow(
      List<UiElement> found, TaughtPhrase phrase, OwnerCheck check, List<UiElement> anchored) {
    Optional<Owner> taught = phrase.owner();
    List<UiElement> alike =
        preferring(
            found,
            element -> taught.filter(check.ownerOf(element)::hasVeryRowDetailsOf).isPresent());
    boolean onlyPlaceTells = taught.map(owner -> !owner.hasRow() || owner.hadATwin()).orElse(true);
    return preferring(alike, element -> onlyPlaceTells && anchored.contains(element));
  }

  private static List<UiElement> preferring(List<UiElement> elements, Predicate<UiElement> test) {
    List<UiElement> passing = elements.stream().filter(test).collect(toList());
    return passing.isEmpty() ? elements : passing;
  }

  private static List<UiElement> matchLocally(TaughtStore.TaughtElement taughtOn, Scene scene) {
    Screen now = StoredForm.of(scene.screen(), taughtOn::mayBe);
    if (taughtOn.screen().identity().likeness(now.identity()) < SAME_SCREEN) {
      return List.of();
    }
    Match match =
        new ElementMatcher(scene.language().riskyWords(), scene.language().vectors())
            .match(taughtOn.screen(), now)
            .get(taughtOn.node().position());
    Node successor = match.successor();
    return successor != null && match.confidence() >= MIN_LOCAL_CONFIDENCE
        ? scene.targetsFor(List.of(scene.screen().nodes().get(successor.position())))
        : List.of();
  }
}

package org.sayso.engine.teach;

import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.secret.Secrets;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Words;
import org.sayso.engine.owner.Owner;
import org.sayso.engine.owner.OwnerReader;
import org.sayso.engine.scene.Name;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.snapshot.Move;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.store.TaughtStore;

/** The phrases that the user taught. */
public final class TaughtPhrases {
  private static final int MAX_PHRASE_LENGTH = 200;

  private final TaughtStore store;
  private final ElementTracker tracker;

  public TaughtPhrases(TaughtStore store, SnapshotFolder snapshots) {
    this.store = store;
    tracker = new ElementTracker(snapshots);
  }

  public void teach(String phrase, Scene scene, Node node) {
    store.put(
        bind(check(phrase), scene, node), new TaughtStore.TaughtElement(scene.screen(), node));
  }

  static TaughtPhrase bind(String phrase, Scene scene, Node node) {
    Screen screen = scene.screen();
    Screen masked = Secrets.removeFrom(screen);
    Node kept = masked.nodes().get(node.position());
    String label =
        new Scene(masked, scene.language())
            .targetFor(kept)
            .map(UiElement::title)
            .orElse(kept.title());
    return new TaughtPhrase(
        phrase,
        screen.packageName(),
        screen.versionCode(),
        Anchor.of(masked, kept),
        label.isEmpty() ? node.view().simpleClassName() : label,
        0,
        "",
        Optional.of(new OwnerReader(screen).of(node)));
  }

  public static boolean isUsable(String phrase) {
    return !Folding.fold(phrase).isEmpty() && phrase.length() <= MAX_PHRASE_LENGTH;
  }

  static String check(String phrase) {
    if (Folding.fold(phrase).isEmpty()) {
      throw new BadInputException("the phrase has no words");
    }
    if (phrase.length() > MAX_PHRASE_LENGTH) {
      throw new BadInputException(
          "the phrase is longer than the limit of " + MAX_PHRASE_LENGTH + " characters");
    }
    return phrase.trim();
  }

  /** Every binding, by app and phrase. */
  public List<TaughtPhrase> list() {
    return store.all();
  }

  /** The phrases taught for the app in front. */
  public List<String> phrasesFor(Screen screen) {
    return store.inForce(screen.packageName(), screen.versionCode()).stream()
        .map(TaughtPhrase::phrase)
        .collect(toList());
  }

  /** The phrases that the fleet knows to have lost their element in that version of the app. */
  public List<TaughtPhrase> orphaned(String packageName, long versionCode) {
    return store.inForce(packageName, versionCode).stream()
        .filter(phrase -> tracker.successors(phrase, versionCode).removed())
        .collect(toList());
  }

  /** Where an update since the teaching has put the phrase's element, if off its screen. */
  public Optional<Move> moveOf(TaughtPhrase phrase, Screen screen) {
    return tracker.successors(phrase, screen.versionCode()).move();
  }

  /** Whether the screen is the very page that the phrase was taught on, and not one like it. */
  public boolean isOnItsPage(TaughtPhrase phrase, Screen screen) {
    // The element is not here, so any other control tells whose page this is.
    Optional<Owner> here =
        screen.nodes().stream()
            .filter(Node::takesTaps)
            .findFirst()
            .map(new OwnerReader(screen)::of);
    return phrase
        .owner()
        .flatMap(
            taught ->
                here.filter(taught::hasPageNameOf)
                    .filter(now -> taught.hasPageDetailsOf(now, false)))
        .isPresent();
  }

  /** Returns how many bindings it changed. Without a package, it applies to every app. */
  public int rename(String phrase, String renamed, Optional<String> packageName) {
    List<TaughtPhrase> found = named(phrase, packageName);
    for (TaughtPhrase taught : found) {
      if (!Folding.fold(phrase).equals(Folding.fold(renamed))
          && !named(renamed, Optional.of(taught.packageName())).isEmpty()) {
        throw new BadInputException(
            '"'
                + renamed
                + "\" is already taught for "
                + taught.packageName()
                + "; remove it first");
      }
    }
    store.rename(found, check(renamed));
    return found.size();
  }

  /** Returns how many bindings it removed. Without a package, it applies to every app. */
  public int remove(String phrase, Optional<String> packageName) {
    List<TaughtPhrase> found = named(phrase, packageName);
    store.remove(found);
    return found.size();
  }

  private List<TaughtPhrase> named(String phrase, Optional<String> packageName) {
    return store.all().stream()
        .filter(
            taught ->
                Folding.fold(taught.phrase()).equals(Folding.fold(phrase))
                    && packageName.map(taught.packageName()::equals).orElse(true))
        .collect(toList());
  }

  /** Adds the bindings that the device lacks, and returns how many. It replaces none. */
  public int addMissing(List<TaughtPhrase> phrases) {
    return store.addMissing(phrases);
  }

  /** Nothing unless the words are a phrase taught for this app, as written or by their sound. */
  public Optional<PhraseMatch> find(Words words, Scene scene, boolean bySound) {
    Sounds sounds = scene.language().sounds();
    List<Name> said = Name.heard(words, sounds);
    Screen screen = scene.screen();
    return store.inForce(screen.packageName(), screen.versionCode()).stream()
        .filter(
            phrase ->
                Name.readings(Name.Source.LABEL, Words.of(phrase.phrase()), sounds).stream()
                    .anyMatch(
                        name ->
                            said.stream()
                                .anyMatch(
                                    reading ->
                                        bySound
                                            ? reading.soundsLike(name)
                                            : reading.key().equals(name.key()))))
        .findFirst()
        .map(
            phrase ->
                tracker.locate(
                    phrase,
                    () -> store.taughtOn(phrase),
                    scene,
                    !bySound,
                    OwnerCheck.PageRule.USUAL,
                    List.of()));
  }

  /** For a wording from VoiceOS whose element's hash is that of {@code node}. */
  public PhraseMatch imported(String foldedWords, Scene scene, Node node) {
    return tracker.locate(
        store.imported(foldedWords, scene.screen(), node),
        Optional::empty,
        scene,
        true,
        OwnerCheck.PageRule.USUAL,
        List.of());
  }

  /** The phrases taught in this very version for the screen's elements that have no label. */
  public Map<Node, String> namesOn(Screen screen) {
    Map<Node, String> names = new LinkedHashMap<>();
    for (TaughtPhrase phrase : store.inForce(screen.packageName(), screen.versionCode())) {
      phrase.anchor().findOn(screen).stream()
          .filter(Node::isNameless)
          .forEach(node -> names.putIfAbsent(node, phrase.phrase()));
    }
    return names;
  }

  /** Counts the use, and remembers what the user has accepted by it. */
  public void recordUse(PhraseMatch match) {
    store.recordUse(match.onceUsed());
  }
}

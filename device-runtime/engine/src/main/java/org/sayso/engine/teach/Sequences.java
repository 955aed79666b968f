package org.sayso.engine.teach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.TextFiles;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.secret.SecretShapes;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.store.SequenceStep;
import org.sayso.engine.store.SequenceStore;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.store.TaughtStore;

/** Commands of several steps, which the user records (programming by demonstration). */
public final class Sequences {
  /** A recording that was forgotten must not go on for ever. */
  public static final int MAX_STEPS = 50;

  /** A sequence, with what was said for its parameters. A damaged one has no steps. */
  public record Call(
      SequenceStore.Name name, List<SequenceStep> steps, Map<String, String> values) {
    public String textOf(SequenceStep step) {
      return values.getOrDefault(step.placeholder(), step.text());
    }
  }

  /** {@code phrase} is the name as it was said. */
  public record Taught(String phrase, Template template, List<SequenceStep> steps) {}

  private final SequenceStore store;
  private final ElementTracker tracker;
  private final Path exports;
  private final Consumer<String> warnings;

  /** Each change is also written to {@code exports}, the {@code voiceos} source of intents. */
  public Sequences(
      SequenceStore store, SnapshotFolder snapshots, Path exports, Consumer<String> warnings) {
    this.store = store;
    this.exports = exports;
    this.warnings = warnings;
    tracker = new ElementTracker(snapshots);
  }

  /**
   * Words of the name that were also typed or picked become parameters. Nothing if it could not be
   * stored.
   */
  public Optional<Template> teach(Words name, List<RecordedStep> recorded, Language language) {
    String phrase = TaughtPhrases.check(name.source());
    var template = new Template(name.folded());
    Map<List<String>, String> placeholders = new LinkedHashMap<>();
    List<SequenceStep> steps = new ArrayList<>();
    for (RecordedStep step : recorded) {
      List<String> value = Words.of(step.value()).folded();
      String placeholder = placeholderFor(value, step, placeholders);
      List<String> said =
          placeholder.isEmpty() && placeholders.size() < Template.MAX_PLACEHOLDERS
              ? partIn(template, value, step)
              : List.of();
      Optional<Template> widened =
          said.isEmpty()
              ? Optional.empty()
              : template.withPlaceholder(
                  Collections.indexOfSubList(template.parts(), said),
                  said.size(),
                  placeholders.size() + 1);
      if (widened.isPresent()) {
        template = widened.get();
        placeholder = Template.placeholder(placeholders.size() + 1);
        placeholders.put(said, placeholder);
      }
      steps.add(stepOf(steps.size() + 1, phrase, step, placeholder));
    }
    if (!put(new Taught(phrase, template, steps))) {
      return Optional.empty();
    }
    export(language.locale());
    return Optional.of(template);
  }

  /** A name that is typed into a search and then picked from its results is one parameter. */
  private static String placeholderFor(
      List<String> value, RecordedStep step, Map<List<String>, String> placeholders) {
    return placeholders.entrySet().stream()
        .filter(
            placeholder ->
                step.kind() == SequenceStep.Kind.SET_TEXT
                    ? value.equals(placeholder.getKey())
                    : value.containsAll(placeholder.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse("");
  }

  /** All that was typed, or the longest start of a row's title: "John" for "John Thomas". */
  private static List<String> partIn(Template template, List<String> value, RecordedStep step) {
    int shortest = step.kind() == SequenceStep.Kind.SET_TEXT ? value.size() : 1;
    for (int length = value.size(); length >= Math.max(1, shortest); length--) {
      // The first word of a command is its verb, though a row may start with it: "Call history".
      if (Collections.indexOfSubList(template.parts(), value.subList(0, length))
          >= (length == value.size() ? 0 : 1)) {
        return value.subList(0, length);
      }
    }
    return List.of();
  }

  private static SequenceStep stepOf(
      int number, String phrase, RecordedStep recorded, String placeholder) {
    Node node = recorded.node();
    Screen screen = recorded.scene().screen();
    if (node == null) {
      String app =
          recorded.kind() == SequenceStep.Kind.OPEN_APP ? recorded.text() : screen.packageName();
      return new SequenceStep(
          number,
          recorded.kind(),
          new TaughtPhrase(phrase, app, 0, new Anchor("", ""), app, 0, "", Optional.empty()),
          "",
          "",
          Optional.empty(),
          Optional.empty());
    }
    boolean picks = recorded.kind() == SequenceStep.Kind.CLICK && !placeholder.isEmpty();
    Optional<Boolean> switchesTo =
        node.toggle()
            .filter(
                toggle ->
                    recorded.kind() == SequenceStep.Kind.CLICK && !RecordedStep.isPickable(node))
            .map(toggle -> !toggle.is(Trait.CHECKED));
    return new SequenceStep(
        number,
        picks ? SequenceStep.Kind.SELECT : recorded.kind(),
        TaughtPhrases.bind(phrase, recorded.scene(), node),
        placeholder,
        picks ? SecretShapes.mask(node.title()) : recorded.text(),
        switchesTo,
        Optional.of(new TaughtStore.TaughtElement(screen, node)));
  }

  private static String idOf(Template template) {
    return "taught_" + Bytes.sha256(template.text().getBytes(UTF_8)).substring(0, 12);
  }

  /** The matching sequence whose name has the most fixed words. */
  public Optional<Call> match(Words said) {
    return best(store.names().stream(), said);
  }

  /** Only by the very words of its name, in the first of an utterance's readings that is one. */
  public Optional<Call> matchAsTaught(List<Words> readings) {
    Map<List<String>, List<SequenceStore.Name>> byWords =
        store.names().stream().collect(groupingBy(name -> Words.of(name.phrase()).folded()));
    return readings.stream()
        .filter(said -> byWords.containsKey(said.folded()))
        .findFirst()
        .flatMap(said -> best(byWords.getOrDefault(said.folded(), List.of()).stream(), said));
  }

  private Optional<Call> best(Stream<SequenceStore.Name> names, Words said) {
    return names
        .map(name -> Map.entry(name, Template.parse(name.template())))
        .sorted(Comparator.comparingInt(named -> -named.getValue().fixedWords()))
        .map(named -> named.getValue().match(said).map(values -> call(named.getKey(), values)))
        .filter(Optional::isPresent)
        .map(Optional::get)
        .findFirst();
  }

  private Call call(SequenceStore.Name name, Map<String, String> values) {
    return new Call(name, store.steps(name), values);
  }

  /** Where the step's element is in the scene, after any update. */
  public PhraseMatch locate(Call call, SequenceStep step, Scene scene) {
    return Parameters.lookAlikes(call, step, scene)
        .map(found -> onItsPage(call, step, scene, found))
        .orElseGet(
            () ->
                tracker.locate(
                    step.target(),
                    step::taughtOn,
                    scene,
                    true,
                    Parameters.pageRule(call, step, scene),
                    Parameters.typedBefore(call, step)));
  }

  /** For elements that were found by a parameter's words, which say the row but not the page. */
  public PhraseMatch onItsPage(Call call, SequenceStep step, Scene scene, List<UiElement> found) {
    TaughtPhrase target = step.target();
    var check =
        new OwnerCheck(
            target,
            scene,
            Parameters.pageRule(call, step, scene),
            Parameters.typedBefore(call, step));
    OwnerCheck.Fit fit = found.isEmpty() ? OwnerCheck.Fit.SAME : check.ofPage(found.get(0));
    return new PhraseMatch(
        target,
        Resolution.among(
            found,
            fit == OwnerCheck.Fit.SAME ? Resolution.Basis.POINTED : Resolution.Basis.OTHER_OWNER),
        false,
        fit == OwnerCheck.Fit.UNSURE
            ? target.approving("", target.owner().get().onPageOf(check.ownerOf(found.get(0))))
            : target);
  }

  /** Remembers what the user has accepted by letting the step be taken. */
  public void approve(Call call, SequenceStep step, PhraseMatch match) {
    if (!match.onceUsed().equals(match.phrase())) {
      store.approve(call.name(), step, match.onceUsed());
    }
  }

  public List<Taught> list() {
    return store.names().stream()
        .map(name -> new Taught(name.phrase(), Template.parse(name.template()), soundSteps(name)))
        .collect(toList());
  }

  private List<SequenceStep> soundSteps(SequenceStore.Name name) {
    List<SequenceStep> steps = store.steps(name);
    if (steps.isEmpty()) {
      throw SequenceStore.damaged(name);
    }
    return steps;
  }

  /** Adds the sequences that the device lacks, and returns how many. It replaces none. */
  public int addMissing(List<Taught> sequences, Language language) {
    Set<String> known = store.names().stream().map(SequenceStore.Name::id).collect(toSet());
    List<Taught> missing =
        sequences.stream().filter(sequence -> known.add(idOf(sequence.template))).collect(toList());
    missing.forEach(this::put);
    if (!missing.isEmpty()) {
      export(language.locale());
    }
    return missing.size();
  }

  private boolean put(Taught sequence) {
    return store.put(
        new SequenceStore.Name(idOf(sequence.template), sequence.phrase, sequence.template.text()),
        sequence.steps);
  }

  /** The names as they were said. */
  public List<String> phrases() {
    return store.names().stream().map(SequenceStore.Name::phrase).collect(toList());
  }

  /** Returns how many sequences it removed. */
  public int remove(String phrase, Language language) {
    List<SequenceStore.Name> found =
        store.names().stream()
            .filter(name -> Folding.fold(name.phrase()).equals(Folding.fold(phrase)))
            .collect(toList());
    found.forEach(name -> store.remove(name.id()));
    if (!found.isEmpty()) {
      export(language.locale());
    }
    return found.size();
  }

  private void export(String locale) {
    List<AvaFile.Intent> intents =
        store.names().stream()
            .map(name -> new AvaFile.Intent(name.id(), List.of(name.phrase()), List.of()))
            .collect(toList());
    try {
      TextFiles.write(
          exports.resolve(locale).resolve("taught-commands.ava"),
          new AvaFile(locale, intents, Map.of()).toJson());
    } catch (BadInputException e) {
      // The change is in the database by now, and holds.
      warnings.accept(String.valueOf(e.getMessage()));
    }
  }
}

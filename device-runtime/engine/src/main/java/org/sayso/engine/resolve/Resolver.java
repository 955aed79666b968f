package org.sayso.engine.resolve;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution.Basis;
import org.sayso.engine.scene.Name;
import org.sayso.engine.scene.ReadingOrder;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/**
 * Finds the elements that words point to: by their label, then by its sound, then by description.
 */
public final class Resolver {
  /** A description that fits less well than this is offered, and not acted on. */
  private static final double MIN_SCORE_TO_ACT = 0.6;

  /** The runner-up may fit at most this share as well as the best, or the user is asked. */
  private static final double MAX_RUNNER_UP_SHARE = 0.55;

  /** "The cloud left of Overcast" is clear from its place, though the tree shows no cloud. */
  private static final double MIN_SCORE_BY_LANDMARK = 0.27;

  /** A lone word may have been overheard, so it has to be at least half of a label. */
  private static final double MIN_SCORE_OF_LONE_WORD = 0.73;

  private static final double MIN_SCORE_TO_OFFER = 0.02;
  private static final double MIN_OFFERED_SHARE = 0.1;

  /** Single digits are the easiest numbers to say and to hear. */
  private static final int MAX_OFFERED = 9;

  private final Scene scene;
  private final Function<UiElement, @Nullable UiElement> targetOf;

  /**
   * {@code targetOf} gives what would be acted on if the words meant that element; null if nothing.
   */
  private Resolver(Scene scene, Function<UiElement, @Nullable UiElement> targetOf) {
    this.scene = scene;
    this.targetOf = targetOf;
  }

  /** Resolves to what would take a tap. */
  public static Resolver forTapping(Scene scene) {
    return new Resolver(scene, element -> element.isUsable() ? scene.controlOf(element) : null);
  }

  /** Resolves to a switch, checkbox or radio button: the element itself, or the one in its row. */
  public static Resolver forSwitching(Scene scene) {
    Map<Node, List<UiElement>> togglesWithin = new HashMap<>();
    for (UiElement element : scene.elements()) {
      if (isToggle(element)) {
        for (Node around = element.node(); around != null; around = around.parent()) {
          togglesWithin.computeIfAbsent(around, unused -> new ArrayList<>()).add(element);
        }
      }
    }
    return new Resolver(
        scene,
        element -> {
          List<UiElement> own =
              isToggle(element)
                  ? List.of(element)
                  : togglesWithin.getOrDefault(element.control(), List.of());
          return own.size() == 1 ? own.get(0) : null;
        });
  }

  private static boolean isToggle(UiElement element) {
    return element.node().is(Trait.CHECKABLE) && element.isUsable();
  }

  /** Resolves to fields alone, or to sliders alone. */
  public static Resolver forShape(Scene scene, Shape shape) {
    return new Resolver(
        scene,
        element -> element.shape() == shape && !element.node().is(Trait.DISABLED) ? element : null);
  }

  /** What would be acted on for elements that were picked in some other way than by name. */
  public Resolution narrow(List<UiElement> elements, boolean verbatim) {
    return Resolution.among(distinct(elements), verbatim);
  }

  /** Resolves to anything that shows. */
  public static Resolver forLooking(Scene scene) {
    return new Resolver(scene, element -> element);
  }

  /** Only elements whose label is these very words, however they are written. */
  public Resolution byLabel(Words words) {
    Set<String> keys = readings(words).stream().map(Name::key).collect(toSet());
    return withName(name -> keys.contains(name.key()), Basis.LABEL);
  }

  /** For words after a verb, which are known to be meant for the screen. */
  public Resolution resolve(Words words) {
    return resolve(words, true);
  }

  /** For words on their own, which may have been overheard: every word has to fit. */
  public Resolution resolveUnprompted(Words words) {
    return resolve(words, false);
  }

  private Resolution resolve(Words words, boolean prompted) {
    Resolution exact = byLabel(words);
    if (!exact.isEmpty()) {
      return exact;
    }
    List<Name> said = readings(words);
    Resolution same =
        withName(name -> said.stream().anyMatch(name::soundsTheSameAs), Basis.POINTED);
    if (!same.isEmpty()) {
      return same;
    }
    // "Orders" is only a guess at "Order".
    Resolution alike =
        withName(
            name -> said.stream().anyMatch(reading -> reading.soundsLike(name)),
            Basis.PART_OF_LABEL);
    return alike.isEmpty() ? byDescription(words, prompted) : alike;
  }

  private List<Name> readings(Words words) {
    return Name.heard(words, scene.language().sounds());
  }

  private Resolution withName(Predicate<Name> test, Basis basis) {
    for (Name.Source source : List.of(Name.Source.LABEL, Name.Source.BORROWED)) {
      List<UiElement> found =
          distinct(
              scene.elements().stream()
                  .filter(
                      element ->
                          element.labels().stream()
                              .anyMatch(name -> name.source() == source && test.test(name)))
                  .collect(toList()));
      if (!found.isEmpty()) {
        return Resolution.among(ReadingOrder.of(found), basis);
      }
    }
    return Resolution.NONE;
  }

  /** What would be acted on, with a control and another wrapped round it counted as one. */
  private List<UiElement> distinct(List<UiElement> elements) {
    List<UiElement> all =
        elements.stream().map(targetOf).filter(Objects::nonNull).distinct().collect(toList());
    Set<Node> wrappers = new HashSet<>();
    for (UiElement element : all) {
      for (Node around = element.node().parent(); around != null; around = around.parent()) {
        wrappers.add(around);
      }
    }
    return all.stream().filter(element -> !wrappers.contains(element.node())).collect(toList());
  }

  private Resolution byDescription(Words words, boolean prompted) {
    Description description = new DescriptionParser(scene).parse(words.folded());
    if (description.isEmpty() || (!prompted && !description.standsAlone())) {
      return Resolution.NONE;
    }
    List<Candidate> ranked = rank(description);
    if (ranked.isEmpty() || !isWorthOffering(ranked.get(0), description, prompted)) {
      return Resolution.NONE;
    }
    Candidate best = ranked.get(0);
    boolean pictureByLandmark = best.byLandmark() && best.element().shape().isPicture();
    boolean clear =
        best.score() >= (pictureByLandmark ? MIN_SCORE_BY_LANDMARK : MIN_SCORE_TO_ACT)
            && (prompted || best.nameMatched())
            && (ranked.size() == 1 || ranked.get(1).score() <= MAX_RUNNER_UP_SHARE * best.score());
    ranked.removeIf(candidate -> candidate.score() < MIN_OFFERED_SHARE * best.score());
    return new Resolution(
        ranked.stream().map(Candidate::element).collect(toList()),
        clear,
        clear ? basisOf(best, description) : Basis.DESCRIPTION,
        unaccounted(best, description));
  }

  private Basis basisOf(Candidate best, Description description) {
    if (hasNameAsLabel(best.element(), description)) {
      return Basis.LABEL;
    }
    // "Show labels" offers an unlabelled control's id as its name.
    String id = best.element().idName().key();
    if (best.element().labels().isEmpty()
        && !id.isEmpty()
        && id.equals(Sounds.key(description.name()))) {
      return Basis.POINTED;
    }
    return best.nameMatched() && !description.name().isEmpty()
        ? Basis.PART_OF_LABEL
        : Basis.DESCRIPTION;
  }

  private List<String> unaccounted(Candidate best, Description description) {
    List<String> words = new ArrayList<>(best.nameMatched() ? List.of() : description.name());
    words.removeIf(
        word ->
            new NameScorer(scene.language(), List.of(word)).fit(best.element())
                >= NameScorer.ALL_WORDS);
    Description landmark = description.landmark();
    if (landmark != null && !best.byLandmark()) {
      words.addAll(landmark.name());
    }
    return words;
  }

  /** The best few targets, each once. */
  private List<Candidate> rank(Description description) {
    List<Candidate> ranked = new ArrayList<>();
    for (Candidate candidate :
        new DescriptionRanker(scene)
            .rank(description, element -> targetOf.apply(element) != null)) {
      UiElement target = requireNonNull(targetOf.apply(candidate.element()));
      if (ranked.size() < MAX_OFFERED
          && ranked.stream().noneMatch(better -> isSameTarget(better.element(), target))) {
        ranked.add(candidate.withElement(target));
      }
    }
    return ranked;
  }

  private static boolean isWorthOffering(
      Candidate best, Description description, boolean prompted) {
    if (prompted || description.impliesACommand()) {
      return best.score() >= MIN_SCORE_TO_OFFER;
    }
    boolean loneWord = description.name().size() == 1 && description.kind() == null;
    return best.nameMatched()
        && best.score() >= (loneWord ? MIN_SCORE_OF_LONE_WORD : MIN_SCORE_TO_ACT);
  }

  private boolean hasNameAsLabel(UiElement target, Description description) {
    List<String> keys = List.of(Sounds.key(description.name()), Sounds.key(description.fullName()));
    return scene.elements().stream()
        .filter(element -> targetOf.apply(element) == target)
        .flatMap(element -> element.labels().stream())
        .anyMatch(name -> keys.contains(name.key()));
  }

  /** A picture and the ripple over it are one target, unless their labels differ. */
  private static boolean isSameTarget(UiElement a, UiElement b) {
    return a == b
        || (a.area().coincidesWith(b.area())
            && (a.node().label().equals(b.node().label())
                || !a.node().view().hasLabel()
                || !b.node().view().hasLabel()));
  }
}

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
import org.sayso.engine.language.Term;
import org.sayso.engine.language.Words;
import org.sayso.engine.scene.Layout;
import org.sayso.engine.scene.Name;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** Finds the things that words point to: by their label, then by its sound, then by description. */
public final class Resolver {
  /** A description that fits less well than this is offered, and not acted on. */
  private static final double ACT_FROM = 0.6;

  /** The runner-up may fit at most this share as well as the best, or the user is asked. */
  private static final double MAX_RIVAL_SHARE = 0.55;

  /** "The cloud left of Overcast" is clear from its place, though the tree shows no cloud. */
  private static final double ACT_ON_PLACE_FROM = 0.27;

  /** One word of talk in the room has to be at least half of a label. */
  private static final double LONE_WORD_FROM = 0.73;

  private static final double OFFER_FROM = 0.02;
  private static final double MIN_OFFERED_SHARE = 0.1;

  /** Single digits are the easiest numbers to say and to hear. */
  private static final int MAX_OFFERED = 9;

  private final Scene scene;
  private final Function<UiElement, @Nullable UiElement> use;

  /** {@code use} gives what would be acted on if the words meant that thing; null if nothing. */
  private Resolver(Scene scene, Function<UiElement, @Nullable UiElement> use) {
    this.scene = scene;
    this.use = use;
  }

  /** Resolves to what would take a tap. */
  public static Resolver forTapping(Scene scene) {
    return new Resolver(scene, thing -> thing.isUsable() ? scene.controlOf(thing) : null);
  }

  /** Resolves to a switch, checkbox or radio button: the thing itself, or the one in its row. */
  public static Resolver forSwitching(Scene scene) {
    Map<Node, List<UiElement>> togglesWithin = new HashMap<>();
    scene.things().stream()
        .filter(Resolver::isToggle)
        .forEach(
            toggle -> {
              for (Node around = toggle.node(); around != null; around = around.parent()) {
                togglesWithin.computeIfAbsent(around, unused -> new ArrayList<>()).add(toggle);
              }
            });
    return new Resolver(
        scene,
        thing -> {
          List<UiElement> own =
              isToggle(thing)
                  ? List.of(thing)
                  : togglesWithin.getOrDefault(thing.control(), List.of());
          return own.size() == 1 ? own.get(0) : null;
        });
  }

  private static boolean isToggle(UiElement thing) {
    return thing.node().is(Trait.CHECKABLE) && thing.isUsable();
  }

  /** Resolves to fields alone, or to sliders alone. */
  public static Resolver forShape(Scene scene, Shape shape) {
    return new Resolver(
        scene, thing -> thing.shape() == shape && !thing.node().is(Trait.DISABLED) ? thing : null);
  }

  /** What would be acted on for things that were picked in some other way than by name. */
  public Resolution narrow(List<UiElement> things, boolean verbatim) {
    return Resolution.among(distinct(things), verbatim);
  }

  /** Resolves to anything that shows. */
  public static Resolver forLooking(Scene scene) {
    return new Resolver(scene, thing -> thing);
  }

  /** Only things whose label is these very words, however they are written. */
  public Resolution byLabel(Words words) {
    Set<String> keys = readings(words).stream().map(Name::key).collect(toSet());
    return withName(name -> keys.contains(name.key()), true);
  }

  /** For words after a verb, which are known to be meant for the screen. */
  public Resolution resolve(Words words) {
    Resolution named = byLabelOrSound(words);
    return named.isEmpty() ? byDescription(words, true) : named;
  }

  /** For words on their own, which may be talk in the room: every word has to fit. */
  public Resolution resolveUnprompted(Words words) {
    Resolution named = byLabelOrSound(words);
    return named.isEmpty() ? byDescription(words, false) : named;
  }

  /** The label, or one that sounds like it. */
  private Resolution byLabelOrSound(Words words) {
    Resolution exact = byLabel(words);
    if (!exact.isEmpty()) {
      return exact;
    }
    List<Name> said = readings(words);
    return withName(name -> said.stream().anyMatch(reading -> reading.soundsLike(name)), false);
  }

  private List<Name> readings(Words words) {
    return Name.heard(words, scene.language().sounds());
  }

  private Resolution withName(Predicate<Name> test, boolean verbatim) {
    for (Name.Source source : List.of(Name.Source.LABEL, Name.Source.BORROWED)) {
      List<UiElement> found =
          distinct(
              scene.things().stream()
                  .filter(
                      thing ->
                          thing.labels().stream()
                              .anyMatch(name -> name.source() == source && test.test(name)))
                  .collect(toList()));
      if (!found.isEmpty()) {
        return Resolution.among(Layout.inReadingOrder(found), verbatim);
      }
    }
    return Resolution.NONE;
  }

  /** What would be acted on, with a control and another wrapped round it counted as one. */
  private List<UiElement> distinct(List<UiElement> things) {
    List<UiElement> all =
        things.stream().map(use).filter(Objects::nonNull).distinct().collect(toList());
    Set<Node> wrappers = new HashSet<>();
    for (UiElement thing : all) {
      for (Node around = thing.node().parent(); around != null; around = around.parent()) {
        wrappers.add(around);
      }
    }
    return all.stream().filter(thing -> !wrappers.contains(thing.node())).collect(toList());
  }

  private Resolution byDescription(Words words, boolean prompted) {
    Description description = new DescriptionParser(scene).parse(words.folded());
    if (description.isEmpty() || (!prompted && !description.standsAlone())) {
      return Resolution.NONE;
    }
    List<Fit> ranked = new ArrayList<>();
    for (Fit fit : new Describing(scene).rank(description, thing -> use.apply(thing) != null)) {
      UiElement used = requireNonNull(use.apply(fit.thing()));
      if (ranked.size() < MAX_OFFERED
          && ranked.stream().noneMatch(better -> isSameTarget(better.thing(), used))) {
        ranked.add(fit.of(used));
      }
    }
    // A kind and a place make it a command even without a verb: "the button below Share".
    boolean meant =
        prompted
            || (description.kind() != null
                && (description.landmark() != null
                    || (description.kind() != Term.Kind.ITEM && description.name().isEmpty())));
    if (ranked.isEmpty()
        || ranked.get(0).score()
            < (meant
                ? OFFER_FROM
                : description.name().size() == 1 && description.kind() == null
                    ? LONE_WORD_FROM
                    : ACT_FROM)
        || (!meant && !ranked.get(0).named())) {
      return Resolution.NONE;
    }
    Fit best = ranked.get(0);
    boolean good =
        best.score()
            >= (best.placed() && best.thing().shape().isPicture() ? ACT_ON_PLACE_FROM : ACT_FROM);
    boolean clear =
        good
            && (prompted || best.named())
            && (ranked.size() == 1 || ranked.get(1).score() <= MAX_RIVAL_SHARE * best.score());
    ranked.removeIf(fit -> fit.score() < MIN_OFFERED_SHARE * best.score());
    List<String> keys = List.of(Sounds.key(description.name()), Sounds.key(description.fullName()));
    boolean verbatim =
        clear
            && scene.things().stream()
                .anyMatch(
                    thing ->
                        use.apply(thing) == best.thing()
                            && thing.labels().stream().anyMatch(name -> keys.contains(name.key())));
    return new Resolution(ranked.stream().map(Fit::thing).collect(toList()), clear, verbatim);
  }

  /** A picture and the ripple over it are one target, unless they say different things. */
  private static boolean isSameTarget(UiElement a, UiElement b) {
    return a == b
        || (Layout.coincide(a.area(), b.area())
            && (a.node().label().equals(b.node().label())
                || !a.node().view().hasLabel()
                || !b.node().view().hasLabel()));
  }
}

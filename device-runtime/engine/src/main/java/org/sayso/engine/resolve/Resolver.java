package org.sayso.engine.resolve;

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
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution.Basis;
import org.sayso.engine.scene.Name;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/**
 * Finds the elements that words point to: by their label, by its sound, by its parts, and then by
 * description.
 */
public final class Resolver {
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
    List<UiElement> byParts = distinct(new LabelParts(scene, words).find());
    if (!byParts.isEmpty()) {
      return Resolution.among(scene.readingOrder().sorted(byParts), Basis.POINTED);
    }
    // "Orders" is only a guess at "Order".
    Resolution alike =
        withName(
            name -> said.stream().anyMatch(reading -> reading.soundsLike(name)),
            Basis.PART_OF_LABEL);
    return alike.isEmpty() ? new DescriptionResolver(scene, targetOf, words).resolve() : alike;
  }

  /** For words on their own, which may have been overheard: every word has to fit. */
  public Resolution resolveUnprompted(Words words) {
    Resolution found = resolve(words);
    return found.needsAVerb() ? Resolution.NONE : found;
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
        return Resolution.among(scene.readingOrder().sorted(found), basis);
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
      Node around = element.node().parent();
      while (around != null && wrappers.add(around)) {
        around = around.parent();
      }
    }
    return all.stream().filter(element -> !wrappers.contains(element.node())).collect(toList());
  }
}

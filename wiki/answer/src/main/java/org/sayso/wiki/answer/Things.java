package org.sayso.wiki.answer;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.SentenceEncoder;

/** Finds the things that some spoken words name. */
final class Things {
  /** Below this cosine, the nearest thing is merely of the same family. */
  private static final double SAME_THING = 0.72;

  /** And it must stand out from the next nearest by this much. */
  private static final double CLEAR_LEAD = 0.04;

  /** How well the words fit a thing, best first. */
  enum Fit {
    WHOLE_NAME,
    KIND,
    DESCRIBED,
    PART_OF_NAME,
    MEANING;

    static Fit of(Name.Overlap name) {
      return name.whole() ? WHOLE_NAME : name.head() ? KIND : PART_OF_NAME;
    }

    boolean isSure() {
      return this == WHOLE_NAME || this == KIND;
    }
  }

  /** The things that fit equally well, and better than any other. */
  record Found(Fit fit, List<Thing> things) {}

  private final Library library;
  private final @Nullable SentenceEncoder encoder;

  Things(Library library, @Nullable SentenceEncoder encoder) {
    this.library = library;
    this.encoder = encoder;
  }

  Optional<Found> named(String words, Predicate<Thing> eligible) {
    var spoken = new Spoken(words);
    if (spoken.mattering().isEmpty()) {
      return Optional.empty();
    }
    Map<Fit, List<Thing>> byFit = new EnumMap<>(Fit.class);
    boolean passedOver = false;
    for (Thing thing : candidates(spoken)) {
      Optional<Fit> fit = fit(spoken, thing);
      if (fit.isPresent() && eligible.test(thing)) {
        byFit.computeIfAbsent(fit.get(), none -> new ArrayList<>()).add(thing);
      } else {
        passedOver |= fit.equals(Optional.of(Fit.WHOLE_NAME));
      }
    }
    // Drill bits don't stand in for a drill whose page names no place.
    if (passedOver) {
      byFit.keySet().removeIf(fit -> !fit.isSure());
    }
    return byFit.entrySet().stream()
        .findFirst()
        .map(best -> new Found(best.getKey(), withOtherPlaces(best.getValue())));
  }

  /** The things whose own pages put them in the place of this name. */
  List<Thing> placedIn(String words) {
    var spoken = new Spoken(words);
    return library.cards(spoken.keys()).stream()
        .map(Thing::of)
        .filter(
            thing ->
                !spoken.mattering().isEmpty()
                    && thing
                        .container()
                        .filter(place -> new Name(place.title()).accountsFor(spoken))
                        .isPresent())
        .collect(toList());
  }

  private List<Thing> candidates(Spoken spoken) {
    List<Card> cards = library.cards(spoken.keys());
    List<Thing> things = cards.stream().map(Thing::of).collect(toList());
    cards.forEach(card -> card.contents().forEach(name -> things.add(Thing.listedIn(card, name))));
    return things;
  }

  /** A thing that was found by an alias or its description may be listed elsewhere by its title. */
  private List<Thing> withOtherPlaces(List<Thing> found) {
    List<Thing> all = new ArrayList<>(found);
    Thing first = found.get(0);
    if (found.size() == 1 && first.hasPage() && first.card().isInventory()) {
      candidates(new Spoken(first.name())).stream()
          .filter(other -> !other.hasPage() && other.name().equals(first.name()))
          .forEach(all::add);
    }
    Set<List<String>> seen = new HashSet<>();
    all.removeIf(
        thing -> {
          String container = thing.container().map(Source::page).orElse("");
          return !seen.add(List.of(Folding.fold(thing.name()), container)) && !thing.hasPage();
        });
    return all;
  }

  private static Optional<Fit> fit(Spoken spoken, Thing thing) {
    Fit best = null;
    for (String name : thing.names()) {
      Fit fit = fit(spoken, thing, new Name(name).overlap(spoken));
      if (fit != null && (best == null || fit.compareTo(best) < 0)) {
        best = fit;
      }
    }
    return Optional.ofNullable(best);
  }

  private static @Nullable Fit fit(Spoken spoken, Thing thing, Name.Overlap name) {
    BitSet left = spoken.mattering();
    boolean named = left.intersects(name.heard());
    left.andNot(name.heard());
    if (named && name.head()) {
      // "The top drawer of the tool chest".
      thing.path().forEach(place -> strikeIfNamed(left, spoken, place));
    }
    if (named && left.isEmpty()) {
      return Fit.of(name);
    }
    return thing.hasPage() && isDescribed(spoken, left, named, thing.card()) ? Fit.DESCRIBED : null;
  }

  private static void strikeIfNamed(BitSet left, Spoken spoken, Source place) {
    if (!left.isEmpty()) {
      Name.Overlap overlap = new Name(place.title()).overlap(spoken);
      if (overlap.head()) {
        left.andNot(overlap.heard());
      }
    }
  }

  /** A scale that "takes a CR2025" is no CR2025, and leads "for the car" are no car. */
  private static boolean isDescribed(Spoken spoken, BitSet left, boolean named, Card card) {
    BitSet ofKind = new Name(card.kind()).overlap(spoken).heard();
    boolean anchored = named || left.intersects(ofKind) || spoken.isVague();
    left.andNot(ofKind);
    if (!anchored || spoken.wordsAt(left).stream().anyMatch(Numbers::hasDigit)) {
      return false;
    }
    left.andNot(new Name(card.description()).overlap(spoken).heard());
    return left.isEmpty();
  }

  /**
   * The thing that goes by another word. Codes mean nothing to the encoder, and words that share a
   * noun with a name but don't fit it ask for another of its kind: a flux capacitor.
   */
  Optional<Found> meant(String words) {
    var spoken = new Spoken(words);
    List<String> mattering = spoken.wordsAt(spoken.mattering());
    if (encoder == null
        || mattering.isEmpty()
        || mattering.stream().anyMatch(word -> Numbers.hasDigit(word) || word.length() == 1)) {
      return Optional.empty();
    }
    List<Library.Near> near = library.nearest(encoder.encode(String.join(" ", mattering)));
    if (near.isEmpty()
        || near.get(0).cosine() < SAME_THING
        || (near.size() > 1 && near.get(0).cosine() - near.get(1).cosine() < CLEAR_LEAD)) {
      return Optional.empty();
    }
    Card card = near.get(0).card();
    return !spoken.isVague()
            && new Name(card.gist()).overlap(spoken).heard().intersects(spoken.mattering())
        ? Optional.empty()
        : Optional.of(new Found(Fit.MEANING, withOtherPlaces(List.of(Thing.of(card)))));
  }
}

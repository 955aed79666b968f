package org.sayso.wiki.answer.inventory;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.page.Corpus;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.answer.question.SpokenWords;
import org.sayso.wiki.answer.question.WrittenName;

/** Finds the items that some spoken words name. */
public final class ItemFinder {
  /** Below this cosine, the nearest item is merely of the same family. */
  private static final double MIN_COSINE = 0.72;

  /** And it must stand out from the next nearest by this much. */
  private static final double MIN_MARGIN = 0.04;

  /** How the words match an item, best first. */
  enum Match {
    WHOLE_NAME,
    HEAD_NOUN,
    DESCRIBED,
    PART_OF_NAME,
    MEANING;

    static Match of(WrittenName.Overlap name) {
      return name.whole() ? WHOLE_NAME : name.head() ? HEAD_NOUN : PART_OF_NAME;
    }

    boolean isSure() {
      return this == WHOLE_NAME || this == HEAD_NOUN;
    }
  }

  /** The items that match equally well, and better than any other. */
  record Matches(Match match, List<Item> items) {}

  private final Corpus corpus;
  private final @Nullable SentenceEncoder encoder;

  public ItemFinder(Corpus corpus, @Nullable SentenceEncoder encoder) {
    this.corpus = corpus;
    this.encoder = encoder;
  }

  Optional<Matches> named(String words, Predicate<Item> eligible) {
    var spoken = new SpokenWords(words);
    if (spoken.contentWords().isEmpty()) {
      return Optional.empty();
    }
    Map<Match, List<Item>> byMatch = new EnumMap<>(Match.class);
    boolean exactOneIsIneligible = false;
    for (Item item : candidates(spoken)) {
      Optional<Match> match = match(spoken, item);
      if (match.isPresent() && eligible.test(item)) {
        byMatch.computeIfAbsent(match.get(), none -> new ArrayList<>()).add(item);
      } else {
        exactOneIsIneligible |= match.equals(Optional.of(Match.WHOLE_NAME));
      }
    }
    // Drill bits don't stand in for a drill whose page names no place.
    if (exactOneIsIneligible) {
      byMatch.keySet().removeIf(match -> !match.isSure());
    }
    return byMatch.entrySet().stream()
        .findFirst()
        .map(best -> new Matches(best.getKey(), withOtherPlaces(best.getValue())));
  }

  /** Each place of this name, with the items whose own pages put them there. */
  Map<Source, List<Item>> placedIn(String words) {
    var spoken = new SpokenWords(words);
    Map<Source, List<Item>> byPlace = new LinkedHashMap<>();
    for (PageSummary summary : corpus.summaries(spoken.keys())) {
      Item item = Item.of(summary);
      item.container()
          .filter(place -> !spoken.contentWords().isEmpty())
          .filter(place -> new WrittenName(place.title()).accountsFor(spoken))
          .ifPresent(place -> byPlace.computeIfAbsent(place, none -> new ArrayList<>()).add(item));
    }
    return byPlace;
  }

  private List<Item> candidates(SpokenWords spoken) {
    List<PageSummary> summaries = corpus.summaries(spoken.keys());
    List<Item> items = summaries.stream().map(Item::of).collect(toList());
    summaries.forEach(
        summary -> summary.contents().forEach(name -> items.add(Item.listedIn(summary, name))));
    return items;
  }

  /** An item that was found by an alias or its description may be listed elsewhere by its title. */
  private List<Item> withOtherPlaces(List<Item> found) {
    List<Item> all = new ArrayList<>(found);
    Item first = found.get(0);
    if (found.size() == 1 && first.hasPage() && first.summary().isInventory()) {
      candidates(new SpokenWords(first.name())).stream()
          .filter(other -> !other.hasPage() && other.name().equals(first.name()))
          .forEach(all::add);
    }
    Set<List<String>> seen = new HashSet<>();
    all.removeIf(
        item -> {
          String container = item.container().map(Source::page).orElse("");
          return !seen.add(List.of(Folding.fold(item.name()), container)) && !item.hasPage();
        });
    return all;
  }

  private static Optional<Match> match(SpokenWords spoken, Item item) {
    return item.names().stream()
        .map(name -> match(spoken, item, new WrittenName(name).overlap(spoken)))
        .filter(Objects::nonNull)
        .min(Comparator.naturalOrder());
  }

  private static @Nullable Match match(SpokenWords spoken, Item item, WrittenName.Overlap name) {
    BitSet left = spoken.contentWords();
    boolean named = left.intersects(name.heard());
    left.andNot(name.heard());
    if (named && name.head() && !left.isEmpty()) {
      // "The top drawer of the tool chest".
      item.path().stream()
          .map(place -> new WrittenName(place.title()).overlap(spoken))
          .filter(WrittenName.Overlap::head)
          .forEach(place -> left.andNot(place.heard()));
    }
    if (named && left.isEmpty()) {
      return Match.of(name);
    }
    return item.hasPage() && isDescribed(spoken, left, named, item.summary())
        ? Match.DESCRIBED
        : null;
  }

  /** A scale that "takes a CR2025" is no CR2025, and leads "for the car" are no car. */
  private static boolean isDescribed(
      SpokenWords spoken, BitSet left, boolean named, PageSummary summary) {
    BitSet ofKind = new WrittenName(summary.kind()).overlap(spoken).heard();
    boolean anchored = named || left.intersects(ofKind) || spoken.isVague();
    left.andNot(ofKind);
    if (!anchored || spoken.wordsAt(left).stream().anyMatch(Numbers::hasDigit)) {
      return false;
    }
    left.andNot(new WrittenName(summary.description()).overlap(spoken).heard());
    return left.isEmpty();
  }

  /**
   * The item whose embedding is nearest, as "coffee maker" finds an espresso machine. The encoder
   * can't tell codes apart. Words that share a noun with the item and still didn't match it, such
   * as "flux capacitor", ask for another of its kind.
   */
  Optional<Matches> nearestInMeaning(String words) {
    var spoken = new SpokenWords(words);
    List<String> contentWords = spoken.wordsAt(spoken.contentWords());
    if (encoder == null
        || contentWords.isEmpty()
        || contentWords.stream().anyMatch(word -> Numbers.hasDigit(word) || word.length() == 1)) {
      return Optional.empty();
    }
    List<Corpus.Near> near = corpus.nearest(encoder.encode(String.join(" ", contentWords)));
    if (near.isEmpty()
        || near.get(0).cosine() < MIN_COSINE
        || (near.size() > 1 && near.get(0).cosine() - near.get(1).cosine() < MIN_MARGIN)) {
      return Optional.empty();
    }
    PageSummary summary = near.get(0).summary();
    return !spoken.isVague()
            && new WrittenName(summary.embeddedText())
                .overlap(spoken)
                .heard()
                .intersects(spoken.contentWords())
        ? Optional.empty()
        : Optional.of(new Matches(Match.MEANING, withOtherPlaces(List.of(Item.of(summary)))));
  }
}

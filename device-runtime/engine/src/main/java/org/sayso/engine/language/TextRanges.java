package org.sayso.engine.language;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.Span;

/** Reads the words that name a part of a text. */
public final class TextRanges {
  private final Numbers numbers;
  private final Phrasebook<TextRange.Unit> units = new Phrasebook<>();
  private final Phrasebook<TextRange.Place> places = new Phrasebook<>();
  private final Phrasebook<Boolean> articles;
  private final Phrasebook<Boolean> from;
  private final Phrasebook<Boolean> through;
  private final List<String> usual;

  /** The two ends of "from Dear through Patel". */
  public record Ends(Words first, Words last) {}

  TextRanges(Pack pack, Numbers numbers) {
    this.numbers = numbers;
    pack.group("range_unit", TextRange.Unit.class)
        .forEach((unit, entry) -> units.add(entry.phrases(), unit));
    pack.group("range_place", TextRange.Place.class)
        .forEach((place, entry) -> places.add(entry.phrases(), place));
    articles = pack.wordList("range", "article");
    from = pack.wordList("range", "from");
    through = pack.wordList("range", "through");
    usual = pack.phrases("range", "usual");
  }

  /** The few that a recogniser should listen for. */
  public List<String> usual() {
    return usual;
  }

  /**
   * Whether the words speak of words, lines or the like, even if {@link #read} can't place them.
   */
  public boolean mentionsAUnit(Words said) {
    return !units.findAll(said.folded()).isEmpty();
  }

  /** An article, a place, a count and a unit, in that order. Only the unit is needed. */
  public Optional<TextRange> read(Words said) {
    List<String> words = numbers.toDigits(said.folded());
    Span<Boolean> article = articles.at(words, 0);
    int at = article == null ? 0 : article.to();
    Span<TextRange.Place> named = places.at(words, at);
    TextRange.Place place = named == null ? TextRange.Place.UNSTATED : named.value();
    at = named == null ? at : named.to();
    OptionalInt ordinal =
        named == null ? numbers.parseOrdinal(wordAt(words, at)) : OptionalInt.empty();
    at += ordinal.isPresent() ? 1 : 0;
    OptionalInt count = numbers.parse(wordAt(words, at));
    at += count.isPresent() ? 1 : 0;
    TextRange.Unit unit = units.get(words.subList(at, words.size()));
    return unit == null || count.orElse(1) == 0
        ? Optional.empty()
        : Optional.of(
            new TextRange(
                unit,
                ordinal.isPresent() ? TextRange.Place.NTH : place,
                ordinal.orElse(0),
                count.orElse(1)));
  }

  private static List<String> wordAt(List<String> words, int at) {
    return words.subList(at, Math.min(at + 1, words.size()));
  }

  /** Each way to read the words as "from X through Y". */
  public List<Ends> ends(Words said) {
    Span<Boolean> opener = from.at(said.folded(), 0);
    int start = opener == null ? 0 : opener.to();
    return through.findAll(said.folded()).stream()
        .filter(link -> link.from() > start && link.to() < said.size())
        .map(link -> new Ends(said.slice(start, link.from()), said.slice(link.to(), said.size())))
        .collect(toList());
  }
}

package org.sayso.engine.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;
import org.sayso.engine.drive.Direction;

/** Matches utterances against the phrasings of commands. */
public final class Grammar {
  /** Room for a polite ending in a script where each character is a word. */
  private static final int MAX_FILLER_WORDS = 16;

  /** A phrasing, and the words in those of its slots that are filled. */
  private record Match(Phrasing phrasing, Map<Slot, Words> slots) {
    static final Comparator<Match> MOST_SPECIFIC_FIRST =
        Comparator.<Match>comparingInt(match -> -match.phrasing.specificity())
            .thenComparing(match -> match.phrasing.command());

    Match with(Slot slot, Words words) {
      Map<Slot, Words> filled = new HashMap<>(slots);
      filled.put(slot, words);
      return new Match(phrasing, filled);
    }
  }

  private final Numbers numbers;
  private final Sounds sounds;
  private final TextRanges ranges;
  private final Map<Command, List<Phrasing>> phrasings = new EnumMap<>(Command.class);
  private final Phrasebook<Direction> directions = new Phrasebook<>();
  private final Map<Direction, Pack.Entry> directionNames;
  private final Phrasebook<Boolean> fillerBefore;
  private final Set<String> fillerAfter;
  private final Phrasebook<Boolean> numberFillers;
  private final Set<String> fillers;
  private final String numberWord;
  private final Phrasebook<Boolean> refusals;

  Grammar(Pack pack, Numbers numbers, Sounds sounds) {
    this.numbers = numbers;
    this.sounds = sounds;
    ranges = new TextRanges(pack, numbers);
    for (var command : pack.group("command", Command.class).entrySet()) {
      Stream<String> phrases = command.getValue().phrases().stream();
      phrasings.put(
          command.getKey(),
          phrases.map(phrase -> new Phrasing(command.getKey(), phrase)).collect(toList()));
    }
    directionNames = pack.group("direction", Direction.class);
    directionNames.forEach((direction, entry) -> directions.add(entry.phrases(), direction));
    List<String> before = pack.phrases("filler", "before");
    List<String> after = pack.phrases("filler", "after");
    fillerBefore = Phrasebook.of(before);
    fillerAfter =
        after.stream().map(filler -> Sounds.key(Words.of(filler).folded())).collect(toSet());
    fillers = Stream.concat(before.stream(), after.stream()).map(Folding::fold).collect(toSet());
    numberFillers = pack.wordList("filler", "number");
    numberWord = pack.phrases("filler", "number").get(0);
    refusals = pack.wordList("command", "no");
  }

  /** A command's phrasings, the usual one first. */
  public List<Phrasing> phrasings(Command command) {
    return Collections.unmodifiableList(phrasings.getOrDefault(command, List.of()));
  }

  public Phrasing usual(Command command) {
    return phrasings(command).get(0);
  }

  public TextRanges ranges() {
    return ranges;
  }

  public String name(Direction direction) {
    return requireNonNull(directionNames.get(direction)).phrases().get(0);
  }

  /** The polite words that may stand before or after any command. */
  public Set<String> fillers() {
    return Collections.unmodifiableSet(fillers);
  }

  /** The word that marks a number as one of the overlay's: "number". */
  public String numberWord() {
    return numberWord;
  }

  /** Whether the words are more than the number word, and start with it. */
  public boolean marksNumber(Words said) {
    List<String> mark = Words.of(numberWord).folded();
    return said.size() > mark.size() && said.folded().subList(0, mark.size()).equals(mark);
  }

  /**
   * The utterance whole, and then with more and more politeness taken off. The longer forms come
   * first because "Thank you" may be a label, or the end of a message.
   */
  public List<Words> withoutFiller(Words said) {
    List<Words> forms = new ArrayList<>(List.of(said));
    Words rest = said;
    for (var filler = fillerBefore.at(rest.folded(), 0);
        filler != null && filler.length() < rest.size();
        filler = fillerBefore.at(rest.folded(), 0)) {
      rest = rest.slice(filler.length(), rest.size());
      forms.add(rest);
    }
    forms.addAll(withoutFillerAfter(rest));
    return forms;
  }

  private List<Words> withoutFillerAfter(Words said) {
    List<Words> forms = new ArrayList<>();
    int kept = said.size();
    for (int end = kept - 1; end > 0 && kept - end <= MAX_FILLER_WORDS; end--) {
      if (fillerAfter.contains(Sounds.key(said.folded().subList(end, kept)))) {
        kept = end;
        forms.add(said.slice(0, end));
      }
    }
    return forms;
  }

  /** Every way to understand the utterance, the most specific first. */
  public List<ParsedCommand> parse(Words said) {
    List<Words> forms = withoutFiller(said);
    forms.addAll(withoutFillerAfter(forms.get(forms.size() - 1).bySyllable()));
    List<Match> matches = new ArrayList<>();
    for (Words form : forms) {
      Words syllables = form.bySyllable();
      for (List<Phrasing> ofCommand : phrasings.values()) {
        ofCommand.forEach(
            phrasing -> match(new Match(phrasing, Map.of()), 0, syllables, 0, matches));
      }
    }
    return matches.stream()
        .sorted(Match.MOST_SPECIFIC_FIRST)
        .map(this::toCommand)
        .collect(toList());
  }

  /** Backtracking: tries each way to fill the slots from the phrasing's {@code part} on. */
  private void match(Match soFar, int part, Words said, int at, List<Match> matches) {
    Phrasing phrasing = soFar.phrasing;
    if (!phrasing.mayContinue(part, said, at)) {
      return;
    }
    if (at == said.size()) {
      matches.add(soFar);
      return;
    }
    Slot slot = phrasing.slotAt(part);
    if (slot == null) {
      match(soFar, part + 1, said, at + 1, matches);
      return;
    }
    for (int end = at + 1; end <= said.size(); end++) {
      if (phrasing.mayContinue(part + 1, said, end) && fits(slot, said, at, end)) {
        match(soFar.with(slot, said.slice(at, end)), part + 1, said, end, matches);
      }
    }
  }

  private boolean fits(Slot slot, Words said, int from, int to) {
    if (slot.isFree()) {
      return true;
    }
    List<String> words = said.slice(from, to).folded();
    // The comma of "2,5" is no word, so its two numbers must not be run together.
    return slot == Slot.DIRECTION
        ? directions.get(words) != null
        : amount(words).isPresent() && words.stream().filter(Numbers::isDigits).count() <= 1;
  }

  private OptionalInt amount(List<String> words) {
    return numbers.parseInParts(words.stream().filter(word -> !word.equals("%")).collect(toList()));
  }

  private ParsedCommand toCommand(Match match) {
    Map<Slot, Words> slots = match.slots;
    Words direction = slots.get(Slot.DIRECTION);
    Words number = slots.get(Slot.NUMBER);
    return new ParsedCommand(
        match.phrasing.command(),
        Map.copyOf(slots),
        direction == null ? null : directions.get(direction.folded()),
        number == null ? OptionalInt.empty() : amount(number.folded()));
  }

  /** Whether the utterance is that command and nothing more. */
  public boolean is(Command command, Words said) {
    return parse(said).stream().anyMatch(parsed -> parsed.command() == command);
  }

  /** A "no" or "don't" anywhere makes a refusal, even beside a "yes". */
  public boolean refuses(Words said) {
    return !refusals.findAll(said.folded()).isEmpty();
  }

  /** The number that a whole utterance picks, with or without a verb. */
  public OptionalInt choiceIn(Words said) {
    return Stream.concat(
            withoutFiller(said).stream(),
            parse(said).stream()
                .filter(parsed -> parsed.command() == Command.TAP)
                .map(parsed -> parsed.get(Slot.TARGET)))
        .map(this::choice)
        .filter(OptionalInt::isPresent)
        .findFirst()
        .orElse(OptionalInt.empty());
  }

  /** The number in "two", "number 2", "two five", "the second one", "3番", or a misheard "to". */
  public OptionalInt choice(Words said) {
    OptionalInt choice = choice(said.folded());
    return choice.isPresent() ? choice : choiceBeforeCounter(said.bySyllable());
  }

  private OptionalInt choice(List<String> said) {
    List<String> words = said;
    for (var filler = numberFillers.at(words, 0);
        filler != null && filler.length() < words.size() && !numberOrPlace(words).isPresent();
        filler = numberFillers.at(words, 0)) {
      words = words.subList(filler.length(), words.size());
    }
    return numberOrPlace(words);
  }

  /** A counter is a word that follows a number or an ordinal: "one" in "the second one", or 番. */
  private OptionalInt choiceBeforeCounter(Words said) {
    for (int end = said.size() - 1; end > 0 && said.size() - end <= MAX_FILLER_WORDS; end--) {
      List<String> counter = said.slice(end, said.size()).folded();
      if (numberFillers.get(counter) != null) {
        List<String> before = said.slice(0, end).folded();
        // "The second one" is 2, but "two one" is two numbers.
        boolean twoNumbers =
            numbers.parse(counter).isPresent()
                && !numbers
                    .parseOrdinal(before.subList(before.size() - 1, before.size()))
                    .isPresent();
        OptionalInt choice = twoNumbers ? OptionalInt.empty() : choice(before);
        if (choice.isPresent()) {
          return choice;
        }
      }
    }
    return OptionalInt.empty();
  }

  private OptionalInt numberOrPlace(List<String> words) {
    OptionalInt place = numbers.parseOrdinal(words);
    if (place.isPresent()) {
      return place;
    }
    OptionalInt number = numbers.parseInParts(words);
    return number.isPresent()
        ? number
        : numbers.parseInParts(sounds.bySound(numbers.toDigits(words)));
  }
}

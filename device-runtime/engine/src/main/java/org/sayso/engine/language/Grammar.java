package org.sayso.engine.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;
import org.sayso.engine.drive.Direction;

/** Matches utterances against the phrasings of commands. */
public final class Grammar {
  private final Numbers numbers;
  private final Sounds sounds;
  private final Map<Command, List<Phrasing>> phrasings = new EnumMap<>(Command.class);
  private final Phrasebook<Direction> directions = new Phrasebook<>();
  private final Map<Direction, String> directionNames = new EnumMap<>(Direction.class);
  private final Phrasebook<Boolean> fillerBefore;
  private final Phrasebook<Boolean> fillerAfter;
  private final Phrasebook<Boolean> fillerRoundNumbers;
  private final Set<String> fillers;
  private final String numberWord;
  private final Phrasebook<Boolean> refusals;

  Grammar(Pack pack, Numbers numbers, Sounds sounds) {
    this.numbers = numbers;
    this.sounds = sounds;
    for (Pack.Entry command : pack.group("command")) {
      Command name = command.as(Command.class);
      phrasings.put(
          name,
          command.phrases().stream().map(phrase -> new Phrasing(name, phrase)).collect(toList()));
    }
    for (Pack.Entry direction : pack.group("direction")) {
      directions.add(direction.phrases(), direction.as(Direction.class));
      directionNames.put(direction.as(Direction.class), direction.phrases().get(0));
    }
    fillerBefore = pack.wordList("filler", "before");
    fillerAfter = pack.wordList("filler", "after");
    fillers =
        Stream.of("before", "after")
            .flatMap(side -> pack.phrases("filler", side).stream())
            .map(Folding::fold)
            .collect(toSet());
    fillerRoundNumbers = pack.wordList("filler", "number");
    numberWord = pack.phrases("filler", "number").get(0);
    refusals = pack.wordList("command", "no");
  }

  /** A command's wordings, the usual one first. */
  public List<Phrasing> phrasings(Command command) {
    return Collections.unmodifiableList(phrasings.getOrDefault(command, List.of()));
  }

  public Phrasing usual(Command command) {
    return phrasings(command).get(0);
  }

  public String name(Direction direction) {
    return requireNonNull(directionNames.get(direction));
  }

  /** The polite words that may stand before or after any command. */
  public Set<String> fillers() {
    return Collections.unmodifiableSet(fillers);
  }

  /** The word that marks a number as one of the overlay's: "number". */
  public String numberWord() {
    return numberWord;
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
    for (int end = rest.size() - 1; end > 0; end--) {
      if (fillerAfter.get(rest.folded().subList(end, rest.size())) != null) {
        rest = rest.slice(0, end);
        forms.add(rest);
      }
    }
    return forms;
  }

  /** Every way to understand the utterance, the most specific first. */
  public List<Order> parse(Words said) {
    List<Map.Entry<Integer, Order>> found = new ArrayList<>();
    for (Words form : withoutFiller(said)) {
      Map<Slot, Words> slots = new EnumMap<>(Slot.class);
      for (List<Phrasing> wordings : phrasings.values()) {
        wordings.forEach(
            phrasing ->
                match(
                    phrasing,
                    0,
                    form,
                    0,
                    slots,
                    order -> found.add(Map.entry(phrasing.specificity(), order))));
      }
    }
    found.sort(
        Comparator.<Map.Entry<Integer, Order>>comparingInt(entry -> -entry.getKey())
            .thenComparing(entry -> entry.getValue().command()));
    return found.stream().map(Map.Entry::getValue).collect(toList());
  }

  private void match(
      Phrasing phrasing,
      int part,
      Words said,
      int at,
      Map<Slot, Words> slots,
      Consumer<Order> found) {
    List<Phrasing.Part> parts = phrasing.parts();
    if (part == parts.size() || at == said.size()) {
      if (part == parts.size() && at == said.size()) {
        found.accept(order(phrasing.command(), slots));
      }
      return;
    }
    Slot slot = parts.get(part).slot();
    if (slot == null) {
      if (parts.get(part).word().equals(said.folded().get(at))) {
        match(phrasing, part + 1, said, at + 1, slots, found);
      }
      return;
    }
    for (int end = at + 1; end <= said.size(); end++) {
      if (mayFollow(parts, part + 1, said, end) && fits(slot, said.folded().subList(at, end))) {
        slots.put(slot, said.slice(at, end));
        match(phrasing, part + 1, said, end, slots, found);
        slots.remove(slot);
      }
    }
  }

  private static boolean mayFollow(List<Phrasing.Part> parts, int part, Words said, int at) {
    if (part == parts.size() || at == said.size()) {
      return part == parts.size() && at == said.size();
    }
    return parts.get(part).slot() != null || parts.get(part).word().equals(said.folded().get(at));
  }

  private boolean fits(Slot slot, List<String> words) {
    return slot.isFree()
        || (slot == Slot.DIRECTION ? directions.get(words) != null : amount(words).isPresent());
  }

  private OptionalInt amount(List<String> words) {
    return numbers.parse(words.stream().filter(word -> !word.equals("%")).collect(toList()));
  }

  private Order order(Command command, Map<Slot, Words> slots) {
    Words direction = slots.get(Slot.DIRECTION);
    Words number = slots.get(Slot.NUMBER);
    return new Order(
        command,
        Map.copyOf(slots),
        direction == null ? null : directions.get(direction.folded()),
        number == null ? OptionalInt.empty() : amount(number.folded()));
  }

  /** Whether the utterance is that command and nothing more. */
  public boolean is(Command command, Words said) {
    return parse(said).stream().anyMatch(order -> order.command() == command);
  }

  /** A "no" or "don't" anywhere makes a refusal, even beside a "yes". */
  public boolean refuses(Words said) {
    return IntStream.range(0, said.size()).anyMatch(at -> refusals.at(said.folded(), at) != null);
  }

  /** The number that a whole utterance picks, with or without a verb. */
  public OptionalInt choiceIn(Words said) {
    return Stream.concat(
            withoutFiller(said).stream(),
            parse(said).stream()
                .filter(order -> order.command() == Command.TAP)
                .map(order -> order.get(Slot.TARGET)))
        .map(this::choice)
        .filter(OptionalInt::isPresent)
        .findFirst()
        .orElse(OptionalInt.empty());
  }

  /** The number in "two", "number 2", "the second one", or a misheard "to". */
  public OptionalInt choice(Words said) {
    List<String> words = said.folded();
    while (words.size() > 1
        && numbers.parse(words).equals(OptionalInt.empty())
        && fillerRoundNumbers.get(words.subList(0, 1)) != null) {
      words = words.subList(1, words.size());
    }
    boolean noun = words.size() == 2 && fillerRoundNumbers.get(words.subList(1, 2)) != null;
    OptionalInt ordinal = numbers.parseOrdinal(noun ? words.subList(0, 1) : words);
    return ordinal.isPresent() ? ordinal : numbers.parse(sounds.bySound(numbers.toDigits(words)));
  }
}

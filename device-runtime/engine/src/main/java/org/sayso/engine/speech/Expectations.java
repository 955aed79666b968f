package org.sayso.engine.speech;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.text.Numbers;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Phrasing;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.scene.Name;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Gathers an {@link Expectation}. */
public final class Expectations {
  /** Longer labels are said in part, which free dictation catches. */
  private static final int MAX_NAME_WORDS = 10;

  /** A grammar of every wording for every name would be slow to build. */
  private static final int MAX_TAP_WORDINGS = 7;

  private static final Set<Command> ONLY_AT_TIMES =
      EnumSet.of(Command.YES, Command.NO, Command.STOP_DICTATION);

  private final Language language;
  private final Grammar grammar;
  private final List<Phrasing> taps;
  private final Set<String> phrases = new LinkedHashSet<>();
  private final Set<String> openers = new LinkedHashSet<>();

  public Expectations(Language language) {
    this.language = language;
    grammar = language.grammar();
    taps = grammar.phrasings(Command.TAP).stream().limit(MAX_TAP_WORDINGS).collect(toList());
  }

  public Expectations everydayCommands() {
    Stream.of(Command.values())
        .filter(command -> !ONLY_AT_TIMES.contains(command))
        .forEach(this::command);
    for (String range : grammar.ranges().usual()) {
      Stream.of(Command.SELECT_TEXT, Command.DELETE_TEXT)
          .forEach(command -> phrases.add(grammar.usual(command).fill(Slot.TEXT, range)));
    }
    openers.add(grammar.numberWord());
    return this;
  }

  public Expectations command(Command command) {
    for (Phrasing phrasing : grammar.phrasings(command)) {
      if (phrasing.slots().isEmpty()) {
        phrases.add(phrasing.opening());
      } else if (phrasing.slots().equals(Set.of(Slot.DIRECTION))) {
        Stream.of(Direction.values())
            .forEach(way -> phrases.add(phrasing.fill(Slot.DIRECTION, grammar.name(way))));
      } else {
        openers.add(phrasing.opening());
      }
    }
    return this;
  }

  public Expectations numbers(Collection<Integer> numbers) {
    for (int number : numbers) {
      String digits = Integer.toString(number);
      name(spoken(List.of(digits)));
      name(grammar.numberWord() + " " + spoken(List.of(digits)));
      for (String byDigit : language.numbers().spellByDigit(digits)) {
        for (String said : List.of(byDigit, grammar.numberWord() + " " + byDigit)) {
          phrases.add(said);
          phrases.add(grammar.usual(Command.TAP).fill(Slot.TARGET, said));
        }
      }
    }
    return this;
  }

  public Expectations names(List<String> names) {
    names.forEach(
        name ->
            language
                .sounds()
                .readings(Words.of(name).folded())
                .forEach(reading -> name(spoken(reading))));
    return this;
  }

  public Expectations scene(Scene scene) {
    boolean canType =
        scene.elements().stream().anyMatch(element -> element.node().view().isEditable());
    for (UiElement element : scene.elements()) {
      if (!element.isUsable()) {
        continue;
      }
      List<Name> names =
          element.labels().isEmpty() && element.isControl()
              ? List.of(element.idName())
              : element.labels();
      for (Name name : names) {
        if (!name.words().isEmpty() && name.words().size() <= MAX_NAME_WORDS) {
          String spoken = spoken(name.words());
          name(spoken);
          if (canType) {
            // Or the grammar would favour "tap send" when "type send" is said.
            phrases.add(grammar.usual(Command.TYPE).fill(Slot.TEXT, spoken));
          }
          if (element.shape().isToggle()) {
            Stream.of(Command.TURN_ON, Command.TURN_OFF)
                .forEach(command -> phrases.add(grammar.usual(command).fill(Slot.TARGET, spoken)));
          }
        }
      }
      if (element.shape().isPicture()) {
        element.icons().forEach(icon -> name(icon.names().get(0)));
      }
    }
    return this;
  }

  public Expectations apps(List<App> apps) {
    apps.forEach(
        app ->
            phrases.add(
                grammar
                    .usual(Command.OPEN_APP)
                    .fill(Slot.APP, spoken(Words.of(app.name()).folded()))));
    return this;
  }

  private void name(String spoken) {
    phrases.add(spoken);
    taps.forEach(tap -> phrases.add(tap.fill(Slot.TARGET, spoken)));
    phrases.add(grammar.usual(Command.LONG_PRESS).fill(Slot.TARGET, spoken));
  }

  private String spoken(List<String> words) {
    return spoken(words, language);
  }

  public static String spoken(List<String> words, Language language) {
    return words.stream()
        .filter(word -> !Words.isSymbol(word))
        .map(word -> Numbers.isDigits(word) ? language.numbers().spell(word) : word)
        .collect(joining(" "));
  }

  public Expectation build(boolean dictating) {
    if (dictating) {
      command(Command.STOP_DICTATION);
    }
    phrases.remove("");
    openers.remove("");
    return new Expectation(phrases, openers, grammar.fillers(), dictating);
  }
}

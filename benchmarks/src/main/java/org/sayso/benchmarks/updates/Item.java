package org.sayso.benchmarks.updates;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.sayso.benchmarks.fit.Dice;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Folding;

/**
 * A thing as one release has it.
 *
 * @param key the same in every release, wherever it is and whatever it is called
 * @param isDescribed when it is drawn as an icon, the icon has its label as a description
 */
record Item(
    String key, Blueprint.Thing thing, String label, String id, String value, boolean isDescribed) {
  private static final List<String> ID_FORMS =
      List.of("%s", "btn_%s", "%s_button", "action_%s", "main_%s", "%s_view", "iv_%s", "m_%s_ll");

  private static final List<String> ADDED_WORDS =
      List.of("my", "app", "this", "now", "options", "use", "view", "mode", "tap to", "manage");

  private static final Collection<List<String>> SAME_PURPOSE =
      AvaFile.builtIn("same-purpose").phrasesById().values();

  static Item of(String key, Blueprint.Thing thing, Dice dice, double described) {
    String label = dice.chance(0.6) ? thing.labels().get(0) : dice.oneOf(thing.labels());
    return new Item(key, thing, label, "", "", dice.chance(described))
        .withNewId(dice)
        .withNewValue(dice);
  }

  /** Programmers name most views after a label, though not always the one that shipped. */
  Item withNewId(Dice dice) {
    String source = dice.chance(0.65) ? label : dice.oneOf(thing.labels());
    List<String> words =
        new ArrayList<>(Folding.words(thing.idWord().isEmpty() ? source : thing.idWord()));
    while (thing.idWord().isEmpty() && words.size() > (dice.chance(0.3) ? 1 : 2)) {
      words.remove(dice.between(0, words.size() - 1));
    }
    String name = String.join("_", words);
    if (!name.matches("[a-z][a-z_]+") || dice.chance(0.12)) {
      name = dice.oneOf(List.of("view", "button", "item", "text")) + dice.between(1, 400);
    }
    if (dice.chance(0.25)) {
      // The key starts with the page, and so do many ids.
      name = Folding.words(key).get(0) + "_" + name;
    }
    return withId(dice.chance(0.1) ? "" : dice.oneOf(ID_FORMS).replace("%s", name));
  }

  Item withId(String other) {
    return new Item(key, thing, label, other, value, isDescribed);
  }

  Item withNewValue(Dice dice) {
    String other = thing.values().isEmpty() ? "" : dice.oneOf(thing.values());
    return new Item(key, thing, label, id, other, isDescribed);
  }

  Item renamed(Dice dice) {
    Stream<String> samePurpose =
        SAME_PURPOSE.stream()
            .filter(labels -> labels.contains(Folding.fold(label)))
            .map(dice::oneOf);
    List<String> others =
        Stream.concat(thing.labels().stream(), samePurpose)
            .filter(other -> !other.equalsIgnoreCase(label))
            .toList();
    return others.isEmpty()
        ? this
        : new Item(key, thing, dice.oneOf(others), id, value, isDescribed);
  }

  /** With a word added or dropped, which is how real labels change most often. */
  Item reworded(Dice dice) {
    List<String> words = new ArrayList<>(Splitter.on(' ').splitToList(label));
    if (words.size() > 1 && dice.chance(0.5)) {
      words.remove(dice.between(0, words.size() - 1));
    } else if (Folding.isAscii(label)) {
      dice.insert(dice.oneOf(ADDED_WORDS), words);
    }
    return new Item(key, thing, String.join(" ", words), id, value, isDescribed);
  }

  Item withDescriptionFlipped() {
    return new Item(key, thing, label, id, value, !isDescribed);
  }
}

package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Folding;
import org.sayso.engine.shipped.ShippedText;

/** Which taught names may leave the device: those made of words that the app or Sayso ships. */
final class SharedNames {
  /** Built in. An installed pack comes from the operator, who could plant guesses in it. */
  private static final ShippedText SAYSO =
      ShippedText.of(
          Stream.of("icons", "screen-words", "screen-control", "control-words", "routes")
              .flatMap(topic -> AvaFile.builtIn(topic).intents().stream())
              .flatMap(entry -> entry.phrases().stream())
              .collect(toList()));

  private SharedNames() {}

  static boolean mayLeave(String name, ShippedText app) {
    List<String> words = Folding.words(name);
    return !words.isEmpty()
        && name.codePoints().noneMatch(Character::isDigit)
        && words.stream().allMatch(word -> app.hasWord(word) || SAYSO.hasWord(word));
  }
}

package org.sayso.engine.propose;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.scene.Name;
import org.sayso.engine.scene.UiElement;

/**
 * Whether part of a switch's label says what the switch turns on. "Wi-Fi" does for "Use Wi-Fi" and
 * "Wi-Fi at home". It doesn't for "Block Wi-Fi" or "Wi-Fi calling".
 */
final class SwitchNames {
  private SwitchNames() {}

  /** The subject follows any word for "on", and ends with the label or before a small word. */
  static boolean saysTheSubject(Words said, UiElement toggle, Language language) {
    List<String> label = Folding.words(toggle.title());
    List<String> smallWords = language.phrases("route", "empty");
    List<Name> heard = Name.heard(said, language.sounds());
    return Stream.concat(Stream.of(""), language.phrases("route", "on").stream())
        .map(Folding::words)
        .filter(opening -> Collections.indexOfSubList(label, opening) == 0)
        .flatMap(
            opening ->
                IntStream.rangeClosed(opening.size() + 1, label.size())
                    .filter(end -> end == label.size() || smallWords.contains(label.get(end)))
                    .mapToObj(end -> label.subList(opening.size(), end)))
        .map(subject -> new Name(Name.Source.LABEL, subject, language.sounds()))
        .anyMatch(
            subject ->
                heard.stream()
                    .anyMatch(
                        name -> name.key().contains(subject.key()) || name.soundsLike(subject)));
  }
}

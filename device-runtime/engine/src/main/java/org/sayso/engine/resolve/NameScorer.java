package org.sayso.engine.resolve;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Icons;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.scene.Name;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** How well the name in a description fits an element, from 0 to 1. */
final class NameScorer {
  /** From here up, every word that was said was found. */
  static final double ALL_WORDS = 0.62;

  /** From here up, the words are a whole label or sound like one. */
  static final double WHOLE_LABEL = 0.95;

  /** What people call an icon, such as "three dots". */
  private static final double EVERYDAY_NAME = 0.85;

  /** The range of scores for part of a label, by how much of it was said. */
  private static final double LEAST_PART = 0.62;

  private static final double MOST_PART = 0.85;

  /** Ids are a programmer's words, and often name the area and not the element. */
  private static final double BY_ID = 0.97;

  /** Some of the words found, at best. Enough to be offered, never enough to act. */
  private static final double SOME_WORDS = 0.45;

  private final Language language;
  private final Name said;
  private final List<String> saidSounds;
  private final Set<Icons.Icon> icons;
  private final Set<Icons.Icon> iconsInPart = new HashSet<>();

  NameScorer(Language language, List<String> words) {
    this.language = language;
    said = new Name(Name.Source.LABEL, words, language.sounds());
    saidSounds = language.sounds().bySound(words);
    icons = language.icons().called(words);
    for (int from = 0; from < words.size(); from++) {
      for (int to = from + 1; to <= Math.min(words.size(), from + 3); to++) {
        iconsInPart.addAll(language.icons().called(words.subList(from, to)));
      }
    }
  }

  double fit(UiElement element) {
    double best = 0;
    for (Name label : element.labels()) {
      best = Math.max(best, fit(label));
    }
    boolean drawn = element.shape().isPicture() || element.labels().isEmpty();
    if (drawn
        || element.shape() == Shape.FIELD
        || element.shape() == Shape.SLIDER
        || element.shape().isToggle()) {
      best = Math.max(best, BY_ID * Math.min(MOST_PART, fit(element.idName())));
    }
    if (drawn
        && element.idName().words().stream().anyMatch(word -> Icons.isEmbedded(said.key(), word))) {
      best = Math.max(best, SOME_WORDS);
    }
    if (drawn && !iconsInPart.isEmpty() && !Collections.disjoint(element.icons(), iconsInPart)) {
      best =
          Math.max(best, Collections.disjoint(element.icons(), icons) ? SOME_WORDS : EVERYDAY_NAME);
    }
    return best;
  }

  private double fit(Name name) {
    if (name.words().isEmpty()) {
      return 0;
    }
    if (name.key().equals(said.key())) {
      return 1;
    }
    if (said.soundsLike(name)) {
      return WHOLE_LABEL;
    }
    List<String> sounds = name.bySound();
    long found =
        saidSounds.stream()
            .filter(word -> sounds.stream().anyMatch(other -> Sounds.alike(word, other)))
            .count();
    boolean unspaced = !said.key().isEmpty() && Folding.isUnspaced(said.key().codePointAt(0));
    boolean all =
        unspaced
            ? name.key().contains(said.key())
            : (found > 0 && found == saidSounds.size()) || runsTogetherIn(name.words());
    long content = name.words().stream().filter(word -> !language.terms().isFiller(word)).count();
    double covered =
        Math.min(1, (double) Math.max(1, found) / (content > 0 ? content : name.words().size()));
    if (all
        && (language.terms().negates(said.words()) || !language.terms().negates(name.words()))) {
      return LEAST_PART + (MOST_PART - LEAST_PART) * covered;
    }
    return all
        ? SOME_WORDS
        : SOME_WORDS * found / Math.max(1, saidSounds.size()) * (1 + covered) / 2;
  }

  /** "Wifi" in "Wi-Fi calling", and "log in" in "Login with Google". */
  private boolean runsTogetherIn(List<String> words) {
    for (int from = 0; from < words.size(); from++) {
      for (int to = from + 1; to <= Math.min(words.size(), from + said.words().size() + 2); to++) {
        if (Sounds.key(words.subList(from, to)).equals(said.key())) {
          return true;
        }
      }
    }
    return false;
  }
}

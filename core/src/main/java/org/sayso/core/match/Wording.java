package org.sayso.core.match;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.rank.Features;
import org.sayso.core.text.Digests;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.WordVectors;

/** The features that compare two elements' words and ids, wherever the elements are. */
public final class Wording {
  /** "Sync" starts "synchronize", but "on" says nothing of "online". */
  private static final int MIN_PREFIX = 3;

  private final WordVectors vectors;
  private final Map<Set<String>, float[]> meanings = new HashMap<>();

  public Wording(WordVectors vectors) {
    this.vectors = vectors;
  }

  public Features of(Element old, Element now) {
    var features = new Features();
    Kinship kinship = Kinship.of(old, now);
    if (old.sharesNameWith(now)) {
      boolean once = isOnlyOneSoNamed(old) && isOnlyOneSoNamed(now);
      features.put("label.same", true).put("label.same_and_unique", once);
    } else {
      addLabels(old, now, kinship, features);
      addIdsAgainstLabels(old, now, features);
    }
    addDetails(old, now, features);
    addIds(old, now, kinship, features);
    return features;
  }

  static boolean isOnlyOneSoNamed(Element element) {
    return element.screen.names.count(element.name()) == 1;
  }

  private void addLabels(Element old, Element now, Kinship kinship, Features features) {
    // Two labels that stand side by side on one screen are two elements, however alike they read.
    features.put(
        "label.is_anothers",
        now.screen.names.contains(old.name()) || old.screen.names.contains(now.name()));
    if (!old.isNamed() || !now.isNamed()) {
      features
          .put(kinship.feature("label_lost"), old.isNamed())
          .put(kinship.feature("label_gained"), now.isNamed());
      return;
    }
    ComparableLabel a = old.names.get(0);
    ComparableLabel b = now.names.get(0);
    double overlap = overlap(a, old.screen.stems, b, now.screen.stems);

    boolean extended = a.extendsOrShortens(b);
    boolean content = old.isInList() && now.isInList() && !old.title.isMenuText();
    features
        .put(kinship.feature("other_label"), true)
        .put(kinship.feature("other_label_in_list"), content)
        .put("label.unlike_its_id", isUnlikeItsId(old) || isUnlikeItsId(now))
        .put("label.other_numbers", a.differsInNumbersFrom(b))
        .put("label.shares_a_word", overlap > 0)
        .put("label.overlap", overlap)
        .put("label.extended", extended)
        .put("label.swappable", a.isSwappableFor(b))
        .put("label.shares_a_purpose", !Collections.disjoint(a.purposes, b.purposes));
    // Vectors hold all names alike, and all numbers, so they have no say in content or values.
    if (!extended && !content && !a.hasNumbers() && !b.hasNumbers()) {
      features.put(
          "label.meaning",
          likenessInMeaning(Sets.difference(a.words, b.words), Sets.difference(b.words, a.words)));
    }
  }

  /** "English" under the id {@code language} is a value, and "Print" under {@code print} is not. */
  private static boolean isUnlikeItsId(Element element) {
    return !element.uniqueIds.isEmpty()
        && weightShared(element.idLabel, element.screen.idStems, element.names.get(0)) == 0;
  }

  /** An id often outlives the label that it was made from, or spells one that an icon lacks. */
  private void addIdsAgainstLabels(Element old, Element now, Features features) {
    double spelling = 0;
    double meaning = 0;
    boolean purpose = false;
    boolean whole = false;
    for (Element named : List.of(old, now)) {
      Element other = named == old ? now : old;
      for (ComparableLabel name : named.names) {
        spelling =
            Math.max(
                spelling, overlap(name, named.screen.stems, other.idLabel, other.screen.idStems));
        whole |= other.idLabel.spells(name);
        purpose |= !Collections.disjoint(name.purposes, other.idLabel.purposes);
        meaning = Math.max(meaning, likenessInMeaning(name.words, other.idLabel.words));
      }
    }
    String side = old.isNamed() && now.isNamed() ? "id.of_label." : "id.of_icon.";
    if (!old.sharesUniqueIdWith(now)) {
      features
          .put(side + "overlap", spelling)
          .put(side + "spells", whole)
          .put(side + "shares_a_purpose", purpose)
          .put(side + "meaning", meaning);
    }
  }

  private static void addDetails(Element old, Element now, Features features) {
    if (old.details.isEmpty() && now.details.isEmpty()) {
      return;
    }
    Set<String> after = now.details.stream().map(detail -> detail.key).collect(toSet());
    double telling =
        old.details.stream()
            .filter(detail -> after.contains(detail.key))
            .mapToDouble(detail -> 1.0 / old.screen.details.count(detail.key))
            .max()
            .orElse(0);
    features
        .put("detail.same", telling)
        .put(
            "detail.is_the_label",
            after.contains(old.name())
                || old.details.stream().anyMatch(detail -> now.hasName(detail.key)));
  }

  private static void addIds(Element old, Element now, Kinship kinship, Features features) {
    if (old.sharesUniqueIdWith(now)) {
      features.put("id.same_and_unique", true);
    } else if (!old.id.isEmpty() && old.id.equals(now.id)) {
      features.put("id.same_but_shared", true);
    } else if (!old.idLabel.stems.isEmpty() && !now.idLabel.stems.isEmpty()) {
      features
          .put(kinship.feature("other_id"), true)
          .put(
              "id.overlap",
              overlap(old.idLabel, old.screen.idStems, now.idLabel, now.screen.idStems));
    }
  }

  private double likenessInMeaning(Set<String> a, Set<String> b) {
    return a.isEmpty() || b.isEmpty()
        ? 0
        : Math.max(0, WordVectors.cosine(meaningOf(a), meaningOf(b)));
  }

  private float[] meaningOf(Set<String> words) {
    return meanings.computeIfAbsent(
        new LinkedHashSet<>(words),
        unused ->
            vectors.encode(
                words.stream().filter(word -> !Digests.isStandIn(word)).collect(joining(" "))));
  }

  /** Dice's coefficient, in which a word weighs less the more elements on its screen have it. */
  private static double overlap(
      ComparableLabel a, Multiset<String> aroundA, ComparableLabel b, Multiset<String> aroundB) {
    double shared = weightShared(a, aroundA, b) + weightShared(b, aroundB, a);
    return shared == 0 ? 0 : shared / (weightShared(a, aroundA, a) + weightShared(b, aroundB, b));
  }

  private static double weightShared(
      ComparableLabel label, Multiset<String> around, ComparableLabel other) {
    double weight = 0;
    for (String stem : label.stems) {
      if (other.stems.contains(stem)
          || other.stems.stream().anyMatch(it -> abbreviates(stem, it))) {
        weight += 1.0 / Math.max(1, around.count(stem));
      }
    }
    return weight;
  }

  private static boolean abbreviates(String a, String b) {
    return Math.min(a.length(), b.length()) >= MIN_PREFIX
        && (a.startsWith(b) || b.startsWith(a))
        && !Numbers.hasDigit(a + b);
  }
}

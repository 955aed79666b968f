package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.rank.Features;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.WordVectors;
import org.sayso.engine.language.Icons;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Terms;
import org.sayso.engine.resolve.Description.Part;
import org.sayso.engine.scene.Name;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** What the name in a description has in common with an element's label, id, icon and captions. */
final class NameFeatures {
  /** Only the texts that match best lend their words to what is near them. */
  private static final int MAX_CAPTIONS = 12;

  /** Only the start of a long label is compared by meaning. */
  private static final int MAX_MEANING_WORDS = 12;

  /** The places in the name of the words that were found in each of an element's own names. */
  private record Found(BitSet label, BitSet id, BitSet icon) {
    BitSet all() {
      var all = (BitSet) label.clone();
      all.or(id);
      all.or(icon);
      return all;
    }
  }

  private final Scene scene;
  private final Language language;
  private final Description description;
  private final SaidWords name;

  /** Words of kind, looks or order may belong to the name, as in "the add photo button". */
  private final SaidWords others;

  private final Set<String> keys;
  private final Set<Icons.Icon> iconsCalled = new LinkedHashSet<>();
  private final Map<UiElement, Found> found = new HashMap<>();
  private final List<UiElement> captions;
  private final boolean someLabelHasAll;
  private final Map<String, float[]> vectors = new HashMap<>();

  NameFeatures(Scene scene, Description description) {
    this.scene = scene;
    this.description = description;
    language = scene.language();
    name = new SaidWords(language, description.name());
    others =
        new SaidWords(
            language,
            Stream.of(Part.KIND, Part.LOOKS)
                .flatMap(part -> description.wordsOf(part).stream())
                .collect(toList()));
    keys = description.keys();
    iconsCalled.addAll(language.icons().called(description.name()));
    iconsCalled.addAll(language.icons().called(description.fullName()));
    captions =
        scene.elements().stream()
            .filter(
                element ->
                    !description.name().isEmpty()
                        && element.shape() != Shape.ITEM
                        && !foundOn(element).label.isEmpty())
            .sorted(Comparator.comparingInt(element -> -foundOn(element).label.cardinality()))
            .limit(MAX_CAPTIONS)
            .collect(toList());
    someLabelHasAll = captions.stream().anyMatch(text -> name.areAll(foundOn(text).label));
  }

  private Found foundOn(UiElement element) {
    return found.computeIfAbsent(
        element,
        unused ->
            new Found(
                inLabels(name, element),
                name.in(element.idName().words()),
                showsWords(element) ? new BitSet() : name.naming(element.icons())));
  }

  private static BitSet inLabels(SaidWords said, UiElement element) {
    var found = new BitSet();
    element.labels().forEach(label -> found.or(said.in(label.words())));
    return found;
  }

  private static boolean showsWords(UiElement element) {
    return element.shape().showsWords() && !element.labels().isEmpty();
  }

  /** Adds the element's features, and tells what was found. */
  NameMatch add(UiElement element, Features features) {
    boolean wholeLabel =
        !keys.isEmpty() && element.labels().stream().anyMatch(label -> keys.contains(label.key()));
    List<String> missing = new ArrayList<>(addOtherWords(element, features));
    if (description.name().isEmpty()) {
      features.put("name.is_the_kind", wholeLabel);
      return new NameMatch(missing, true, 0);
    }
    Found own = foundOn(element);
    BitSet all = own.all();
    String sort = showsWords(element) ? "text" : "picture";
    boolean icon = !showsWords(element) && !Collections.disjoint(iconsCalled, element.icons());
    boolean negated = !own.label.isEmpty() && isNegated(element);
    double labelShare = own.label.isEmpty() ? 0 : labelShare(element);
    boolean whole =
        wholeLabel || icon || (name.areAll(all) && !negated && isInOrderIfUnspaced(element));
    features
        .put("name.whole_label", wholeLabel)
        .put("name.whole_icon", icon)
        .put("name.all_words." + sort, whole)
        .put("name.in_label", name.shareOf(own.label))
        .put(
            "name.label_share."
                + (whole ? "all_words" : someLabelHasAll ? "outdone" : "some_words"),
            labelShare)
        .put("name.all_of_label.some_words", labelShare == 1 && !whole && !someLabelHasAll)
        .put("name.in_id." + sort, name.shareOf(own.id))
        .put("name.whole_id." + sort, keys.contains(element.idName().key()))
        .put("name.in_icon", name.shareOf(own.icon))
        .put("name.negated", negated);
    if (!whole) {
      addWeakerSigns(element, all, sort, features);
      all.or(addCaptions(element, all, features));
      missing.addAll(0, name.areAll(own.all()) ? description.name() : name.without(all));
    }
    return new NameMatch(missing, whole, icon || own.label.isEmpty() ? 1 : labelShare);
  }

  /** Returns those words of looks that the element's own words don't explain. */
  private List<String> addOtherWords(UiElement element, Features features) {
    if (description.words().isEmpty()) {
      return List.of();
    }
    BitSet inLabel = inLabels(others, element);
    features
        .put("kind.word_in_label", others.shareOf(inLabel))
        .put("kind.word_in_id", others.shareOf(others.in(element.node().idWords())));
    List<String> looks = others.without(inLabel);
    looks.retainAll(description.wordsOf(Part.LOOKS));
    return looks;
  }

  /** "Keep" is not what "Don't keep" does. */
  private boolean isNegated(UiElement element) {
    Terms terms = language.terms();
    return !terms.negates(description.name())
        && element.labels().stream()
            .filter(label -> !name.in(label.words()).isEmpty())
            .allMatch(label -> terms.negates(label.words()));
  }

  /** Where each character is a word, the same ones in another order are another name. */
  private boolean isInOrderIfUnspaced(UiElement element) {
    String key = Sounds.key(description.name());
    return !Folding.isUnspaced(key.codePointAt(0))
        || element.labels().stream().anyMatch(label -> label.key().contains(key));
  }

  private double labelShare(UiElement element) {
    double best = 0;
    for (Name label : element.labels()) {
      long content =
          label.words().stream().filter(word -> !language.terms().isFiller(word)).count();
      best =
          Math.max(
              best,
              (double) name.in(label.words()).cardinality()
                  / (content > 0 ? content : label.words().size()));
    }
    return Math.min(1, best);
  }

  /** What speaks for an element on which some of the words are missing. */
  private void addWeakerSigns(UiElement element, BitSet found, String sort, Features features) {
    double lacking = 1 - name.shareOf(found);
    List<String> missing = name.without(found);
    List<String> label = element.labels().isEmpty() ? List.of() : element.labels().get(0).words();
    BitSet hinted = name.hintedAtBy(element.idName().words());
    hinted.andNot(found);
    features
        .put("name.hinted_by_id." + sort, name.shareOf(hinted))
        .put("missing." + (name.icons().isEmpty() ? "words." : "icon.") + Look.of(element), lacking)
        .put("missing.label_is_other", !label.isEmpty() && found.isEmpty())
        .put(
            "missing.number_is_other",
            missing.stream().anyMatch(Numbers::hasDigit)
                && label.stream().anyMatch(Numbers::hasDigit));
    addMeaning("meaning.label", missing, label, lacking, features);
    addMeaning("meaning.id." + sort, missing, element.idName().words(), lacking, features);
    if (element.shape() == Shape.ICON && found.isEmpty()) {
      name.icons().stream()
          .map(Icons.Icon::usualSides)
          .filter(sides -> !sides.isEmpty())
          .findFirst()
          .ifPresent(
              sides ->
                  features.put(
                      "missing.usual_place",
                      0.5 - SideFeatures.distance(scene, element.area(), sides)));
    }
  }

  private void addMeaning(
      String feature, List<String> said, List<String> written, double weight, Features features) {
    List<String> start = written.subList(0, Math.min(written.size(), MAX_MEANING_WORDS));
    double closest = 0;
    for (String word : start) {
      for (String other : said) {
        closest = Math.max(closest, WordVectors.cosine(vectorOf(word), vectorOf(other)));
      }
    }
    if (closest > 0) {
      double whole =
          WordVectors.cosine(vectorOf(String.join(" ", said)), vectorOf(String.join(" ", start)));
      features
          .put(feature, weight * Math.max(0, whole))
          .put(feature + ".closest_word", weight * closest * closest);
    }
  }

  /** One number is close in meaning to any other, so numbers are left out. */
  private float[] vectorOf(String text) {
    return vectors.computeIfAbsent(
        text, unused -> language.vectors().encode(CharMatcher.inRange('0', '9').removeFrom(text)));
  }

  /** An icon goes by the text under or beside it. Returns the words that such texts account for. */
  private BitSet addCaptions(UiElement element, BitSet own, Features features) {
    var lent = new BitSet();
    for (UiElement caption : captions) {
      String bond = caption == element ? "" : Placement.captionBond(scene, element, caption);
      if (!bond.isEmpty()) {
        var words = (BitSet) foundOn(caption).label.clone();
        words.andNot(own);
        String feature =
            "caption."
                + bond
                + (showsWords(element) ? ".text" : own.isEmpty() ? ".picture" : ".named");
        features.put(feature, Math.max(features.get(feature), name.shareOf(words)));
        features.put("caption.without_a_kind", description.kind() == null && own.isEmpty());
        if (!isNegated(caption)) {
          lent.or(words);
        }
      }
    }
    return lent;
  }
}

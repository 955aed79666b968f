package org.sayso.core.intent;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sayso.core.ava.AvaFile;

/**
 * Nearest-neighbour lookup of phrases added after the model was fitted. A sentence matches one if
 * it is close to it, and closer than to any of the model's own examples.
 */
public final class AddedPhrases {
  /** One phrase is little to go by. Sharing only its common words scores less than this. */
  private static final float MIN_SIMILARITY = 0.6f;

  private final Rewrites synonyms;
  private final Rewrites placeholders;
  private final List<String> intents = new ArrayList<>();
  private final SpellingIndex spelling;

  AddedPhrases(
      List<AvaFile.Intent> added, Rewrites synonyms, Rewrites placeholders, List<String> compiled) {
    this.synonyms = synonyms;
    this.placeholders = placeholders;
    List<String> examples = new ArrayList<>();
    for (AvaFile.Intent intent : added) {
      for (String phrase : intent.phrases()) {
        intents.add(intent.id());
        examples.add(spellingOf(phrase));
      }
    }
    examples.addAll(compiled);
    spelling = new SpellingIndex(examples);
  }

  /** Nothing if the model should decide. Of equally close phrases, the first counts. */
  public Optional<Guess> classify(String said) {
    float[] similarity = spelling.similarity(spellingOf(said));
    int nearest = 0;
    for (int example = 1; example < similarity.length; example++) {
      if (similarity[example] > similarity[nearest]) {
        nearest = example;
      }
    }
    return nearest < intents.size() && similarity[nearest] >= MIN_SIMILARITY
        ? Optional.of(new Guess(intents.get(nearest), Math.min(1, similarity[nearest]), true))
        : Optional.empty();
  }

  private String spellingOf(String text) {
    return placeholders.applyFolded(synonyms.apply(IntentModel.shortened(text)));
  }
}

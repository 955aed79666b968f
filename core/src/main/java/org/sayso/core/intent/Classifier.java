package org.sayso.core.intent;

import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Folding;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.core.text.WordVectors;

/**
 * A compiled model, together with the phrases that were added on the device, which take precedence.
 */
public final class Classifier {
  /** One phrase is little to go by. Sharing only its common words scores less than this. */
  private static final float MIN_SIMILARITY = 0.6f;

  private final IntentModel base;
  private final IntentModel.Scorer scorer;
  private final Rewrites synonyms;
  private final Map<String, String> addedByPhrase = new HashMap<>();
  private final List<String> addedIntents = new ArrayList<>();

  /** The added phrases, in the order of {@link #addedIntents}, and then the model's examples. */
  private final @Nullable SpellingIndex spelling;

  /** Where added intents share a phrase, the first has it. The synonyms are every source's. */
  public Classifier(
      IntentModel base,
      @Nullable SentenceEncoder encoder,
      WordVectors table,
      List<AvaFile.Intent> added,
      Rewrites synonyms) {
    this.base = base;
    scorer = base.using(encoder, table);
    this.synonyms = synonyms;
    List<String> examples = new ArrayList<>();
    for (AvaFile.Intent intent : added) {
      for (String phrase : intent.phrases()) {
        addedByPhrase.putIfAbsent(Folding.fold(phrase), intent.id());
        addedIntents.add(intent.id());
        examples.add(spellingOf(phrase));
      }
    }
    addedByPhrase.remove("");
    examples.addAll(base.examples);
    spelling = added.isEmpty() ? null : new SpellingIndex(examples);
  }

  public Guess classify(String said) {
    Optional<String> listed = listedUnder(said);
    if (listed.isPresent() && !listed.get().equals(IntentModel.REFUSE)) {
      return new Guess(listed.get(), 1, true);
    }
    Guess guess = scorer.classify(synonyms.apply(said));
    if (listed.isPresent()) {
      return guess.refused();
    }
    return nearestAdded(said)
        .filter(near -> near.confidence() > guess.confidence())
        .map(near -> near.best().equals(IntentModel.REFUSE) ? guess.refused() : near)
        .orElse(guess);
  }

  /**
   * Nearest-neighbour lookup: an added phrase that the sentence is close to, and closer than to any
   * of the model's own examples. Of equally close phrases, the first counts.
   */
  private Optional<Guess> nearestAdded(String said) {
    if (spelling == null) {
      return Optional.empty();
    }
    float[] similarity = spelling.similarity(spellingOf(said));
    int nearest = Floats.indexOf(similarity, Floats.max(similarity));
    return nearest < addedIntents.size() && similarity[nearest] >= MIN_SIMILARITY
        ? Optional.of(new Guess(addedIntents.get(nearest), Math.min(1, similarity[nearest]), true))
        : Optional.empty();
  }

  private String spellingOf(String text) {
    return base.placeholders.applyFolded(synonyms.apply(IntentModel.shortened(text)));
  }

  public Optional<String> listedUnder(String said) {
    return Stream.of(said, synonyms.apply(said))
        .flatMap(
            text ->
                Stream.of(
                    addedByPhrase.get(Folding.fold(text)), base.listedUnder(text).orElse(null)))
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** With each synonym replaced by the words that it stands for. */
  public String rewritten(String said) {
    return synonyms.apply(said);
  }

  public SortedSet<String> intents() {
    SortedSet<String> intents = new TreeSet<>(base.intents());
    intents.addAll(addedByPhrase.values());
    intents.remove(IntentModel.REFUSE);
    return intents;
  }
}

package org.sayso.engine.intent;

import java.util.Objects;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.intent.AddedPhrases;
import org.sayso.core.intent.Guess;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.intent.Rewrites;
import org.sayso.core.text.Folding;
import org.sayso.core.text.SentenceEncoder;

/**
 * A compiled model, together with the phrases that were added on the device, which take precedence.
 */
final class Classifier {

  private final IntentModel base;
  private final @Nullable SentenceEncoder encoder;
  private final Rewrites synonyms;
  private final Map<String, String> addedByPhrase = new HashMap<>();
  private final @Nullable AddedPhrases additions;

  /** Where added intents share a phrase, the first has it. */
  Classifier(
      IntentModel base,
      @Nullable SentenceEncoder encoder,
      List<AvaFile.Intent> added,
      Rewrites synonyms) {
    this.base = base;
    this.encoder = encoder;
    this.synonyms = synonyms;
    for (AvaFile.Intent intent : added) {
      for (String phrase : intent.phrases()) {
        addedByPhrase.putIfAbsent(Folding.fold(phrase), intent.id());
      }
    }
    addedByPhrase.remove("");
    additions = added.isEmpty() ? null : base.withAdded(added, synonyms);
  }

  Guess classify(String said) {
    Optional<String> listed = listedUnder(said);
    if (listed.isPresent() && !listed.get().equals(IntentModel.REFUSE)) {
      return new Guess(listed.get(), 1, true);
    }
    Guess guess = base.classify(synonyms.apply(said), encoder);
    if (listed.isPresent()) {
      return guess.refused();
    }
    return Optional.ofNullable(additions)
        .flatMap(added -> added.classify(said))
        .filter(near -> near.confidence() > guess.confidence())
        .map(near -> near.best().equals(IntentModel.REFUSE) ? guess.refused() : near)
        .orElse(guess);
  }

  Optional<String> listedUnder(String said) {
    
    return Stream.of(
            said, synonyms.apply(said))
.flatMap(text -> Stream.of(addedByPhrase.get(Folding.fold(text)), base.listedUnder(text).orElse(null)))
.filter(Objects::nonNull).findFirst();
  }

  /** With each synonym replaced by the words that it stands for. */
  String rewritten(String said) {
    return synonyms.apply(said);
  }


  SortedSet<String> intents() {
    SortedSet<String> intents = new TreeSet<>(base.intents());
    intents.addAll(addedByPhrase.values());
    intents.remove(IntentModel.REFUSE);
    return intents;
  }
}

package org.sayso.engine.intent;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.intent.Corpus;
import org.sayso.core.io.TextFiles;
import org.sayso.core.text.Folding;

/** The file of phrases that the user taught for intents. A broken one is never written over. */
final class TaughtIntents {
  private final Path path;
  private final AvaFile file;

  TaughtIntents(Path path, String locale) {
    this.path = path;
    file =
        TextFiles.parseIfExists(path, AvaFile::parse)
            .orElse(new AvaFile(locale, List.of(), Map.of()));
  }

  void teach(String phrase, String intent) {
    List<AvaFile.Intent> intents = without(phrase);
    intents.add(new AvaFile.Intent(intent, List.of(phrase.trim()), List.of()));
    save(intents);
  }

  /** Whether the phrase had been taught. */
  boolean forget(String phrase) {
    List<AvaFile.Intent> kept = without(phrase);
    boolean taught = !kept.equals(file.intents());
    if (taught) {
      save(kept);
    }
    return taught;
  }

  private List<AvaFile.Intent> without(String phrase) {
    String folded = Folding.fold(phrase);
    return Corpus.without(file.intents(), other -> Folding.fold(other).equals(folded));
  }

  private void save(List<AvaFile.Intent> intents) {
    var changed =
        new AvaFile(file.version(), file.locale(), file.metadata(), intents, file.synonyms());
    TextFiles.write(path, changed.toJson());
  }
}

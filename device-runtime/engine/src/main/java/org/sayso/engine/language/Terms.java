package org.sayso.engine.language;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Span;

/**
 * A language's words for describing elements ("button", "below"), and some that apps put on them.
 */
public final class Terms {
  private static final int MAX_HINT_WORDS = 4;

  private final Phrasebook<Term> terms = new Phrasebook<>();
  private final Phrasebook<Boolean> idNoise;
  private final Phrasebook<Boolean> agreements;
  private final Phrasebook<Boolean> hintOpeners;
  private final Phrasebook<Boolean> negations;
  private final List<String> passwordNames;

  Terms(Pack pack) {
    pack.group("kind", Term.Kind.class).forEach((kind, entry) -> terms.add(entry.phrases(), kind));
    pack.group("relation", Term.Relation.class)
        .forEach((relation, entry) -> terms.add(entry.phrases(), relation));
    pack.group("side", Term.Side.class).forEach((side, entry) -> terms.add(entry.phrases(), side));
    pack.group("ordinal")
        .forEach(
            ordinal ->
                terms.add(ordinal.phrases(), new Term.Ordinal(Integer.parseInt(ordinal.name()))));
    terms.add(pack.phrases("order", "last"), new Term.Ordinal(-1));
    terms.add(pack.phrases("order", "last_but_one"), new Term.Ordinal(-2));
    terms.add(pack.phrases("order", "from"), Term.Glue.FROM);
    terms.add(pack.phrases("order", "row"), Term.Glue.ROW);
    terms.add(pack.phrases("order", "column"), Term.Glue.COLUMN);
    terms.add(pack.phrases("word", "screen"), Term.Glue.SCREEN);
    terms.add(pack.phrases("word", "looks"), Term.Glue.LOOKS);
    terms.add(pack.phrases("word", "filler"), Term.Glue.FILLER);
    idNoise = pack.wordList("word", "id_noise");
    agreements = pack.wordList("word", "agreement");
    hintOpeners = pack.wordList("word", "hint_opener");
    negations = pack.wordList("word", "negation");
    passwordNames = pack.phrases("word", "password");
  }

  public @Nullable Span<Term> at(List<String> words, int from) {
    return terms.at(words, from);
  }

  public boolean isFiller(String word) {
    return terms.get(List.of(word)) == Term.Glue.FILLER;
  }

  /** The words of a resource id, less those such as "btn" that say nothing of its purpose. */
  public List<String> purposeOf(List<String> idWords) {
    return idNoise.replaceAll(idWords, noise -> List.of());
  }

  /** "OK" and "Yes", which do whatever their dialog says. */
  public boolean isAgreement(List<String> words) {
    return agreements.get(words) != null;
  }

  /** Whether any of the words negates the others, as in "Don't save". */
  public boolean negates(List<String> words) {
    return !negations.findAll(words).isEmpty();
  }

  /** Whether a field's text may be a prompt: "Enter your name", or "Tags" in a field of that id. */
  public boolean readsLikeAHint(View field) {
    List<String> words = Folding.words(field.text());
    return !words.isEmpty()
        && words.size() <= MAX_HINT_WORDS
        && (hintOpeners.at(words, 0) != null
            || Folding.idWords(field.idName()).stream()
                .anyMatch(id -> id.length() > 1 && Sounds.alike(id, words.get(words.size() - 1))));
  }

  /** What any password field can be called. */
  public List<String> passwordNames() {
    return passwordNames;
  }
}

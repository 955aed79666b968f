package org.sayso.models;

import com.google.gson.JsonArray;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sayso.core.io.Json;
import org.sayso.core.io.TextFiles;
import org.sayso.core.text.Folding;
import org.sayso.core.text.WordVectors;
import org.sayso.core.text.WordVectors.Row;
import org.sayso.models.store.Model;
import org.sayso.models.store.ModelStore;

/**
 * The vocabulary and the embedding layer of a multilingual encoder, from which any locale's table
 * is distilled. Running the layers above on one piece at a time takes minutes and gives tables that
 * classify no better. Several threads may use it at once.
 */
public final class MultilingualEncoder {
  private static final String NAME_IN_CATALOGUE = "multilingual";

  /** Twice as many classify no better, and would double a pack's size. */
  private static final int DIMENSIONS = 128;

  /** Enough embeddings to find the principal components by. */
  private static final int SAMPLE = 20_000;

  /** SentencePiece's mark for the start of a word. */
  private static final String WORD_START = "▁";

  /**
   * One piece of the vocabulary.
   *
   * @param text folded, with a space in front if it starts a word
   * @param probability in the text of all languages
   */
  public record Piece(String text, int id, double probability) {
    /** Pieces that differ only in case or accents are one, with the commonest's embedding. */
    private Piece plus(Piece other) {
      return new Piece(
          text, probability >= other.probability ? id : other.id, probability + other.probability);
    }
  }

  private static final Comparator<Piece> COMMONEST_FIRST =
      Comparator.comparingDouble(Piece::probability).reversed().thenComparing(Piece::text);

  private final List<Piece> pieces;
  private final MappedMatrix embeddings;
  private final Distiller distiller;

  /** Its folder, if it is installed. */
  public static Optional<Path> findIn(ModelStore store) {
    return Model.named(NAME_IN_CATALOGUE).flatMap(store::verified);
  }

  /** The folder has the publisher's {@code tokenizer.json} and {@code model.safetensors}. */
  public MultilingualEncoder(Path folder) {
    pieces = TextFiles.parse(folder.resolve("tokenizer.json"), MultilingualEncoder::vocabulary);
    embeddings =
        MappedMatrix.read(folder.resolve("model.safetensors"), "embeddings.word_embeddings.weight");
    List<float[]> sample =
        IntStream.iterate(0, i -> i < pieces.size(), i -> i + 1 + pieces.size() / SAMPLE)
            .mapToObj(i -> embeddings.row(pieces.get(i).id))
            .toList();
    distiller = new Distiller(sample, Math.min(DIMENSIONS, embeddings.width()));
  }

  /** Pieces with punctuation are left out, as folded text has none. */
  private static List<Piece> vocabulary(String tokenizer) {
    JsonArray entries = Json.parse(tokenizer).object("model").get("vocab").getAsJsonArray();
    Map<String, Piece> byText = new HashMap<>();
    for (int id = 0; id < entries.size(); id++) {
      JsonArray entry = entries.get(id).getAsJsonArray();
      String written = entry.get(0).getAsString();
      String letters = written.replace(WORD_START, "");
      // Folded as the end of a word, or a vowel sign that starts the piece would be dropped.
      String folded = Folding.fold("0" + letters).substring(1);
      if (!folded.isEmpty() && letters.codePoints().allMatch(MultilingualEncoder::isPartOfAWord)) {
        String text = written.startsWith(WORD_START) ? " " + folded : folded;
        byText.merge(
            text, new Piece(text, id, StrictMath.exp(entry.get(1).getAsDouble())), Piece::plus);
      }
    }
    return byText.values().stream().sorted(COMMONEST_FIRST).toList();
  }

  private static boolean isPartOfAWord(int c) {
    return Character.isLetterOrDigit(c) || Folding.continuesWord(c);
  }

  public List<Piece> pieces() {
    return pieces;
  }

  /** A table of these pieces alone, each weighted by its rarity among them. */
  public WordVectors distil(List<Piece> chosen) {
    Map<String, Row> rows = new HashMap<>();
    for (Piece piece : chosen.stream().sorted(COMMONEST_FIRST).toList()) {
      rows.put(piece.text, distiller.row(embeddings.row(piece.id), rows.size(), chosen.size()));
    }
    return WordVectors.ofPieces(rows);
  }
}

package org.sayso.lexicon.packs;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;
import org.sayso.core.text.LocaleCodes;
import org.sayso.core.text.WordVectors;
import org.sayso.models.MultilingualEncoder;
import org.sayso.models.MultilingualEncoder.Piece;
import org.sayso.vectors.EnglishVectors;

/**
 * A pack's table of word vectors. The encoder's vocabulary doesn't say which language a piece is
 * of, so a pack gets the pieces that are common, in its script, and spelt as its own phrases are.
 */
final class PackTable {
  /** About 2 MB. */
  private static final int PIECES = 16_000;

  /** Each trigram that the pack never uses makes a piece about seven times less likely its own. */
  private static final double UNSEEN_TRIGRAM_COST = 2;

  private record Candidate(Piece piece, double logLikelihood) {}

  private PackTable() {}

  static WordVectors distil(PackSources sources, MultilingualEncoder encoder) {
    var scripts = new Scripts(sources.locale());
    Set<String> seen =
        sources
            .intents()
            .flatMap(intent -> intent.phrases().stream())
            .flatMap(phrase -> trigrams(" " + Folding.fold(phrase)))
            .collect(toSet());
    return encoder.distil(
        encoder.pieces().stream()
            .filter(piece -> scripts.areThoseOf(piece.text()))
            .map(piece -> new Candidate(piece, logLikelihood(piece, seen)))
            .sorted(Comparator.comparingDouble(Candidate::logLikelihood).reversed())
            .limit(PIECES)
            .map(Candidate::piece)
            .toList());
  }

  private static double logLikelihood(Piece piece, Set<String> seen) {
    long unseen = trigrams(piece.text()).filter(trigram -> !seen.contains(trigram)).count();
    return StrictMath.log(piece.probability()) - UNSEEN_TRIGRAM_COST * (double) unseen;
  }

  private static Stream<String> trigrams(String text) {
    return IntStream.rangeClosed(3, text.length()).mapToObj(end -> text.substring(end - 3, end));
  }

  /** The table that a device has for a pack of these files. English's is built in. */
  static WordVectors onTheDevice(String locale, Map<String, byte[]> files) {
    if (LocaleCodes.isEnglish(locale)) {
      return EnglishVectors.get();
    }
    byte[] table = files.get(WordVectors.FILE_NAME);
    return table == null ? WordVectors.NONE : WordVectors.read(table);
  }
}

package org.sayso.models;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.io.Bytes;
import org.sayso.core.math.Vectors;
import org.sayso.core.text.WordVectors;
import org.sayso.core.text.WordVectors.Row;

/** The build's step that distils the English word vectors from the bundled encoder. */
public final class EnglishTable {
  /** The most that fit in 8 MB. Half as many find a paraphrase less often. */
  private static final int DIMENSIONS = 256;

  /** Folded English is made of nothing else. */
  private static final Pattern ENGLISH = Pattern.compile("(##)?[a-z0-9]+");

  /** Fixed, since a quantised model's results depend a little on what shares the batch. */
  private static final int BATCH = 128;

  /** The vocabulary lists single characters apart, so they take the rank of a common word. */
  private static final int RANK_OF_A_CHARACTER = 10;

  private EnglishTable() {}

  /** Takes the table's file, and a file in which to note what made it. */
  public static void main(String[] args) throws IOException {
    Path table = Path.of(args[0]).toAbsolutePath();
    Path stamp = Path.of(args[1]);
    String makers = digestOfMakers();
    if (Files.exists(table) && Files.exists(stamp) && Files.readString(stamp).equals(makers)) {
      return;
    }
    Files.deleteIfExists(stamp);
    Files.createDirectories(table.getParent());
    if (OnnxEncoder.ifAvailable().orElse(null) instanceof OnnxEncoder encoder) {
      Files.write(table, distil(encoder).toBytes());
      Files.writeString(stamp, makers);
    } else {
      System.err.println("ONNX Runtime doesn't run here, so this build matches by spelling alone.");
      Files.write(table, WordVectors.NONE.toBytes());
    }
  }

  private static String digestOfMakers() {
    return Stream.of(
            EnglishTable.class,
            OnnxEncoder.class,
            Distiller.class,
            Vectors.class,
            WordVectors.class)
        .map(maker -> Bytes.sha256(Bytes.ofResource(maker, maker.getSimpleName() + ".class")))
        .collect(joining("\n"));
  }

  private static WordVectors distil(OnnxEncoder encoder) {
    List<String> pieces = encoder.vocabulary().stream().filter(ENGLISH.asMatchPredicate()).toList();
    List<float[]> embeddings =
        Lists.partition(pieces, BATCH).parallelStream()
            .flatMap(batch -> encoder.encodePieces(batch).stream())
            .toList();
    long words = pieces.stream().filter(piece -> piece.length() > 1).count();
    var distiller = new Distiller(embeddings, DIMENSIONS);
    Map<String, Row> rows = new HashMap<>();
    int next = 0;
    for (int i = 0; i < pieces.size(); i++) {
      String piece = pieces.get(i);
      // The vocabulary has the commonest first.
      int rank = piece.length() > 1 ? next++ : RANK_OF_A_CHARACTER;
      rows.put(
          piece.startsWith("##") ? piece.substring(2) : " " + piece,
          distiller.row(embeddings.get(i), rank, words));
    }
    return WordVectors.ofPieces(rows);
  }
}

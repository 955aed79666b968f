package org.sayso.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.sayso.core.error.BadInputException;
import org.sayso.core.math.Vectors;

/**
 * Static word vectors: a text's meaning is the weighted mean of a table's rows, one for each piece
 * of its words. They find candidates. Opposites, numbers and names lie close to one another, so a
 * cosine must never decide between them.
 *
 * <p>The file holds, in order: a magic number with the format's version, the number of dimensions,
 * the length of the pieces' text, that text (sorted, a piece a line, UTF-8), and then a row for
 * each piece: its weight and its scale as floats, and a signed byte for each dimension.
 */
public final class WordVectors implements SentenceEncoder {
  /** Its name in a pack. */
  public static final String FILE_NAME = "words.vectors";

  private static final int MAGIC = 0x53575601;
  private static final int HEADER_BYTES = 3 * Integer.BYTES;
  private static final int ROW_HEADER_BYTES = 2 * Float.BYTES;

  /** Knows no word, so every cosine is 0. */
  public static final WordVectors NONE = of(Map.of());

  /**
   * What a table holds for one piece.
   *
   * @param weight from 0 for the commonest piece to 1 for the rarest
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Row(float[] vector, float weight) {}

  /** Read in place, so that opening a table costs little more than reading its file. */
  private final ByteBuffer file;

  private final int dimensions;
  private final WordPieces pieces;
  private final int firstRow;

  private WordVectors(byte[] bytes) {
    file = ByteBuffer.wrap(bytes);
    if (bytes.length < HEADER_BYTES || file.getInt() != MAGIC) {
      throw new BadInputException("not a table of word vectors that this version of Sayso reads");
    }
    dimensions = file.getInt();
    int textBytes = file.getInt();
    if (dimensions < 0
        || dimensions > bytes.length
        || textBytes < 0
        || textBytes > file.remaining()) {
      throw damaged();
    }
    pieces = new WordPieces(new String(bytes, HEADER_BYTES, textBytes, UTF_8));
    firstRow = HEADER_BYTES + textBytes;
    if ((long) pieces.size() * (ROW_HEADER_BYTES + dimensions) != bytes.length - firstRow) {
      throw damaged();
    }
  }

  private static BadInputException damaged() {
    return new BadInputException("the table of word vectors is damaged");
  }

  /** Keeps the array, which must not be changed afterwards. */
  public static WordVectors read(byte[] bytes) {
    return new WordVectors(bytes);
  }

  /** A table of whole words, all of one weight. */
  public static WordVectors of(Map<String, float[]> vectorsByWord) {
    Map<String, Row> rows = new TreeMap<>();
    vectorsByWord.forEach((word, vector) -> rows.put(" " + Folding.fold(word), new Row(vector, 1)));
    return ofPieces(rows);
  }

  /** Each piece is folded text, with a space in front if it starts a word. */
  public static WordVectors ofPieces(Map<String, Row> rowsByPiece) {
    var sorted = new TreeMap<>(rowsByPiece);
    byte[] text = String.join("\n", sorted.keySet()).getBytes(UTF_8);
    int dimensions = sorted.isEmpty() ? 0 : sorted.firstEntry().getValue().vector.length;
    var file =
        ByteBuffer.allocate(
            HEADER_BYTES + text.length + sorted.size() * (ROW_HEADER_BYTES + dimensions));
    file.putInt(MAGIC).putInt(dimensions).putInt(text.length).put(text);
    for (Row row : sorted.values()) {
      float largest = Vectors.largest(row.vector);
      file.putFloat(row.weight).putFloat(largest / Byte.MAX_VALUE);
      for (float value : row.vector) {
        file.put((byte) Math.round(value / largest * Byte.MAX_VALUE));
      }
    }
    return read(file.array());
  }

  public byte[] toBytes() {
    return file.array().clone();
  }

  public boolean isEmpty() {
    return pieces.size() == 0;
  }

  /** Of length 1, or all zeros if the table knows no piece of the text. */
  @Override
  public float[] encode(String text) {
    return encode(text, 1);
  }

  /** With each piece's weight raised to a power. Below 1, common words count for more. */
  public float[] encode(String text, double power) {
    float[] sum = new float[dimensions];
    byte[] bytes = file.array();
    for (int piece : pieces.of(text)) {
      int row = rowOf(piece);
      float factor =
          (float) StrictMath.pow(file.getFloat(row), power) * file.getFloat(row + Float.BYTES);
      for (int i = 0; i < dimensions; i++) {
        sum[i] += factor * bytes[row + ROW_HEADER_BYTES + i];
      }
    }
    return Vectors.ofLengthOne(sum);
  }

  /** Of two results of {@link #encode}: from -1 to 1, and 0 if either text is unknown. */
  public static double cosine(float[] a, float[] b) {
    return Vectors.dot(a, b, a.length);
  }

  public double similarity(String a, String b) {
    return cosine(encode(a), encode(b));
  }

  /**
   * How much the word says, as IDF does: near 0 for "the", and 1 for the rarest or an unknown one.
   */
  public double weight(String word) {
    return Arrays.stream(pieces.of(word))
        .mapToDouble(piece -> file.getFloat(rowOf(piece)))
        .max()
        .orElse(1);
  }

  private int rowOf(int piece) {
    return firstRow + piece * (ROW_HEADER_BYTES + dimensions);
  }
}

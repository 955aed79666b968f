package org.sayso.models;

import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** BERT's uncased tokenizer: words are cut into the longest pieces that the vocabulary has. */
final class WordPiece {
  private static final int MAX_WORD_LENGTH = 100;
  private static final Pattern DROPPED = Pattern.compile("[\\p{Mn}\\p{Cf}]");
  private static final String ALONE = "\\p{P}\\p{Punct}\\p{IsHan}";
  private static final Pattern WORD =
      Pattern.compile("[" + ALONE + "]|[^\\s\\p{Z}\\p{Cc}" + ALONE + "]+");

  private final Map<String, Integer> ids;

  WordPiece(Map<String, Integer> ids) {
    this.ids = ids;
  }

  /** The text's ids between the start and end marks, cut to {@code limit} in all. */
  long[] tokenize(String text, int limit) {
    String plain =
        DROPPED
            .matcher(Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD))
            .replaceAll("");
    List<Integer> tokens = new ArrayList<>(List.of(id("[CLS]")));
    for (Matcher word = WORD.matcher(plain); tokens.size() < limit && word.find(); ) {
      tokens.addAll(pieces(word.group()));
    }
    return Stream.concat(tokens.stream().limit(limit - 1L), Stream.of(id("[SEP]")))
        .mapToLong(Integer::longValue)
        .toArray();
  }

  /** In the order of their ids. */
  List<String> vocabulary() {
    return ids.keySet().stream().sorted(Comparator.comparingInt(this::id)).toList();
  }

  /** One piece's id between the start and end marks. */
  long[] alone(String piece) {
    return new long[] {id("[CLS]"), id(piece), id("[SEP]")};
  }

  private List<Integer> pieces(String word) {
    List<Integer> pieces = new ArrayList<>();
    for (int start = 0; start < word.length(); ) {
      String prefix = start == 0 ? "" : "##";
      int end = word.length() > MAX_WORD_LENGTH ? start : word.length();
      while (end > start && !ids.containsKey(prefix + word.substring(start, end))) {
        end--;
      }
      if (end == start) {
        return List.of(id("[UNK]"));
      }
      pieces.add(id(prefix + word.substring(start, end)));
      start = end;
    }
    return pieces;
  }

  private int id(String piece) {
    return requireNonNull(ids.get(piece), piece);
  }
}

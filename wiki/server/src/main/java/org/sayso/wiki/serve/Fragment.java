package org.sayso.wiki.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.proto.wiki.HighlightSpan;
import org.sayso.wiki.answer.question.Terms;

/**
 * A stretch of a sentence as simple_wiki shows it, with the query's words marked in UTF-8 bytes.
 */
record Fragment(String text, List<HighlightSpan> highlights) {
  private static final int MAX_BYTES = 200;

  /** How much of a long sentence is shown before its first marked word. */
  private static final int LEAD_IN_CHARS = 40;

  /** A Han character counts as a word. */
  private static final Pattern WORD =
      Pattern.compile("\\p{IsHan}|[\\p{L}\\p{N}\\p{M}&&[^\\p{IsHan}]]+");

  static Fragment of(String sentence, String query) {
    Set<String> wanted = new HashSet<>(Terms.of(query));
    int first = marked(sentence, wanted).findFirst().map(MatchResult::start).orElse(0);
    int start =
        bytes(sentence) <= MAX_BYTES
            ? 0
            : WORD.matcher(sentence)
                .results()
                .mapToInt(MatchResult::start)
                .filter(at -> at >= first - LEAD_IN_CHARS)
                .findFirst()
                .orElse(0);
    CharBuffer rest = CharBuffer.wrap(sentence.substring(start));
    // The encoder stops after the last whole character that fits.
    var unused = UTF_8.newEncoder().encode(rest, ByteBuffer.allocate(MAX_BYTES), true);
    String text = rest.flip().toString();
    return new Fragment(
        text,
        marked(text, wanted)
            .map(
                word ->
                    HighlightSpan.newBuilder()
                        .setStart(bytes(text.substring(0, word.start())))
                        .setEnd(bytes(text.substring(0, word.end())))
                        .build())
            .toList());
  }

  private static Stream<MatchResult> marked(String text, Set<String> wanted) {
    return WORD.matcher(text)
        .results()
        .filter(word -> !Collections.disjoint(wanted, Terms.of(word.group())));
  }

  private static int bytes(String text) {
    return text.getBytes(UTF_8).length;
  }
}

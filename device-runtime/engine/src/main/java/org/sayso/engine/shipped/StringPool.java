package org.sayso.engine.shipped;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.stream.IntStream;

/** Reads a {@code ResStringPool}: a table of offsets, and then strings in UTF-8 or UTF-16. */
record StringPool(Chunk chunk) {
  /** Above any label or name. It also bounds the work for a pool that repeats one offset. */
  private static final int MAX_LENGTH = 255;

  private static final int COUNT_AT = 8;
  private static final int FLAGS_AT = 16;
  private static final int STRINGS_START_AT = 20;
  private static final int UTF8_FLAG = 1 << 8;

  /** The pool of a resource table's values, or of a compiled XML file. */
  static StringPool of(Chunk file) {
    return new StringPool(file.firstChild(Chunk.STRING_POOL));
  }

  List<String> all() {
    return IntStream.range(0, chunk.i32(COUNT_AT))
        .mapToObj(this::get)
        .filter(string -> !string.isEmpty())
        .collect(toList());
  }

  /** Empty if it is too long. */
  String get(int index) {
    int at = chunk.i32(STRINGS_START_AT) + chunk.i32(chunk.headerSize() + 4 * index);
    return (chunk.i32(FLAGS_AT) & UTF8_FLAG) != 0 ? utf8(at) : utf16(at);
  }

  private String utf16(int at) {
    int length = chunk.u16(at);
    var string = new StringBuilder();
    for (int unit = 1; unit <= length && length <= MAX_LENGTH; unit++) {
      string.append((char) chunk.u16(at + 2 * unit));
    }
    return string.toString();
  }

  /**
   * Two lengths come first, in characters and in bytes. Java's decoder won't do for the rest: aapt2
   * writes an emoji as two surrogates of three bytes each, and older tools as four bytes.
   */
  private String utf8(int start) {
    int length = lengthAt(start);
    int at = afterLength(afterLength(start));
    var string = new StringBuilder();
    while (string.length() < length && length <= MAX_LENGTH) {
      int lead = chunk.u8(at++);
      int following = lead < 0xc0 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
      int codePoint = following == 0 ? lead : lead & (0x3f >> following);
      for (; following > 0; following--) {
        codePoint = codePoint << 6 | (chunk.u8(at++) & 0x3f);
      }
      if (!Character.isValidCodePoint(codePoint)) {
        throw Chunk.damaged();
      }
      string.appendCodePoint(codePoint);
    }
    return string.toString();
  }

  /** One byte, or two if the first has its top bit set. */
  private int lengthAt(int at) {
    int first = chunk.u8(at);
    return first < 0x80 ? first : (first & 0x7f) << 8 | chunk.u8(at + 1);
  }

  private int afterLength(int at) {
    return at + (chunk.u8(at) < 0x80 ? 1 : 2);
  }
}

package org.sayso.engine.shipped;

import static java.util.stream.Collectors.toList;

import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;

/**
 * The strings and view ids in a copy of an app. Everyone who has the app has these, so they are
 * public. A large app has some 100,000 in all its languages, so only their hashes are held.
 */
public final class ShippedText {
  public static final ShippedText NONE = new ShippedText(List.of());

  /** Their names are part of the hashes, which {@link KeptCopies} stores. */
  private enum Kind {
    TEXT,
    WORD,
    ID,
    /** Marks a copy that lists all of the app's ids. */
    ALL_IDS
  }

  /** Each is sorted. Apps share the one that holds Android's own text. */
  private final List<long[]> parts;

  private ShippedText(List<long[]> parts) {
    this.parts = parts;
  }

  public static ShippedText of(Collection<String> texts) {
    var builder = new Builder();
    texts.forEach(builder::addText);
    return builder.build();
  }

  public ShippedText plus(ShippedText other) {
    return new ShippedText(Stream.concat(parts.stream(), other.parts.stream()).collect(toList()));
  }

  public boolean isEmpty() {
    return parts.stream().allMatch(part -> part.length == 0);
  }

  /** Whether the whole text is one of the strings, as written or in capitals. */
  public boolean hasText(String text) {
    return has(Kind.TEXT, text);
  }

  /** Whether some string has this {@linkplain Folding#words folded word}. */
  public boolean hasWord(String word) {
    return has(Kind.WORD, word);
  }

  /** True of an APK, and false of a {@code strings.xml}. */
  public boolean listsIds() {
    return has(Kind.ALL_IDS, "");
  }

  /** Takes a whole id, such as {@code org.example:id/send}. */
  public boolean hasId(String resourceId) {
    return has(Kind.ID, resourceId);
  }

  private boolean has(Kind kind, String value) {
    long hash = hash(kind, value);
    return parts.stream().anyMatch(part -> Arrays.binarySearch(part, hash) >= 0);
  }

  private static long hash(Kind kind, String value) {
    return Hashing.murmur3_128().hashUnencodedChars(kind + " " + value).asLong();
  }

  byte[] toBytes() {
    long[] all = sortedOnce(parts.stream().flatMapToLong(Arrays::stream));
    ByteBuffer bytes = ByteBuffer.allocate(all.length * Long.BYTES);
    bytes.asLongBuffer().put(all);
    return bytes.array();
  }

  /** Damage to the bytes can only lose strings. */
  static ShippedText fromBytes(byte[] bytes) {
    long[] all = new long[bytes.length / Long.BYTES];
    ByteBuffer.wrap(bytes).asLongBuffer().get(all);
    return new ShippedText(List.of(all));
  }

  /** {@code distinct} after {@code sorted} would box every value. */
  private static long[] sortedOnce(LongStream hashes) {
    long[] all = hashes.sorted().toArray();
    int count = 0;
    for (long hash : all) {
      if (count == 0 || hash != all[count - 1]) {
        all[count++] = hash;
      }
    }
    return Arrays.copyOf(all, count);
  }

  static final class Builder {
    private final LongStream.Builder hashes = LongStream.builder();

    void addText(String text) {
      addTextButNoWords(text);
      Folding.words(text).forEach(word -> hashes.add(hash(Kind.WORD, word)));
    }

    /** A view in capitals follows the phone's language, in which "i" may become "İ". */
    void addTextButNoWords(String text) {
      Stream.of(text, text.toUpperCase(Locale.ROOT), text.toUpperCase(Locale.getDefault()))
          .distinct()
          .forEach(form -> hashes.add(hash(Kind.TEXT, form)));
    }

    void addIds(String packageName, List<String> names) {
      hashes.add(hash(Kind.ALL_IDS, ""));
      names.forEach(name -> hashes.add(hash(Kind.ID, packageName + ":id/" + name)));
    }

    ShippedText build() {
      return new ShippedText(List.of(sortedOnce(hashes.build())));
    }
  }
}

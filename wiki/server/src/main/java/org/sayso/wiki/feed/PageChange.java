package org.sayso.wiki.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.InvalidProtocolBufferException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.core.io.Bytes;
import org.sayso.proto.wiki.WikiPageRecord;
import org.sayso.wiki.read.FolderKind;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.read.RawPage;

/**
 * A page's new text or its deletion, as a record on the wiki's topic.
 *
 * @param key the digest of the page's path
 * @param value a {@link WikiPageRecord}, or empty if the page is gone
 */
@SuppressWarnings("ArrayRecordComponent") // Flink passes bytes fastest, and never compares them.
public record PageChange(String key, byte[] value) {
  static String keyOf(String path) {
    return Bytes.sha256(path.getBytes(UTF_8));
  }

  public static PageChange of(@Nullable String key, byte @Nullable [] value) {
    return new PageChange(String.valueOf(key), value == null ? new byte[0] : value);
  }

  public static PageChange deletion(String path) {
    return of(keyOf(path), null);
  }

  /** Of a page that stays out of the index, it keeps no more than the index does. */
  public static PageChange of(Page page) {
    RawPage raw = page.raw();
    return new PageChange(
        keyOf(raw.path()),
        WikiPageRecord.newBuilder()
            .setPath(raw.path())
            .setTemplated(page.isTemplated())
            .setStamp(raw.stamp())
            .setText(page.withoutSecrets())
            .build()
            .toByteArray());
  }

  /**
   * Nothing for a deletion. A record that can't be read counts as one, lest an old version stay.
   */
  public Optional<RawPage> page() {
    try {
      WikiPageRecord page = WikiPageRecord.parseFrom(value);
      FolderKind kind = page.getTemplated() ? FolderKind.SIMPLE_WIKI : FolderKind.MARKDOWN;
      return Optional.of(new RawPage(page.getPath(), kind, page.getStamp(), page.getText()))
          .filter(raw -> keyOf(raw.path()).equals(key));
    } catch (InvalidProtocolBufferException e) {
      return Optional.empty();
    }
  }

  @Override
  public String toString() {
    return key;
  }
}

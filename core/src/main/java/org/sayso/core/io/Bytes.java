package org.sayso.core.io;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.io.BaseEncoding;
import com.google.common.io.ByteStreams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Reading with a cap, gzip, and SHA-256 as text. */
public final class Bytes {
  private static final BaseEncoding HEX = BaseEncoding.base16().lowerCase();
  private static final CharMatcher HEX_DIGIT = CharMatcher.anyOf("0123456789abcdef").precomputed();

  /** Making one takes longer than hashing a short text. */
  private static final ThreadLocal<MessageDigest> SHA_256 =
      ThreadLocal.withInitial(Bytes::newSha256);

  private Bytes() {}

  /** Reads to the end, or gives up and returns nothing once there is more than {@code limit}. */
  public static Optional<byte[]> readAtMost(InputStream in, long limit) throws IOException {
    byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(in, limit));
    return in.read() >= 0 ? Optional.empty() : Optional.of(bytes);
  }

  /** A file that is shipped with the code, in the package of {@code owner}. */
  public static byte[] ofResource(Class<?> owner, String name) {
    try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
      return ByteStreams.toByteArray(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] gzip(byte[] bytes) {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException("writing to memory can't fail", e);
    }
    return packed.toByteArray();
  }

  /** Returns nothing if they unpack to more than {@code limit}. */
  public static Optional<byte[]> gunzip(byte[] gzipped, long limit) throws IOException {
    try (var in = new GZIPInputStream(new ByteArrayInputStream(gzipped))) {
      return readAtMost(in, limit);
    }
  }

  public static MessageDigest newSha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }

  /** All 64 hex digits, in lower case. */
  public static String sha256(byte[] bytes) {
    return sha256(bytes, 64);
  }

  /** The first hex digits, an even number of them. */
  public static String sha256(byte[] bytes, int digits) {
    return hex(SHA_256.get().digest(bytes), digits / 2);
  }

  /** Whether it holds nothing but hex digits in lower case. */
  public static boolean isHex(String text) {
    return HEX_DIGIT.matchesAllOf(text);
  }

  /** The first {@code count} bytes, in lower case. */
  public static String hex(byte[] bytes, int count) {
    return HEX.encode(bytes, 0, count);
  }
}

package org.sayso.core.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import java.nio.ByteBuffer;

/**
 * Steps through a message's fields without building it. It takes only the one encoding that
 * protobuf's own writer gives: fields in order, none unknown, no default spelt out, and no number
 * longer than it need be. Field numbers must be below 16.
 */
final class WireCursor {
  /** The bytes may still be valid. Only protobuf's own parser can tell. */
  static final class UnusualException extends Exception {
    private static final long serialVersionUID = 1;

    UnusualException() {
      super(null, null, false, false);
    }
  }

  private static final char UNDECODABLE = 0xfffd;

  private final byte[] bytes;
  private final int end;
  private int at;

  WireCursor(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  private WireCursor(byte[] bytes, int at, int end) {
    this.bytes = bytes;
    this.at = at;
    this.end = end;
  }

  static void demand(boolean usual) throws UnusualException {
    if (!usual) {
      throw new UnusualException();
    }
  }

  int position() {
    return at;
  }

  void copySince(int position, ByteBuffer into) {
    into.put(bytes, position, at - position);
  }

  /** Whether a string or a message with this number comes next. */
  boolean has(int field) {
    return isAt(field, WireFormat.WIRETYPE_LENGTH_DELIMITED);
  }

  WireCursor message(int field) throws UnusualException {
    int length = skip(field);
    return new WireCursor(bytes, at - length, at);
  }

  /** Passes a string or a message that must be there, and returns its length. */
  int skip(int field) throws UnusualException {
    demand(has(field));
    at++;
    long length = varint();
    demand(length <= end - at);
    at += (int) length;
    return (int) length;
  }

  void skipAll(int field) throws UnusualException {
    while (has(field)) {
      skip(field);
    }
  }

  /** A character for each byte, so it suits only checks that demand ASCII. */
  String ascii(int field) throws UnusualException {
    if (!has(field)) {
      return "";
    }
    int length = skip(field);
    demand(length > 0);
    return new String(bytes, at - length, length, ISO_8859_1);
  }

  /** One of a repeated field's strings. */
  String utf8(int field) throws UnusualException {
    int length = skip(field);
    String text = new String(bytes, at - length, length, UTF_8);
    demand(text.indexOf(UNDECODABLE) < 0);
    return text;
  }

  /** An int64 that is not negative. */
  long int64(int field) throws UnusualException {
    if (!isAt(field, WireFormat.WIRETYPE_VARINT)) {
      return 0;
    }
    at++;
    long value = varint();
    demand(value != 0);
    return value;
  }

  /** An int32 that is not negative. */
  int int32(int field) throws UnusualException {
    long value = int64(field);
    demand(value <= Integer.MAX_VALUE);
    return (int) value;
  }

  int sint32(int field) throws UnusualException {
    return CodedInputStream.decodeZigZag32(int32(field));
  }

  void finish() throws UnusualException {
    demand(at == end);
  }

  private boolean isAt(int field, int wireType) {
    return at < end && bytes[at] == (field << 3 | wireType);
  }

  /** Of up to 63 bits. */
  private long varint() throws UnusualException {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE - 1 && at < end; shift += 7) {
      byte next = bytes[at++];
      value |= (next & 0x7fL) << shift;
      if (next >= 0) {
        demand(next > 0 || shift == 0);
        return value;
      }
    }
    throw new UnusualException();
  }
}

package org.sayso.engine.shipped;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.sayso.core.error.BadInputException;

/**
 * A piece of a compiled resource file, as AOSP's {@code ResourceTypes.h} defines it: a type, a
 * header, and a body that often holds more chunks. Numbers are little-endian.
 */
final class Chunk {
  static final int STRING_POOL = 0x0001;
  private static final int XML = 0x0003;
  static final int XML_ELEMENT = 0x0102;
  static final int PACKAGE = 0x0200;

  /** The type, the header's size and the whole size. */
  private static final int LEAST_HEADER = 8;

  private final ByteBuffer bytes;
  private final int start;
  private final int end;

  /** The chunk that a file starts with. */
  Chunk(byte[] file) {
    this(ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN), 0, file.length);
  }

  private Chunk(ByteBuffer bytes, int start, int limit) {
    this.bytes = bytes;
    this.start = start;
    int size = limit - start < LEAST_HEADER ? 0 : bytes.getInt(start + 4);
    if (size < LEAST_HEADER || size > limit - start) {
      throw damaged();
    }
    end = start + size;
    if (headerSize() < LEAST_HEADER || headerSize() > size) {
      throw damaged();
    }
  }

  static boolean isXml(byte[] file) {
    return file.length >= LEAST_HEADER && file[0] == XML && file[1] == 0;
  }

  int headerSize() {
    return u16(2);
  }

  List<Chunk> children(int type) {
    List<Chunk> found = new ArrayList<>();
    for (int at = start + headerSize(); at < end; ) {
      var child = new Chunk(bytes, at, end);
      if (child.u16(0) == type) {
        found.add(child);
      }
      at = child.end;
    }
    return found;
  }

  Chunk firstChild(int type) {
    return children(type).stream().findFirst().orElseThrow(Chunk::damaged);
  }

  /** The chunk that starts this far into this one. */
  Chunk childAt(int offset) {
    return new Chunk(bytes, checked(offset, LEAST_HEADER), end);
  }

  int u8(int offset) {
    return Byte.toUnsignedInt(bytes.get(checked(offset, 1)));
  }

  int u16(int offset) {
    return bytes.getChar(checked(offset, 2));
  }

  int i32(int offset) {
    return bytes.getInt(checked(offset, 4));
  }

  private int checked(int offset, int length) {
    if (offset < 0 || offset > end - start - length) {
      throw damaged();
    }
    return start + offset;
  }

  static BadInputException damaged() {
    return new BadInputException("its compiled resources are damaged");
  }
}

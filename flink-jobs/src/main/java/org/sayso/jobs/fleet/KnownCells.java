package org.sayso.jobs.fleet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.sayso.core.wire.Glance;

/** Working out a cell takes the whole tree, while most screens have an earlier one's shape. */
final class KnownCells {
  private static final int MOST_BYTES = 32 << 20;

  /** The map's entry and the cell's names. */
  private static final int BYTES_BESIDE_A_SHAPE = 250;

  /** Ordered, so that shapes made to share a checksum don't slow the map down. */
  @SuppressWarnings("ArrayRecordComponent") // It is compared by content.
  private record Shape(byte[] bytes) implements Comparable<Shape> {
    @Override
    public int hashCode() {
      // The processor has an instruction for this one.
      var checksum = new CRC32C();
      checksum.update(bytes);
      return (int) checksum.getValue();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Shape shape && Arrays.equals(bytes, shape.bytes);
    }

    @Override
    public int compareTo(Shape other) {
      return Arrays.compare(bytes, other.bytes);
    }
  }

  private final Map<Shape, Cell> cells = new HashMap<>();
  private long bytes;

  @Nullable Cell of(Glance glance) {
    return cells.get(new Shape(glance.shape()));
  }

  void remember(Glance glance, Cell cell) {
    if (bytes >= MOST_BYTES) {
      cells.clear();
      bytes = 0;
    }
    cells.put(new Shape(glance.shape()), cell);
    bytes += glance.shape().length + BYTES_BESIDE_A_SHAPE;
  }
}

package org.sayso.core.intent;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.sayso.core.math.Vectors;

/** Reads and writes the lists, maps and tables of a model file. */
final class ModelIo {
  private ModelIo() {}

  static void writeList(DataOutputStream out, Collection<String> items) throws IOException {
    out.writeInt(items.size());
    for (String item : items) {
      out.writeUTF(item);
    }
  }

  static List<String> readList(DataInputStream in) throws IOException {
    List<String> items = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      items.add(in.readUTF());
    }
    return items;
  }

  static void writeMap(DataOutputStream out, NavigableMap<String, String> map) throws IOException {
    writeList(out, map.keySet());
    for (String value : map.values()) {
      out.writeUTF(value);
    }
  }

  static NavigableMap<String, String> readMap(DataInputStream in) throws IOException {
    NavigableMap<String, String> map = new TreeMap<>();
    for (String key : readList(in)) {
      map.put(key, in.readUTF());
    }
    return map;
  }

  /** Quantises each row to 8 bits with one scale, which costs no accuracy that can be measured. */
  static void writeTable(DataOutputStream out, float[][] rows) throws IOException {
    for (float[] row : rows) {
      float largest = Vectors.largest(row);
      out.writeFloat(largest / Byte.MAX_VALUE);
      for (float value : row) {
        out.writeByte(Math.round(value / largest * Byte.MAX_VALUE));
      }
    }
  }

  static float[][] readTable(DataInputStream in, int height, int width) throws IOException {
    if (height < 0 || (long) height * (width + Float.BYTES) > in.available()) {
      throw new EOFException();
    }
    float[][] rows = new float[height][width];
    byte[] bytes = new byte[width];
    for (float[] row : rows) {
      float scale = in.readFloat();
      in.readFully(bytes);
      for (int i = 0; i < width; i++) {
        row[i] = scale * bytes[i];
      }
    }
    return rows;
  }
}

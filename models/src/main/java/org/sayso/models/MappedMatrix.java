package org.sayso.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;

/**
 * One matrix of a safetensors file, which is the length of a JSON header, that header, and the
 * tensors. The file is mapped, so the matrix takes no heap. Only files whose checksum is pinned are
 * read, so their form is trusted.
 */
record MappedMatrix(FloatBuffer values, int width) {
  static MappedMatrix read(Path file, String tensor) {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer bytes =
          channel
              .map(FileChannel.MapMode.READ_ONLY, 0, channel.size())
              .order(ByteOrder.LITTLE_ENDIAN);
      byte[] header = new byte[Math.toIntExact(bytes.getLong())];
      bytes.get(header);
      Json entry = Json.parse(new String(header, UTF_8)).object(tensor);
      bytes.position(bytes.position() + Math.toIntExact(entry.numbers("data_offsets").get(0)));
      return new MappedMatrix(
          bytes.asFloatBuffer(), Math.toIntExact(entry.numbers("shape").get(1)));
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
  }

  float[] row(int index) {
    float[] row = new float[width];
    values.get(index * width, row);
    return row;
  }
}

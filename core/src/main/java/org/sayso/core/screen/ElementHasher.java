package org.sayso.core.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import org.sayso.core.io.Bytes;

/** Hashes a whole screen in one walk, so that each step of a path is encoded only once. */
final class ElementHasher {
  private static final int HASH_BYTES = 6;
  private static final int MAX_TEXT = 100;

  private final MessageDigest sha256 = Bytes.newSha256();
  private final Buffer path = new Buffer();
  private final Buffer joined = new Buffer();
  private final String[] hashes;

  private ElementHasher(int size) {
    hashes = new String[size];
  }

  static List<String> hashAll(Screen screen) {
    var hasher = new ElementHasher(screen.nodes().size());
    for (Node window : screen.windows()) {
      hasher.joined.size = 0;
      hasher.joined.addValue(window.packageName());
      hasher.joined.addValue(Long.toString(screen.versionCode()));
      hasher.walk(window, 0, hasher.joined.size);
    }
    return List.of(hasher.hashes);
  }

  private void walk(Node node, int index, int windowPrefix) {
    View view = node.view();
    byte[] className = view.className().getBytes(UTF_8);
    int parentPath = path.size;
    path.add('/');
    path.add(className.length == 0 ? "Unknown".getBytes(UTF_8) : className);
    path.add('[');
    path.addNumber(index);
    path.add(']');

    joined.size = windowPrefix;
    joined.addValue(view.resourceId());
    joined.addValue(className, className.length);
    joined.addValue(path.bytes, path.size);
    joined.addValue(view.text().substring(0, Math.min(view.text().length(), MAX_TEXT)));
    joined.addValue(view.description());
    joined.addValue(view.is(Trait.CLICKABLE));
    joined.addValue(view.isEditable());
    joined.addValue(!view.is(Trait.DISABLED));
    int withoutLastSeparator = joined.size - 1;
    sha256.update(joined.bytes, 0, withoutLastSeparator);
    hashes[node.position()] = Bytes.hex(sha256.digest(), HASH_BYTES);

    for (Node child : node.children()) {
      walk(child, child.view().index(), windowPrefix);
    }
    path.size = parentPath;
  }

  /** Bytes that can be cut back to an earlier length. */
  private static final class Buffer {
    private static final byte[] TRUE = "true|".getBytes(UTF_8);
    private static final byte[] FALSE = "false|".getBytes(UTF_8);

    byte[] bytes = new byte[1024];
    int size;

    void addValue(boolean value) {
      add(value ? TRUE : FALSE);
    }

    void addValue(String value) {
      if (!value.isEmpty()) {
        add(value.getBytes(UTF_8));
        add('|');
      }
    }

    void addValue(byte[] value, int length) {
      if (length > 0) {
        add(value, length);
        add('|');
      }
    }

    void addNumber(int number) {
      if (number >= 0 && number < 10) {
        add((char) ('0' + number));
      } else {
        add(Integer.toString(number).getBytes(UTF_8));
      }
    }

    void add(char ascii) {
      reserve(1);
      bytes[size++] = (byte) ascii;
    }

    void add(byte[] more) {
      add(more, more.length);
    }

    private void add(byte[] more, int length) {
      reserve(length);
      System.arraycopy(more, 0, bytes, size, length);
      size += length;
    }

    private void reserve(int more) {
      if (size + more > bytes.length) {
        bytes = Arrays.copyOf(bytes, 2 * (size + more));
      }
    }
  }
}

package org.sayso.core.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;

/**
 * Reads text as people save it (UTF-8 or UTF-16, with or without a byte order mark), and writes
 * UTF-8.
 */
public final class TextFiles {
  public static final int MAX_MEGABYTES = 16;

  private static final Pattern DECLARED_ENCODING =
      Pattern.compile("^\\s*<\\?xml[^>]*encoding=[\"']([A-Za-z][\\w-]*)");

  private TextFiles() {}

  /** Hands the file's text to {@code parser}, and adds the file's name to any error. */
  public static <T> T parse(Path file, Function<String, T> parser) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + ": this is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      String text = read(in);
      if (text.trim().isEmpty()) {
        throw new BadInputException("the file is empty");
      }
      return parser.apply(text);
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    } catch (BadInputException e) {
      throw e.in(file);
    }
  }

  public static <T> Optional<T> parseIfExists(Path file, Function<String, T> parser) {
    return Files.exists(file) ? Optional.of(parse(file, parser)) : Optional.empty();
  }

  /** Replaces the file atomically. It is readable by its owner alone. */
  public static void write(Path file, String text) {
    try {
      AtomicFiles.write(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
  }

  /** Returns whether the file existed. */
  public static boolean delete(Path file) {
    try {
      return Files.deleteIfExists(file);
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
  }

  public static String read(InputStream in) throws IOException {
    return decode(
        Bytes.readAtMost(in, (long) MAX_MEGABYTES << 20)
            .orElseThrow(
                () -> new BadInputException("larger than the limit of " + MAX_MEGABYTES + " MB")));
  }

  public static String decode(byte[] bytes) {
    Charset charset = sniff(bytes);
    var decoded = CharBuffer.allocate(bytes.length);
    // Not told that the input ends here, so a character cut in half is left for the parser to
    // report as the cut-off file that it is.
    boolean clean = !charset.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, false).isError();
    String text = clean ? new String(decoded.array(), 0, decoded.position()) : asDeclared(bytes);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Every format read here starts with an ASCII character, so a zero byte gives UTF-16 away. */
  public static Charset sniff(byte[] bytes) {
    if (bytes.length < 2) {
      return UTF_8;
    }
    int mark = (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    if (mark == 0xfeff || (bytes[0] == 0 && bytes[1] != 0)) {
      return UTF_16BE;
    }
    return mark == 0xfffe || (bytes[0] != 0 && bytes[1] == 0) ? UTF_16LE : UTF_8;
  }

  /** Guessing an encoding would silently change hashes, so only a declared one is used. */
  private static String asDeclared(byte[] bytes) {
    Matcher declared =
        DECLARED_ENCODING.matcher(new String(bytes, 0, Math.min(bytes.length, 200), UTF_8));
    String name = declared.find() ? requireNonNull(declared.group(1)) : "UTF-8";
    if (name.toUpperCase(Locale.ROOT).startsWith("UTF") || !Charset.isSupported(name)) {
      throw new BadInputException("not UTF-8 or UTF-16 text; if it is text, save it as UTF-8");
    }
    return new String(bytes, Charset.forName(name));
  }
}

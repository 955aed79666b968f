package org.sayso.cli.shell;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.TextFiles;

/** The lines of standard input that are not blank, in UTF-8 or UTF-16, as they arrive. */
public final class InputLines {
  private static final int MAX_LENGTH = 1 << 20;

  private final InputStream in;
  private @Nullable Reader reader;

  public InputLines(InputStream in) {
    this.in = new BufferedInputStream(in);
  }

  /** A line past the limit comes back cut short, and {@link #check} refuses it. */
  public Optional<String> next() {
    try {
      Reader text = reader();
      var line = new StringBuilder();
      for (int c = text.read(); c >= 0; c = text.read()) {
        if (c == '\n' || c == '\r') {
          if (!line.toString().isBlank()) {
            break;
          }
          line.setLength(0);
        } else if (line.length() <= MAX_LENGTH && !(c == '\uFEFF' && line.isEmpty())) {
          line.append((char) c);
        }
      }
      return Optional.of(line.toString()).filter(found -> !found.isBlank());
    } catch (IOException e) {
      throw BadInputException.of("standard input", e);
    }
  }

  public static String check(String line) {
    if (line.length() > MAX_LENGTH) {
      throw new BadInputException(
          "the line is longer than the limit of " + MAX_LENGTH + " characters");
    }
    return line;
  }

  private Reader reader() throws IOException {
    if (reader == null) {
      in.mark(2);
      Charset charset = TextFiles.sniff(in.readNBytes(2));
      in.reset();
      reader = new BufferedReader(new InputStreamReader(in, charset));
    }
    return reader;
  }
}

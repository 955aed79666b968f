package org.sayso.wiki.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** simple_wiki's identifiers: how they are made uniform, and how file names encode them. */
public final class Identifiers {
  private static final String BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
  private static final Pattern FILE_NAME = Pattern.compile("([A-Z2-7]+)={0,6}\\.md");
  private static final Pattern UNSEEN = Pattern.compile("[\\p{Cf}\\p{Co}\\p{Cc}&&[^\\t\\r\\n]]");
  private static final Pattern SEPARATOR = Pattern.compile("[^\\p{L}\\p{Nd}\\p{M}_-]");
  private static final Pattern UUID =
      Pattern.compile(
          "(?i)[0-9a-f]{8}-[0-9a-f]{4}-[1-5][0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}");
  private static final Pattern WORD_BREAK =
      Pattern.compile("-|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
  private static final Pattern UNDERSCORES = Pattern.compile("_+");

  private Identifiers() {}

  /** "Wall Bin-F1" gives "wall_bin_f1". Empty if the text has no letter or digit. */
  public static String munge(String identifier) {
    String seen =
        UNSEEN.matcher(Normalizer.normalize(identifier, Normalizer.Form.NFKC)).replaceAll("");
    String text = SEPARATOR.matcher(seen).replaceAll("_");
    if (!UUID.matcher(text).find()) {
      text = WORD_BREAK.matcher(text).replaceAll("_");
    }
    String core =
        UNDERSCORES
            .splitAsStream(text.toLowerCase(Locale.ROOT))
            .filter(word -> !word.isEmpty())
            .collect(joining("_"));
    if (core.isEmpty()) {
      return "";
    }
    return (seen.startsWith("_") ? "_" : "")
        + core
        + (seen.endsWith("__") ? "__" : seen.endsWith("_") ? "_" : "");
  }

  /** The name of the file in which simple_wiki keeps a page. */
  public static String fileName(String identifier) {
    var name = new StringBuilder();
    int buffer = 0;
    int bits = 0;
    for (byte b : identifier.toLowerCase(Locale.ROOT).getBytes(UTF_8)) {
      buffer = buffer << 8 | (b & 0xff);
      for (bits += 8; bits >= 5; bits -= 5) {
        name.append(BASE32.charAt((buffer >> (bits - 5)) & 31));
      }
    }
    if (bits > 0) {
      name.append(BASE32.charAt((buffer << (5 - bits)) & 31));
    }
    return name + "=".repeat(-name.length() & 7) + ".md";
  }

  /** The identifier that a file is named for, if simple_wiki could have named it. */
  static Optional<String> ofFileName(String name) {
    Matcher encoded = FILE_NAME.matcher(name);
    if (!encoded.matches()) {
      return Optional.empty();
    }
    var bytes = new ByteArrayOutputStream();
    int buffer = 0;
    int bits = 0;
    for (int at = 0; at < encoded.end(1); at++) {
      buffer = buffer << 5 | BASE32.indexOf(name.charAt(at));
      bits += 5;
      if (bits >= 8) {
        bits -= 8;
        bytes.write(buffer >> bits);
      }
    }
    String identifier = bytes.toString(UTF_8);
    return fileName(identifier).equals(name) && !UNSEEN.matcher(identifier).find()
        ? Optional.of(identifier)
        : Optional.empty();
  }
}

package org.sayso.wiki.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.io.BaseEncoding;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** simple_wiki's identifiers: how they are made uniform, and how file names encode them. */
public final class Identifiers {
  private static final BaseEncoding BASE32 = BaseEncoding.base32();

  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Co}\\p{Cc}&&[^\\t\\r\\n]]");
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
    String visible =
        INVISIBLE.matcher(Normalizer.normalize(identifier, Normalizer.Form.NFKC)).replaceAll("");
    String text = SEPARATOR.matcher(visible).replaceAll("_");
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
    return (visible.startsWith("_") ? "_" : "")
        + core
        + (visible.endsWith("__") ? "__" : visible.endsWith("_") ? "_" : "");
  }

  /** The name of the file in which simple_wiki keeps a page. */
  public static String fileName(String identifier) {
    return BASE32.encode(identifier.toLowerCase(Locale.ROOT).getBytes(UTF_8)) + ".md";
  }

  /** The identifier that a file is named for, if simple_wiki could have named it. */
  static Optional<String> ofFileName(String name) {
    String encoded = name.replaceFirst("\\.md$", "");
    if (!BASE32.canDecode(encoded)) {
      return Optional.empty();
    }
    String identifier = new String(BASE32.decode(encoded), UTF_8);
    return fileName(identifier).equals(name) && !INVISIBLE.matcher(identifier).find()
        ? Optional.of(identifier)
        : Optional.empty();
  }
}

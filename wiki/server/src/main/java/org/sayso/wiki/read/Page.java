package org.sayso.wiki.read;

import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.wiki.answer.page.FrontMatter;

/**
 * A page's file, parsed into its front matter and its body.
 *
 * @param id what answers cite: the identifier, or the path without its ending
 * @param key what links and containers name it by, after {@link Identifiers#munge}
 */
public record Page(
    RawPage raw,
    String id,
    String key,
    Visibility visibility,
    FrontMatter frontMatter,
    String body) {

  public enum Visibility {
    LIVE,
    RESTRICTED,
    /** Trashed, a template, half written, or a page that the wiki itself wrote. */
    LEFT_OUT
  }

  /** The key that restricts a page, whatever its value. */
  private static final Pattern RESTRICTING_KEY =
      Pattern.compile("(?isu)wiki\\.authorization(?:\\..*)?");

  private static final YAMLFactory YAML =
      YAMLFactory.builder()
          .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS)
          .enable(YAMLParser.Feature.EMPTY_STRING_AS_NULL)
          .build();

  private static final Pattern OPENING_FENCE = Pattern.compile("\\s*+(\\+\\+\\+|---)[ \\t]*\\n");
  private static final Pattern KEYED_LINE = Pattern.compile("(?m)^[\\w.-]+ ?:(?: |$)");
  private static final Pattern INDEX_OR_LANGUAGE_SUFFIX =
      Pattern.compile("(?i)(?:/(?:_?index|readme))?(?:\\.[a-z]{2})?$");

  /**
   * Indented, a table's name, a list's entry, a comment, a key with its value, or part of a key.
   */
  private static final Pattern FRONT_MATTER_LINE =
      Pattern.compile("[\\s\\[\\]{}#\"'+-].*|.*=.*|[^:]++:(?: .*)?|[a-z\\d_.-]*+ ?");

  private static final Pattern LONG_TOML_STRING = Pattern.compile("(?s)(\"{3}|'{3}).*?(?:\\1|\\z)");

  /** A file that ends where its front matter begins. */
  static final String HALF_WRITTEN = "+++\n";

  /** Front matter that can't be read is left out, with a warning. */
  public static Page parse(RawPage raw, Consumer<String> warnings) {
    String text = raw.text();
    Matcher opening = OPENING_FENCE.matcher(text);
    if (!opening.lookingAt()) {
      return of(raw, FrontMatter.NONE, text, false);
    }
    boolean toml = "+++".equals(opening.group(1));
    Matcher closing =
        Pattern.compile(toml ? "(?m)^\\+\\+\\+[ \\t]*$\\n?" : "(?m)^(?:---|\\.\\.\\.)[ \\t]*$\\n?")
            .matcher(text);
    boolean closed = closing.find(opening.end());
    String head = text.substring(opening.end(), closed ? closing.start() : text.length());
    String body = closed ? text.substring(closing.end()) : head;
    List<String> keys = new ArrayList<>();
    Optional<FrontMatter> parsed =
        closed
            ? FrontMatter.parse(toml ? FrontMatter.TOML : YAML, head, keys::add)
            : Optional.empty();
    if (parsed.isPresent()) {
      return of(
          raw, parsed.get(), body, keys.stream().anyMatch(RESTRICTING_KEY.asMatchPredicate()));
    }
    if (!toml && !KEYED_LINE.matcher(head).find()) {
      // The dashes were a rule.
      return of(raw, FrontMatter.NONE, text, false);
    }
    if (!closed && !mayBeRestricted(head) && isAllFrontMatter(head)) {
      // The line that restricts it may be yet to come.
      Page page = of(raw, FrontMatter.NONE, "", false);
      warnings.accept(
          page.label() + ": left out, as it is half written or its front matter is never closed");
      return new Page(raw, page.id, page.key, Visibility.LEFT_OUT, FrontMatter.NONE, "");
    }
    // A page that may have been meant to be restricted is treated so.
    Page page = of(raw, FrontMatter.NONE, body, mayBeRestricted(head));
    warnings.accept(
        page.label()
            + ": the front matter is not valid "
            + (toml ? "TOML" : "YAML")
            + ", and was left out");
    return page;
  }

  private static boolean isAllFrontMatter(String text) {
    return LONG_TOML_STRING
        .matcher(text)
        .replaceAll("")
        .lines()
        .allMatch(FRONT_MATTER_LINE.asMatchPredicate());
  }

  /** Quick for most pages, as only one that has the word is parsed. */
  public static boolean isRestricted(RawPage raw) {
    return mayBeRestricted(raw.text())
        && parse(raw, warning -> {}).visibility == Visibility.RESTRICTED;
  }

  private static boolean mayBeRestricted(String text) {
    return text.toLowerCase(Locale.ROOT).contains("authorization");
  }

  private static Page of(RawPage raw, FrontMatter frontMatter, String body, boolean restricted) {
    String declared = frontMatter.text("identifier");
    String id;
    String key;
    if (raw.kind() == FolderKind.SIMPLE_WIKI) {
      // An older file's name is the identifier in lower case, which hides where its words break.
      String named = WikiFolder.identifier(raw.path()).orElse(raw.path());
      id = Identifiers.munge(declared.equalsIgnoreCase(named) ? declared : named);
      key = id;
    } else {
      id = declared.isEmpty() ? withoutEnding(raw.path()) : declared;
      key = Identifiers.munge(declared.isEmpty() ? fileTitle(raw.path()) : declared);
    }

    boolean leftOut =
        WikiFolder.isTrashed(raw.path())
            || frontMatter.flag("wiki.template")
            || frontMatter.flag("wiki.system")
            || (raw.kind() == FolderKind.SIMPLE_WIKI
                && (frontMatter.flag("template")
                    || frontMatter.flag("system")
                    || id.equals("observability_metrics")));
    Visibility visibility =
        restricted ? Visibility.RESTRICTED : leftOut ? Visibility.LEFT_OUT : Visibility.LIVE;
    return new Page(raw, id, key, visibility, frontMatter, body);
  }

  private static String withoutEnding(String path) {
    return path.replaceFirst("\\.\\w+$", "");
  }

  private static String fileTitle(String path) {
    String name = INDEX_OR_LANGUAGE_SUFFIX.matcher(withoutEnding(path)).replaceFirst("");
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** The name of its file without a language's code, or of the folder whose index it is. */
  public String fileTitle() {
    return isTemplated() ? id : fileTitle(raw.path());
  }

  public boolean isTemplated() {
    return raw.kind() == FolderKind.SIMPLE_WIKI;
  }

  public boolean isLive() {
    return visibility == Visibility.LIVE;
  }

  /**
   * The file's text if the page is live; else just enough to parse to the same key and visibility.
   */
  public String withoutSecrets() {
    if (isLive()) {
      return raw.text();
    }
    String mark = visibility == Visibility.RESTRICTED ? "authorization" : "system";
    Map<String, Object> kept =
        Map.of("identifier", frontMatter.text("identifier"), "wiki", Map.of(mark, true));
    return "+++\n" + new FrontMatter(new TreeMap<>(kept)).toToml() + "+++\n";
  }

  /** How a warning names it. */
  public String label() {
    return isTemplated() ? raw.path() + " (" + id + ")" : raw.path();
  }
}

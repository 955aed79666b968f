package org.sayso.core.text;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the many ways in which people and platforms write a locale. */
public final class LocaleCodes {
  /** The one locale that needs no download. */
  public static final String BUILT_IN = "en-US";

  /** The locales that Sayso has pack sources for. */
  public static final List<String> WITH_SOURCES =
      List.of(
          ("af-ZA am-ET ar-SA az-AZ bn-BD ca-ES cy-GB da-DK de-DE el-GR en-US es-ES fa-IR "
                  + "fi-FI fr-FR he-IL hi-IN hu-HU hy-AM id-ID is-IS it-IT ja-JP jv-ID ka-GE km-KH "
                  + "kn-IN ko-KR lv-LV ml-IN mn-MN ms-MY my-MM nb-NO nl-NL pl-PL pt-PT ro-RO ru-RU "
                  + "sl-SL sq-AL sv-SE sw-KE ta-IN te-IN th-TH tl-PH tr-TR ur-PK vi-VN zh-CN zh-TW")
              .split(" ", -1));

  private static final Pattern EXACT =
      Pattern.compile("[a-z]{2,3}(-[A-Z][a-z]{3})?-([A-Z]{2}|[0-9]{3})");

  /** Codes that were withdrawn, or that name the same language as a pack's. */
  private static final Map<String, String> SAME_LANGUAGE =
      Map.of(
          "iw", "he", "in", "id", "ji", "yi", "jw", "jv", "mo", "ro", "no", "nb", "nn", "nb", "fil",
          "tl", "cmn", "zh");

  private static final Set<String> TRADITIONAL_CHINESE_REGIONS = Set.of("tw", "hk", "mo");

  private LocaleCodes() {}

  /**
   * Whether it is written as packs are named, such as {@code de-DE}, and so is a safe file name.
   */
  public static boolean isExact(String code) {
    return EXACT.matcher(code).matches();
  }

  /**
   * The available locale that a code such as {@code EN}, {@code pt_BR}, {@code iw} or {@code
   * de_AT.UTF-8} means: that very one, else one of the same language and script.
   */
  public static Optional<String> find(String code, Collection<String> available) {
    List<String> wanted = parts(code);
    return available.stream()
        .filter(locale -> languageAndScript(parts(locale)).equals(languageAndScript(wanted)))
        .min(
            Comparator.comparing((String locale) -> !last(wanted).equals(last(parts(locale))))
                .thenComparing(locale -> !isMainRegion(locale))
                .thenComparing(Comparator.naturalOrder()));
  }

  public static boolean isEnglish(String code) {
    return languageAndScript(parts(code)).equals("en");
  }

  private static List<String> parts(String code) {
    String bare = code.trim().toLowerCase(Locale.ROOT).split("[.@]", -1)[0];
    return List.of(bare.split("[-_]", -1));
  }

  /** A reader of one Chinese script is not served by the other, so they count as two languages. */
  private static String languageAndScript(List<String> parts) {
    String language = SAME_LANGUAGE.getOrDefault(parts.get(0), parts.get(0));
    boolean traditional =
        language.equals("zh")
            && !parts.contains("hans")
            && (parts.contains("hant")
                || !Collections.disjoint(parts, TRADITIONAL_CHINESE_REGIONS));
    return traditional ? "zh-hant" : language;
  }

  private static boolean isMainRegion(String locale) {
    List<String> parts = parts(locale);
    return locale.equals(BUILT_IN) || parts.get(0).equals(last(parts));
  }

  private static String last(List<String> parts) {
    return parts.get(parts.size() - 1);
  }
}

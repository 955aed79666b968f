package org.sayso.lexicon.packs;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Folding;

/**
 * A locale's number words, from ICU's spelling rules, so that the device needs no ICU. The device
 * adds a number's parts up by itself; what can't be read that way is listed whole.
 */
final class IcuNumberWords {
  static final String FILE_NAME = "numbers.ava";
  static final String JOINER = "joiner";

  /** Metadata of a source's own {@code numbers.ava}: {@code "icu": false} where ICU is wrong. */
  private static final String USE_ICU = "icu";

  private static final int HUNDRED = 100;
  private static final int THOUSAND = 1000;
  private static final int LAST_ORDINAL = 20;

  /** Years, days of the lunar month, cheques, and plurals, as "segundos" is a unit of time. */
  private static final Pattern UNUSED_RULES = Pattern.compile("year|days|financial|plural");

  /** ICU marks the joints of a long word with a soft hyphen or a zero-width space. */
  private static final Pattern JOINT = Pattern.compile("[\u00ad\u200b]");

  private final RuleBasedNumberFormat format;
  private final Map<String, Map<String, String>> formsById = new LinkedHashMap<>();

  private IcuNumberWords(ULocale locale) {
    format = new RuleBasedNumberFormat(locale, RuleBasedNumberFormat.SPELLOUT);
  }

  /** The sources' own words come first, and so give each number its usual name. */
  static AvaFile of(String locale, Optional<AvaFile> own) {
    ULocale icuLocale = ULocale.createCanonical(ULocale.forLanguageTag(locale));
    var words = new IcuNumberWords(icuLocale);
    // For a language that it doesn't know, ICU answers in another.
    boolean known =
        words.format.getLocale(ULocale.ACTUAL_LOCALE).getLanguage().equals(icuLocale.getLanguage());
    JsonObject metadata = own.map(file -> file.metadata().deepCopy()).orElseGet(JsonObject::new);
    own.map(AvaFile::phrasesById)
        .orElse(Map.of())
        .forEach((id, phrases) -> phrases.forEach(phrase -> words.add(id, phrase)));
    if (known && !new JsonPrimitive(false).equals(metadata.get(USE_ICU))) {
      words.addCardinals();
      words.addHundreds();
      words.addThousand();
      words.addOrdinals();
      metadata.addProperty(
          "credit", "With number words from the Unicode CLDR, by way of ICU (Unicode License).");
    }
    List<AvaFile.Intent> entries = new ArrayList<>();
    words.formsById.forEach(
        (id, forms) -> entries.add(new AvaFile.Intent(id, List.copyOf(forms.values()), List.of())));
    return new AvaFile("1.0.0", locale, metadata, entries, Map.of());
  }

  private List<String> rules(boolean ordinal) {
    return Stream.of(format.getRuleSetNames())
        .filter(rule -> rule.contains("ordinal") == ordinal && !UNUSED_RULES.matcher(rule).find())
        .sorted(
            Comparator.comparing((String rule) -> !rule.equals(format.getDefaultRuleSetName()))
                .thenComparing(rule -> !rule.endsWith("masculine"))
                .thenComparing(String::length)
                .thenComparing(Comparator.naturalOrder()))
        .toList();
  }

  private void addCardinals() {
    List<String> rules = rules(false);
    for (int number = 0; number <= THOUSAND; number += number < HUNDRED ? 1 : HUNDRED) {
      for (String rule : rules) {
        String spelled = format.format(number, rule);
        int units = number % 10;
        boolean addsUp =
            number > 20
                && units > 0
                && bare(spelled)
                    .equals(bare(format.format(number - units, rule) + format.format(units, rule)));
        if (rule.equals(rules.get(0)) || !addsUp) {
          add("number." + number, spelled);
        }
        if (!addsUp && Folding.fold(spelled).codePoints().noneMatch(Folding::isUnspaced)) {
          add("number." + number, JOINT.matcher(spelled).replaceAll(" "));
        }
      }
    }
  }

  /**
   * Learns "ciento" from "ciento cinco", "og" from "hundrede og fem", "hundert" from "einhundert".
   */
  private void addHundreds() {
    for (int number = HUNDRED + 1; number < THOUSAND; number++) {
      int rest = number % HUNDRED;
      if (rest == 0) {
        continue;
      }
      String spelled = plain(format.format(number));
      String tail = plain(format.format(rest));
      if (!spelled.endsWith(tail)) {
        add("number." + number, spelled);
        continue;
      }
      String head = spelled.substring(0, spelled.length() - tail.length());
      String hundreds = plain(format.format(number - rest));
      boolean joined =
          head.startsWith(hundreds)
              && (head.equals(hundreds) || !Folding.continuesWord(head.charAt(hundreds.length())));
      if (joined) {
        add(JOINER, head.substring(hundreds.length()));
      } else {
        add("number." + (number - rest), head);
      }
    }
    addWithoutCount(1, HUNDRED);
  }

  private void addThousand() {
    for (int count : List.of(1, 2, 5)) {
      addWithoutCount(count, THOUSAND);
    }
    for (int count = 2; count < 10; count++) {
      add("number." + count * THOUSAND, format.format((long) count * THOUSAND));
    }
  }

  private void addWithoutCount(int count, int unit) {
    String spelled = plain(format.format((long) count * unit));
    rules(false).stream()
        .map(rule -> plain(format.format(count, rule)))
        .filter(spelled::startsWith)
        .max(Comparator.comparing(String::length))
        .ifPresent(counted -> add("number." + unit, spelled.substring(counted.length())));
  }

  private void addOrdinals() {
    for (int place = 1; place <= LAST_ORDINAL; place++) {
      for (String rule : rules(true)) {
        add("ordinal." + place, format.format(place, rule));
      }
    }
  }

  private void add(String id, String form) {
    String folded = Folding.fold(plain(form));
    if (!folded.isEmpty()) {
      formsById
          .computeIfAbsent(id, unused -> new LinkedHashMap<>())
          .putIfAbsent(folded, plain(form));
    }
  }

  private static String plain(String spelled) {
    return JOINT.matcher(spelled).replaceAll("").replace('-', ' ').strip();
  }

  private static String bare(String spelled) {
    return plain(spelled).replace(" ", "");
  }
}

package org.sayso.engine.edit;

import java.text.DecimalFormatSymbols;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.text.Numbers;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.drive.InputType.Kind;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Phrasebook;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.SpokenDates;
import org.sayso.engine.language.Words;

/**
 * Writes words as a field needs them: "twenty five" is "25" in a field for a number. The kind comes
 * from the field itself. Failing that it is guessed from the field's name, and a guess applies only
 * to words that are wholly such a value.
 */
public final class FieldFormat {
  private static final Pattern DATE_LAYOUT =
      Pattern.compile("(?i)(dd|mm|yyyy)([-/. ])(dd|mm|yyyy)(\\2(dd|yyyy|yy))?");
  private static final Pattern NUMBER = Pattern.compile("-?\\d*[.,]?\\d+(?:[-.,]\\d+)*");
  private static final Pattern PHONE = Pattern.compile("[-+*#().\\d]+");
  private static final Pattern EMAIL = Pattern.compile("[^@]+@[^@]+\\.[^@]+");
  private static final Pattern URL = Pattern.compile(".+\\.\\p{L}{2,}(/.*)?");

  /** "One two three" may be prose. A longer run of digits is a code. */
  private static final int MIN_CODE_DIGITS = 4;

  private final Language language;
  private final Kind declared;
  private final Kind kind;
  private final String layout;

  /** {@code name} is all that the field is called. */
  FieldFormat(Language language, InputType type, String name) {
    this.language = language;
    declared = type.kind();
    Matcher stated = DATE_LAYOUT.matcher(type.layout() + "\n" + name);
    layout = stated.find() ? stated.group().toLowerCase(Locale.ROOT) : "";
    boolean open = declared == Kind.UNKNOWN || declared == Kind.TEXT;
    kind =
        !open
            ? declared
            : !layout.isEmpty() ? Kind.DATE : kindCalled(Words.of(name), language).orElse(declared);
  }

  /** The kind of field that is often called by one of these words. */
  public static Optional<Kind> kindCalled(Words name, Language language) {
    return Stream.of(Kind.PHONE, Kind.NUMBER, Kind.EMAIL, Kind.URL, Kind.DATE, Kind.TIME, Kind.TEXT)
        .filter(
            kind ->
                !Phrasebook.of(language.phrases("field", kind.name().toLowerCase(Locale.ROOT)))
                    .findAll(name.folded())
                    .isEmpty())
        .findFirst();
  }

  /** What the field itself says that it takes. */
  public Kind declared() {
    return declared;
  }

  /** The words as one value, without spaces; nothing if they are running text. */
  public Optional<String> value(Words said) {
    String compact = language.dictation().compact(said);
    return switch (kind) {
      case NUMBER ->
          matching(NUMBER, compact)
              .map(number -> declared == kind ? plain(number) : asWritten(said, number));
      case PHONE -> matching(PHONE, compact).map(number -> asWritten(said, number));
      case EMAIL -> declared == kind ? Optional.of(compact) : matching(EMAIL, compact);
      case URL -> declared == kind ? Optional.of(compact) : matching(URL, compact);
      case DATE -> date(said);
      case TIME -> new SpokenDates(language).time(said).map(LocalTime::toString);
      case DATE_TIME -> dateAndTime(said);
      case UNKNOWN ->
          matching(NUMBER, compact)
              .filter(number -> isPlainlyANumber(said, number))
              .map(number -> asWritten(said, number));
      case TEXT, MULTILINE -> Optional.empty();
    };
  }

  /** A dump doesn't say that a field takes only digits, and digits do no harm where it doesn't. */
  private boolean isPlainlyANumber(Words said, String number) {
    return language.numbers().parse(said.folded()).isPresent()
        || !Numbers.isDigits(number)
        || number.length() >= MIN_CODE_DIGITS;
  }

  private static Optional<String> matching(Pattern pattern, String text) {
    return Optional.of(text).filter(value -> pattern.matcher(value).matches());
  }

  /** What came as figures keeps its own spacing. */
  private static String asWritten(Words said, String number) {
    return said.source().codePoints().anyMatch(Character::isLetter) ? number : said.source().trim();
  }

  /** Without separators of thousands, and with a point for the language's decimal mark. */
  private String plain(String number) {
    var symbols = DecimalFormatSymbols.getInstance(Locale.forLanguageTag(language.locale()));
    String grouping = Pattern.quote(String.valueOf(symbols.getGroupingSeparator()));
    return number
        .replaceAll(grouping + "(?=\\d{3}(?!\\d))", "")
        .replace(symbols.getDecimalSeparator(), '.');
  }

  private Optional<String> date(Words said) {
    var dates = new SpokenDates(language);
    String pattern =
        !layout.isEmpty() ? layout : dates.dayComesFirst() ? "dd/mm/yyyy" : "mm/dd/yyyy";
    boolean dayFirst =
        pattern.startsWith("yyyy") ? dates.dayComesFirst() : pattern.startsWith("dd");
    // Without a stated layout, figures are already as the user wants them.
    if (layout.isEmpty() && said.source().codePoints().noneMatch(Character::isLetter)) {
      return Optional.of(said.source().trim());
    }
    return (pattern.contains("dd") ? dates.date(said, dayFirst) : dates.month(said))
        .map(DateTimeFormatter.ofPattern(pattern.replace('m', 'M'), Locale.ROOT)::format);
  }

  private Optional<String> dateAndTime(Words said) {
    var dates = new SpokenDates(language);
    for (int split = 1; split < said.size(); split++) {
      Optional<LocalDate> date = dates.date(said.slice(0, split), dates.dayComesFirst());
      Optional<LocalTime> time =
          date.isPresent() ? dates.time(said.slice(split, said.size())) : Optional.empty();
      if (time.isPresent()) {
        return Optional.of(date.get().atTime(time.get()).toString());
      }
    }
    return Optional.empty();
  }

  /** Whether a new value takes the place of this text, as an amount does and an address doesn't. */
  boolean replaces(String text) {
    return isWhole()
        || (kind == Kind.NUMBER && (declared == kind || NUMBER.matcher(text).matches()));
  }

  /** Whether a value continues this text without a space, as the next digits of a number do. */
  boolean continues(String text) {
    return (kind == declared && kind != Kind.UNKNOWN)
        || text.isEmpty()
        || PHONE.matcher(text.replace(" ", "")).matches();
  }

  /** Whether half a value is of no use, so that a new one always starts afresh. */
  boolean isWhole() {
    return kind == Kind.DATE || kind == Kind.TIME || kind == Kind.DATE_TIME;
  }

  /** Why the field can't take running text, if it can't. */
  public Optional<Reply> objectionToText() {
    return switch (declared) {
      case NUMBER, PHONE -> Optional.of(Reply.NEEDS_NUMBER);
      case DATE -> Optional.of(Reply.NEEDS_DATE);
      case TIME -> Optional.of(Reply.NEEDS_TIME);
      case DATE_TIME -> Optional.of(Reply.NEEDS_DATE_AND_TIME);
      default -> Optional.empty();
    };
  }
}

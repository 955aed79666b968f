package org.sayso.engine.owner;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.text.DateFormatSymbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.secret.SecretShapes;
import org.sayso.core.text.Folding;

/**
 * One line of a row or page.
 *
 * @param lasting the line less its passing details: times, dates, counts and amounts
 * @param credential it holds a password or a code
 * @param secret what lasts of it has the shape of a secret, which is slow to find out
 */
record Line(Node node, String text, String lasting, boolean credential, boolean secret) {
  /** From this many words on, a line with no name in it is a sentence and not a title. */
  private static final int SENTENCE_WORDS = 4;

  /** "Card ending in 4417" is there for its number. A longer line merely has one. */
  private static final int MAX_NUMBERED_WORDS = 5;

  /** The small words within a name: "of", "de". */
  private static final int MAX_PARTICLE = 2;

  /** The start of a long text tells it apart, and matching all of it is slow. */
  private static final int MAX_LENGTH = 300;

  private static final String TIME = "\\b\\d{1,2}(?::\\d\\d){1,2}(?i: ?[ap]\\.?m\\b\\.?)?";
  private static final String SUM = "\\d(?:[\\d.,'\\u00a0\\u202f]| (?=\\d{3}\\b))*";
  private static final String MONTH =
      names(symbols -> Stream.of(symbols.getMonths(), symbols.getShortMonths()));
  private static final String WEEKDAY =
      names(symbols -> Stream.of(symbols.getWeekdays(), symbols.getShortWeekdays()));

  private static final String NEAR_DAY = "(?i:today|yesterday|tomorrow)";
  private static final String CURRENCY =
      Currency.getAvailableCurrencies().stream()
          .map(Currency::getCurrencyCode)
          .collect(joining("|", "\\b(?=[A-Z]{3})(?:", ")\\b"));

  private static final Pattern AMOUNT =
      Pattern.compile(
          "[-−+]?(?:(?:\\p{Sc}|"
              + CURRENCY
              + ") ?-?"
              + SUM
              + "|(?<!\\d)\\d{1,3}(?:[.,' \\u00a0\\u202f]?\\d{3})*(?:[.,]\\d+)?\\p{Zs}?(?:[\\p{Sc}%°円元원]|"
              + CURRENCY
              + ")"
              + "|(?<![\\d.,])\\d+(?:[.,]\\d{3})*[.,]\\d{2,3}(?![.,]?\\d))");

  private static final Pattern MOMENT =
      Pattern.compile(
          String.join(
              "|",
              TIME,
              "\\b" + NEAR_DAY + "\\b",
              "\\b(?:\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[/.]\\d\\d?[/.]\\d{2,4}|\\d\\d?/\\d\\d?)\\b",
              "\\b(?:\\d\\d?\\.? " + MONTH + "|" + MONTH + " \\d\\d?)\\b(?:,? \\d{4}\\b)?"));

  /** "(3)", or "(3 unread)", but not a copy's number in "Scan (3).pdf". */
  private static final Pattern BADGE =
      Pattern.compile("[(\\[（]\\d{1,3}\\+?(?: \\p{L}+)*[)\\]）](?!\\.\\w)");

  /** "Backup (2)", which may be a count or the number of a copy. */
  private static final Pattern BRACKETED = Pattern.compile("[(\\[（]\\d{1,3}[)\\]）]");

  /** A count after a colon, or with only its small words after it: "Updated 3 days ago". */
  private static final Pattern COUNT =
      Pattern.compile("(?<=\\p{L})(?:[:：] ?\\d{1,3}$|\\W{1,3}\\d{1,3}\\+?(?: \\p{Ll}+)+\\.?$)");

  /** A badge, a quantity or a day. In a title these may be the name: "12 high street", "Monday". */
  private static final Pattern ALL_PASSING =
      Pattern.compile(
          "\\d{1,3}\\+?|\\d{1,3}\\+? ?\\p{Ll}+(?: \\p{Ll}+)*|\\d{1,3}\\p{Lo}{1,8}|" + WEEKDAY);

  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!…]$");
  private static final Pattern PARTS = Pattern.compile(", | [·•|] ");
  private static final Pattern LONG_NUMBER = Pattern.compile("\\d{4}|[•*·●]{2}\\W*\\d|\\S@\\S");

  private static String names(Function<DateFormatSymbols, Stream<String[]>> lists) {
    return Stream.of(Locale.ENGLISH, Locale.getDefault())
        .map(DateFormatSymbols::new)
        .flatMap(lists)
        .flatMap(Arrays::stream)
        .filter(name -> !name.isEmpty())
        .distinct()
        .map(Pattern::quote)
        .collect(joining("|", "(?iu:", ")"));
  }

  /** A description may join a whole row: "Mum, See you soon, 10:32". "Lee, Ann" is one line. */
  static List<Line> allIn(Node node, String label, boolean credential) {
    List<Line> lines = new ArrayList<>();
    for (String text : label.substring(0, Math.min(label.length(), MAX_LENGTH)).split("\n", -1)) {
      List<Line> parts =
          PARTS.matcher(text).find()
              ? PARTS.splitAsStream(text).map(part -> of(node, part, credential)).collect(toList())
              : List.of();
      lines.addAll(
          parts.stream().anyMatch(Line::isPassing) ? parts : List.of(of(node, text, credential)));
    }
    lines.removeIf(line -> Folding.fold(line.text).isEmpty());
    return lines;
  }

  private static Line of(Node node, String text, boolean credential) {
    String lasting = without(text, MOMENT, AMOUNT, BADGE, COUNT);
    boolean secret = SecretShapes.isIn(lasting);
    boolean mayAnnounceOne = secret || !lasting.equals(text);
    return new Line(
        node,
        text.trim(),
        lasting,
        credential || (mayAnnounceOne && SecretShapes.announcesOne(text)),
        secret);
  }

  private static String without(String text, Pattern... passing) {
    String rest = text.trim();
    for (Pattern pattern : passing) {
      rest = pattern.matcher(rest).replaceAll("").trim();
    }
    return rest;
  }

  /** In a name, a date or a small number tells one from the next: "Backup 3 May", "Flat 2 keys". */
  Line asAName() {
    if (lasting.equals(text)) {
      return this;
    }
    String rest = without(text, AMOUNT, BADGE);
    String name = Folding.fold(rest).isEmpty() ? text : rest;
    return new Line(node, text, name, credential, SecretShapes.isIn(name));
  }

  boolean isPassing() {
    return Folding.fold(lasting).isEmpty()
        || ALL_PASSING.matcher(lasting).matches()
        || isTimeStamp();
  }

  /** A time with one word: "Today 10:32". */
  private boolean isTimeStamp() {
    return showsAMoment() && Folding.words(lasting).size() == 1;
  }

  boolean showsAMoment() {
    return MOMENT.matcher(text).find();
  }

  static boolean isAnAmount(String text) {
    return AMOUNT.matcher(text).matches();
  }

  /** The bare numbers in brackets that follow its words. */
  String bracketed() {
    Matcher found = BRACKETED.matcher(text);
    var numbers = new StringBuilder();
    while (!credential && found.find()) {
      numbers.append(found.start() > 0 ? found.group() : "");
    }
    return numbers.toString();
  }

  /** "Ann Lee" or "Bank of Cork", as against "See you soon". */
  boolean isWrittenAsAName() {
    return !SENTENCE_END.matcher(lasting).find()
        && !startsSmall(lasting)
        && words().stream().noneMatch(word -> startsSmall(word) && word.length() > MAX_PARTICLE);
  }

  /** "Card payment" is a kind of thing, where "Gran" and "Ann Lee" are names. */
  boolean isWrittenAsAKind() {
    return words().size() > 1 && words().stream().skip(1).allMatch(Line::startsSmall);
  }

  /** Scripts without capitals give no sign of a name. */
  boolean isAFullName() {
    return words().size() > 1 && Character.isUpperCase(lasting.charAt(0)) && isWrittenAsAName();
  }

  private List<String> words() {
    return Arrays.asList(SPACE.split(lasting, -1));
  }

  /** An amount or a badge names nothing, wherever it stands. */
  boolean canBeAName() {
    return lasting.codePoints().anyMatch(Character::isLetter) || hasANumber();
  }

  /** Whether it is there to give a card's last digits, an account's number or a mail address. */
  boolean hasANumber() {
    return !credential
        && LONG_NUMBER.matcher(lasting).find()
        && words().size() <= MAX_NUMBERED_WORDS;
  }

  /** Whether it reads like a message or a status: a sentence that names nobody. */
  boolean isProse() {
    List<String> words = words();
    return !hasANumber()
        && words.size()
            >= (startsSmall(lasting) || SENTENCE_END.matcher(lasting).find() ? 2 : SENTENCE_WORDS)
        && words.stream()
            .skip(1)
            .noneMatch(word -> word.length() > 1 && Character.isUpperCase(word.charAt(0)));
  }

  static boolean startsSmall(String text) {
    return !text.isEmpty() && Character.isLowerCase(text.charAt(0));
  }
}

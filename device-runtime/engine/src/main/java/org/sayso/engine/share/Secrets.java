package org.sayso.engine.share;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Currency;
import java.util.regex.Pattern;

/** Knows codes, amounts, phone numbers and addresses by their shape. */
final class Secrets {
  private static final String CURRENCY =
      Currency.getAvailableCurrencies().stream()
              .map(Currency::getCurrencyCode)
              .collect(joining("|"))
          + "|rs|rp|rm|r|tl|fr|sfr|ft|kr|kn|zł|kč|lei|ksh|tk|bs|dh|sr|rmb|btc|eth|ct|р|руб\\p{L}*|грн"
          + "|лв|дин|тг|сом|đ|रु|บาท|ريال|درهم|جنيه|دينار|تومان|lira|lire|reais|kron[aeo]r?|yen|yuan|won"
          + "|(?:euro|dollar|pound|cent|rupee|peso|franc|ro?uble|dirham|dinar|shilling|rand)s?";

  private static final String CODE_WORD =
      "(?iu:(?:code|c[oó]digo|codice|password|passwort|passphrase|mot de passe|contraseña|senha"
          + "|пароль|(?<!\\p{L})(?:pin|otp|tan|token|digit|kode?|kodu|код))s?(?![a-zа-я])"
          + "|验证码|驗證碼|コード|코드|인증번호)";

  private static final Pattern NAMES_A_CODE = Pattern.compile(CODE_WORD);

  /**
   * What may be the code in a text that speaks of one: a digit, or capitals among small letters.
   */
  private static final Pattern STANDS_OUT =
      Pattern.compile("\\p{Nd}|[a-z][A-Z]|^(?=.*[\\p{Ll}\\p{Lo}]).*[A-Z]{4}", Pattern.DOTALL);

  private static final Pattern SHAPES =
      Pattern.compile(
          String.join(
              "|",
              // Three digits anywhere: codes, phone and card numbers, dates, most amounts.
              "(?s:\\p{Nd}.*\\p{Nd}.*\\p{Nd})",
              // Small amounts.
              "\\p{Nd}[.,][\\p{Nd}-]",
              "\\p{Sc}\\W{0,2}\\p{Nd}|\\p{Nd}\\W?\\p{Sc}",
              "\\b[A-Z]{3}\\W?\\p{Nd}|\\p{Nd}\\W?[A-Z]{3}\\b",
              "\\p{Nd}\\W?(?:(?iu:" + CURRENCY + ")(?!\\p{L})|[円元원])",
              "(?<!\\p{L})(?=\\p{L}+\\W{0,3}\\p{Nd})(?iu:"
                  + CURRENCY
                  + "|balance|saldo|amount|price)[^\\p{L}]{0,3}\\p{Nd}",
              // A word of four or more that mixes letters and digits, or of five without a vowel.
              "(?<![A-Za-z0-9])(?=[A-Za-z]*[0-9])(?=[0-9]*[A-Za-z])[A-Za-z0-9]{4}",
              "(?<!\\p{L})(?i:[b-df-hj-np-tv-xz]{5,})(?!\\p{L})",
              // Two groups of capitals, or three of one length in any case.
              "[A-Z0-9]{3}-[A-Z0-9]{3}",
              "\\b(?:\\w{3}(?:-\\w{3}){2}|\\w{4}(?:-\\w{4}){2}|\\w{5}(?:-\\w{5}){2})\\b",
              // A code without digits, which gives itself away by what it is called.
              CODE_WORD + "(?i: (?:is|ist|lautet|est|es)\\b:?| ?:) *\\S",
              "(?i:\\S (?:is|ist|est|es|as) (?:your|the|dein|ihr|votre|ton|tu|su) ).*" + CODE_WORD,
              // Mail addresses, handles and links, of which a bare host is one.
              "@\\S|://|[\\p{L}\\p{Nd}]\\.\\p{L}{2}"));

  private Secrets() {}

  static boolean mayBeIn(String text) {
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
    return SHAPES.matcher(plain).find() || (namesACode(plain) && STANDS_OUT.matcher(plain).find());
  }

  static boolean namesACode(String text) {
    return NAMES_A_CODE.matcher(text).find();
  }
}

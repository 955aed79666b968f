package org.sayso.core.secret;

import com.google.common.base.CharMatcher;
import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;
import org.sayso.core.screen.View;
import org.sayso.core.text.Digests;
import org.sayso.core.text.Folding;

/** Knows a secret within one text, by its shape or because the text says what it is. */
public final class SecretShapes {
  /** What stands where a secret stood. */
  public static final String MASK = "…";

  /** "Wi-Fi password:" is a caption. A longer text only mentions a password. */
  private static final int MAX_CAPTION_LENGTH = 30;

  /** What a password or code is called, also at the end of a compound. A postal code is none. */
  private static final String NAME =
      "(?iu:(?:pass ?(?:word|code|phrase|key)|passwor[dt]|kennwort|mot de passe|contraseña|senha"
          + "|palavra-passe|wachtwoord|lösenord|adgangskode|passord|salasana|has[łl]o|heslo|jelszó"
          + "|parol[aă]|[şs]ifre(?:niz)?|kata sandi|kata laluan|mật khẩu|пароль|κωδικός|סיסמה"
          + "|(?:recovery|seed|secret|backup) (?:phrase|words|key)|(?:api|private|security) key"
          + "|(?<!(?:zip|post|postal|area|country|sort|qr|bar) ?)(?:code|c[oó]digo|codice)"
          + "|(?<!\\p{L})(?:pin|puk|otp|tan|cv[vc]2?|token|secret|clave|kode?|kodu(?:nuz)?|код))"
          + "(?![a-zа-я])"
          + "|密码|密碼|验证码|驗證碼|パスワード|暗証番号|コード|비밀번호|인증번호|코드|รหัส|पासवर्ड|كلمة (?:المرور|السر)|رمز)";

  private static final Pattern NAMED = Pattern.compile(NAME);

  /** What programmers call one in an id, besides its names. */
  private static final Set<String> IN_IDS =
      Set.of("pass", "passwd", "psk", "pw", "pwd", "mnemonic");

  private static final String IS = " (?:is|ist|lautet|est|es|é|è) ";

  /** "Your password for the shop is sunflower": all that follows on the line. */
  private static final Pattern AFTER_ITS_NAME =
      Pattern.compile(
          "(" + NAME + "(?:[^\\n:：.]{0,24}?(?:" + IS + "|[:：=]\\s*)|[は是为為]|,\\s|\\n))[^\\n]+");

  /** "Tulip is your code". */
  private static final Pattern BEFORE_ITS_NAME =
      Pattern.compile("^\\S+(?=" + IS + "(?:your|dein|[iI]hr|votre|ton|tu|su) )");

  /** In a text that names a code: three digits, letters with digits, or groups of capitals. */
  private static final Pattern STANDS_OUT =
      Pattern.compile(
          "(?<![A-Za-z0-9])(?:(?=[A-Za-z]*[0-9])(?=[0-9]*[A-Za-z])[A-Za-z0-9]{4,}|[A-Z]{3,}(?:-[A-Z0-9]{3,})+)"
              + "|\\p{Nd}(?:[\\p{Zs}-]?\\p{Nd}){2,40}");

  private static final Pattern CARD_NUMBER = Pattern.compile("\\p{Nd}(?:[\\p{Zs}-]?\\p{Nd}){12}");

  private static final String SHORT_NUMBER =
      "(?!(?:19|20)\\d\\d(?!\\d))\\p{Nd}{4,5}(?![\\p{Nd}a-z])";

  private static final Pattern SHAPES =
      Pattern.compile(
          String.join(
              "|",
              // An international account number, which may have letters in any group.
              "\\b[A-Z]{2}\\d\\d(?: [A-Z0-9]{4}){3,7}(?: [A-Z0-9]{1,3})?\\b",
              // A word of eight that mixes letters with digits or symbols: a password or an
              // address.
              "(?<![!-~])(?=[!-~]{8})(?=[!-~]{0,99}[A-Za-z])"
                  + "(?=[!-~]{0,99}(?:[A-Za-z][0-9]|[0-9][A-Za-z]|[!#$%*^~=?@][A-Za-z0-9]))[!-~]+",
              // A shorter one that goes back and forth.
              "\\b(?=\\w{6})[A-Za-z]*(?:[0-9]+[A-Za-z]+){2}\\w*",
              // Six digits that are no date: a code, or a card's, account's or phone's number.
              "(?<![\\p{Nd}-])(?!\\d{4}-\\d\\d-\\d\\d(?![\\d-]))-?\\p{Nd}(?:[\\p{Zs}-]?\\p{Nd}){5,40}",
              // Four or five that are no year, alone or after a colon. "Account 4417" is a name.
              "^" + SHORT_NUMBER + "$|(?<=[:：] ?)" + SHORT_NUMBER,
              // The same within a sentence, which may name the code in a language that we lack.
              "(?=\\p{Nd})(?<=\\p{L} \\p{L}{1,20} \\p{L}{1,20} )(?<!ending in |ending with )"
                  + SHORT_NUMBER,
              "^" + SHORT_NUMBER + "(?=(?: \\p{L}+){3})",
              // A key in groups.
              "\\b(?:[A-Z0-9]{4,5}(?:-[A-Z0-9]{4,5}){2,20}|[a-z0-9]{4}(?:-[a-z0-9]{4}){2,20})\\b"));

  /** Each of the shapes has one of these, and most labels have none. */
  private static final CharMatcher TELLTALE =
      CharMatcher.forPredicate(Character::isDigit).or(CharMatcher.anyOf("!#$%*^~=?@-"));

  private SecretShapes() {}

  public static boolean isIn(String text) {
    return !mask(text).equals(text);
  }

  /** The text with {@link #MASK} for each secret in it. */
  public static String mask(String text) {
    if (text.isEmpty() || Digests.isStandIn(text)) {
      return text;
    }
    String masked = maskNamed(text);
    return TELLTALE.matchesAnyOf(masked) ? SHAPES.matcher(masked).replaceAll(MASK) : masked;
  }

  /** Whether the text says that it holds a password or code, as "Your PIN is 4821" does. */
  public static boolean announcesOne(String text) {
    return !maskNamed(text).equals(text);
  }

  private static String maskNamed(String text) {
    if (!NAMED.matcher(text).find()) {
      return text;
    }
    String masked = AFTER_ITS_NAME.matcher(text).replaceAll("$1" + MASK);
    return STANDS_OUT.matcher(BEFORE_ITS_NAME.matcher(masked).replaceFirst(MASK)).replaceAll(MASK);
  }

  /** Whether it opens or pays for something, unlike a phone number or a mail address. */
  public static boolean isCredential(String text) {
    return hasCardNumber(text) || announcesOne(text);
  }

  public static boolean hasCardNumber(String text) {
    return CARD_NUMBER.matcher(text).find();
  }

  /** Whether the label says that what follows it is a secret. */
  public static boolean isCaption(String label) {
    return label.length() <= MAX_CAPTION_LENGTH && NAMED.matcher(label).find() && !isIn(label);
  }

  /** Whether the view's id or hint, or a description of its text, says that it shows a secret. */
  public static boolean isNamedAsOne(View view) {
    var id = Folding.idWords(view.idName());
    return !Collections.disjoint(id, IN_IDS)
        || NAMED.matcher(String.join(" ", id)).find()
        || isCaption(view.hint())
        || (!view.text().isEmpty() && isCaption(view.description()));
  }
}

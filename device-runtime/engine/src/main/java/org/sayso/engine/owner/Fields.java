package org.sayso.engine.owner;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.Iterables;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.safety.ControlWords;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.secret.SecretShapes;
import org.sayso.core.secret.Secrets;
import org.sayso.core.text.Folding;

/**
 * The fields of one screen, in which a page's subject may stand: the payee above "Pay". Their text
 * may not be stored, so each is known by a mark: a few bits of its digest, or one of two constants.
 */
final class Fields {
  /** The field is empty, or holds what is new each time: an amount, a message or a password. */
  private static final String NO_SUBJECT = "";

  /** It may hold the subject, but nothing of it may be kept. */
  private static final String UNKNOWN = "?";

  /** Twelve bits. Another text passes once in 4,096 times, and countless texts share each mark. */
  private static final int MARK_DIGITS = 3;

  /** A shorter number may be a code, and its mark would leave few to try. */
  private static final int MIN_DIGITS = 7;

  /** A longer text is no name, address or account number. */
  private static final int MAX_LENGTH = 80;

  private static final Pattern LETTER = Pattern.compile("\\p{L}");
  private static final Pattern CURRENCY_SIGN = Pattern.compile("\\p{Sc}");
  private static final Set<String> AMOUNT = Set.of("amount", "sum", "price", "quantity", "qty");
  private static final Set<String> MESSAGE = Set.of("message", "comment", "reply", "note", "body");
  private static final Set<String> SEARCH = Set.of("search", "find", "query", "filter");
  private static final Set<String> BOX = Set.of("input", "field", "edit", "text", "box");

  private final Screen screen;
  private final Secrets secrets;
  private final boolean conversation;
  private final List<Node> all;

  Fields(Screen screen, Secrets secrets, boolean conversation) {
    this.screen = screen;
    this.secrets = secrets;
    this.conversation = conversation;
    all =
        screen.nodes().stream()
            .filter(node -> Secrets.isField(node) && !node.is(Trait.HIDDEN))
            .filter(node -> node.packageName().equals(screen.packageName()))
            .collect(toList());
  }

  List<Node> all() {
    return all;
  }

  String markOf(Node field) {
    String text = textOf(field);
    if (text.isEmpty() || field.is(Trait.PASSWORD) || isAmount(field) || isMessage(field)) {
      return NO_SUBJECT;
    }
    return mayBeASecret(field) || text.length() > MAX_LENGTH || text.contains("\n")
        ? UNKNOWN
        : Identity.digest(text, MARK_DIGITS + 1).substring(0, MARK_DIGITS);
  }

  /**
   * Whether the fields have the marks that were {@code taught}, but for those that hold one of the
   * {@code typed} texts. {@code strictly}, one that had no subject must have none now.
   */
  boolean match(List<String> taught, List<Node> fields, List<String> typed, boolean strictly) {
    for (int at = 0; at < Math.max(taught.size(), fields.size()); at++) {
      if (at < fields.size() && holdsOneOf(fields.get(at), typed)) {
        continue;
      }
      String was = at < taught.size() ? taught.get(at) : NO_SUBJECT;
      String now = at < fields.size() ? markOf(fields.get(at)) : NO_SUBJECT;
      if (was.equals(UNKNOWN) || (!was.equals(now) && (strictly || !was.equals(NO_SUBJECT)))) {
        return false;
      }
    }
    return true;
  }

  /** Apps space a number as it is typed. */
  private static boolean holdsOneOf(Node field, List<String> texts) {
    String held = Folding.fold(textOf(field)).replace(" ", "");
    return texts.stream().anyMatch(text -> Folding.fold(text).replace(" ", "").equals(held));
  }

  /** What may be read out of them in a question. */
  Stream<String> subjects(List<Node> fields) {
    return fields.stream()
        .filter(field -> markOf(field).length() == MARK_DIGITS)
        .map(Fields::textOf)
        .filter(text -> !SecretShapes.isIn(text));
  }

  static boolean isForSearch(Node field) {
    return namesOf(field).anyMatch(name -> !Collections.disjoint(name, SEARCH));
  }

  private static String textOf(Node field) {
    return field.view().showsHint() ? "" : field.view().text().trim();
  }

  private boolean mayBeASecret(Node field) {
    String text = textOf(field);
    return secrets.isNamed(field)
        || (LETTER.matcher(text).find()
            ? SecretShapes.announcesOne(text)
            : SecretShapes.isCredential(text)
                || text.chars().filter(Character::isDigit).count() < MIN_DIGITS);
  }

  /** A bare "12" may as well be a room, unless the field's name or caption says otherwise. */
  private boolean isAmount(Node field) {
    String text = textOf(field);
    if (LETTER.matcher(text).find() || Line.isAnAmount(text)) {
      return Line.isAnAmount(text);
    }
    String caption = captionOf(field);
    return CURRENCY_SIGN.matcher(caption).matches()
        || Stream.concat(namesOf(field), Stream.of(Folding.words(caption)))
            .anyMatch(name -> endsWithOneOf(name, AMOUNT));
  }

  private String captionOf(Node field) {
    return screen.nodes().subList(0, field.position()).stream()
        .filter(node -> node.view().hasLabel())
        .reduce((earlier, later) -> later)
        .map(node -> node.view().ownLabel().trim())
        .orElse("");
  }

  /** By its name, or as the last field of a conversation, with its buttons beside it. */
  private boolean isMessage(Node field) {
    return namesOf(field).anyMatch(name -> endsWithOneOf(name, MESSAGE))
        || (conversation
            && field == Iterables.getLast(all)
            && screen.nodes().stream()
                .anyMatch(
                    node ->
                        node.takesTaps()
                            && node.bounds().isLevelWith(field.bounds())
                            && node.bounds().intersect(field.bounds()).isEmpty()));
  }

  private static Stream<List<String>> namesOf(Node field) {
    View view = field.view();
    return Stream.of(Folding.words(view.hint()), field.idWords());
  }

  /** The last word says what it is: {@code message_input}, but not {@code message_recipient}. */
  private static boolean endsWithOneOf(List<String> name, Set<String> words) {
    return name.stream()
        .filter(word -> !BOX.contains(word) && !ControlWords.ID_FILLER.is(List.of(word)))
        .reduce((earlier, later) -> later)
        .filter(words::contains)
        .isPresent();
  }
}

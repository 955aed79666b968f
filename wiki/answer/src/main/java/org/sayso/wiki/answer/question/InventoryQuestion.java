package org.sayso.wiki.answer.question;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A question of a kind that an inventory can answer.
 *
 * @param name the words that name the item
 * @param frame the question with {@code *} in place of the name
 */
public record InventoryQuestion(Kind kind, String name, String frame) {
  public enum Kind {
    COUNT_CONTENTS,
    CONTENTS,
    WHERE,
    COUNT,
    HAVE,
    IS_IN
  }

  private static final String LEAD_IN =
      "(?:(?:and|so|ok|okay|hey|um|uh|please|(?:can|could) you|(?:tell|show|remind) me|do you know|help me) )*";
  private static final Pattern PERSONAL = Pattern.compile("\\b(?:my|our|i|we)\\b");

  private static final Map<Pattern, Kind> FORMS = new LinkedHashMap<>();

  static {
    add(
        Kind.COUNT_CONTENTS,
        "how many (?:things|items) (?:are (?:there )?|do (?:i|we) have )?(?:in|inside|on) *");
    add(
        Kind.CONTENTS,
        "(?:whats?|what (?:things|items|stuff))(?: else| all)?(?: is| are| do (?:i|we) (?:have|keep|store)| have (?:i|we) got| did (?:i|we) put)?(?: there| kept| stored)? (?:in|inside|on) *",
        "what(?: else)? (?:does|do) * (?:contain|hold|have in it)",
        "(?:do|have) (?:i|we) (?:have|got|keep) anything(?: else)? (?:in|inside|on) *",
        "(?:whats |what (?:is|are) |list |show |read )?(?:me )?(?:the )?contents of *",
        "(?:list|show|is there)(?: me)? (?:everything|anything|the things|the items)(?: else)? (?:in|inside|on) *");
    add(
        Kind.WHERE,
        "where (?:do|did|can|could|would|should|have|had) (?:i|we|you|one) (?:last )?(?:keep|put|find|leave|left|store|stored|stash|get) *",
        "where (?:do|does) * (?:go|live|belong)",
        "(?:where|whereabouts) (?:is|are) *",
        "wheres? * (?:is|are)",
        "wheres? *",
        "(?:in )?(?:which|what) (?:bin|box|drawer|shelf|room|container|cabinet|cupboard) (?:is|are|has|holds|contains) *(?: in| on)?",
        "(?:whats |what is )?(?:the )?location of *",
        "(?:what|which)(?: (?:kinds?|sorts?|types?) of)? * (?:do|have) (?:i|we) (?:have|got|own)",
        "(?:find|locate|(?:im|i am) looking for|i need(?! to)|i (?:cant|cannot) find) *");
    add(
        Kind.COUNT,
        "how (?:many|much) *(?: (?:do|have) (?:i|we) (?:still )?(?:have|got|own)| are there| (?:is|are) left)(?: left)?#",
        "how many *");
    add(
        Kind.HAVE,
        "(?:do|did) (?:i|we) (?:still |already )?(?:have|own) *",
        "(?:have (?:i|we) )?got *",
        "have (?:i|we) *",
        "(?:is|are) there *");
    add(Kind.IS_IN, "(?:is|are) *(?: still)? (?:in|inside|on) .+");
  }

  /** In a form, {@code *} is the name, and {@code #} a place that narrows it. */
  private static void add(Kind kind, String... forms) {
    for (String form : forms) {
      FORMS.put(
          Pattern.compile(LEAD_IN + form.replace("*", "(.+?)").replace("#", "( (?:in|on) .+)?")),
          kind);
    }
  }

  public static Optional<InventoryQuestion> parse(String question) {
    String folded = String.join(" ", Terms.words(question));
    for (Map.Entry<Pattern, Kind> known : FORMS.entrySet()) {
      Matcher form = known.getKey().matcher(folded);
      if (form.matches()) {
        String place = form.groupCount() > 1 && form.group(2) != null ? form.group(2) : "";
        String frame = folded.substring(0, form.start(1)) + "*" + folded.substring(form.end(1));
        return Optional.of(new InventoryQuestion(known.getValue(), form.group(1) + place, frame));
      }
    }
    return Optional.empty();
  }

  /** "Is there a ladder in the kitchen" also asks whether the ladder is in the kitchen. */
  public Optional<InventoryQuestion> asIsIn() {
    return kind == Kind.HAVE
        ? parse("is " + name).filter(other -> other.kind == Kind.IS_IN)
        : Optional.empty();
  }

  public boolean isAboutContents() {
    return kind == Kind.CONTENTS || kind == Kind.COUNT_CONTENTS;
  }

  /** Whether it is about the asker's own things, of which a near miss is no answer. */
  public boolean isPersonal() {
    return PERSONAL.matcher(frame + " " + name).find();
  }
}

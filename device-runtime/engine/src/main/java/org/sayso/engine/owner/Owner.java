package org.sayso.engine.owner;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Stream;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;

/**
 * Whose an element is: what its own label, its row and its page said. It holds digests and no
 * words, and is stored as JSON under these names.
 */
public final class Owner {
  /** How much of its row must be the same, given the rows that stood beside it. */
  enum Need {
    NAME,
    /** Another row had the same name. */
    DETAILS,
    /** Another row differed in passing details at most. */
    WHOLE
  }

  /**
   * @param kind its class and id
   * @param words those of its row and page together
   * @param fields the {@linkplain Fields marks} of its page's fields, in order
   * @param namedBelow its row's second line seems to say whose it is
   */
  record Parts(
      long version,
      String kind,
      Identity label,
      Identity row,
      Identity page,
      String words,
      List<String> fields,
      boolean namedBelow,
      Need need) {}

  private final Parts parts;

  Owner(Parts parts) {
    this.parts = parts;
  }

  /** The version of the app that it was read from. */
  public long version() {
    return parts.version;
  }

  public boolean hasRow() {
    return !parts.row.isEmpty();
  }

  /** Whether another row said the same but for passing details. */
  public boolean hadATwin() {
    return parts.need == Need.WHOLE;
  }

  String kind() {
    return parts.kind;
  }

  List<String> fields() {
    return parts.fields;
  }

  /** Whether its row's first line may be a mere kind, as "Standing order" is above a payee. */
  public boolean isNamedBelow() {
    return parts.namedBelow;
  }

  boolean hasLabel(Identity label) {
    return parts.label.isNamesakeOf(label);
  }

  boolean mayHaveRow(Identity row) {
    return !hasRow() || row.isEmpty() || parts.row.name().equals(row.name());
  }

  /** Whether both elements have the same class and id. */
  public boolean hasKindOf(Owner other) {
    return kind().equals(other.kind());
  }

  /** Whether both elements are called the same, counts and amounts aside. */
  public boolean hasLabelOf(Owner other) {
    return hasLabel(other.parts.label);
  }

  public boolean hasVeryLabelOf(Owner other) {
    return hasLabelOf(other) && parts.label.whole().equals(other.parts.label.whole());
  }

  /** An update may reword a label or a row, but "Card 4417" never becomes "Card 9023". */
  public boolean hasNumbersOf(Owner now) {
    List<String> inLabel = now.parts.label.numbers();
    return (inLabel.isEmpty() || inLabel.containsAll(parts.label.numbers()))
        && (!now.hasRow() || now.parts.row.numbers().containsAll(parts.row.numbers()));
  }

  /** Whether an update has left the same words round it, though it may have laid them out anew. */
  public boolean isRearrangedAs(Owner now) {
    return parts.version != now.parts.version && parts.words.equals(now.parts.words);
  }

  public boolean hasRowNameOf(Owner now) {
    if (hasRow() == now.hasRow()) {
      return parts.row.name().equals(now.parts.row.name());
    }
    // The last row of a plain layout can't be told from its page.
    Parts inRow = hasRow() ? parts : now.parts;
    Parts alone = hasRow() ? now.parts : parts;
    return (alone.page.mentions(inRow.row) && alone.page.hasDetailsOf(inRow.row))
        || alone.label.mentions(inRow.row);
  }

  /** Whether it passes for this row, if rows of the same name stood beside this one. */
  public boolean isNoNamesake(Owner now) {
    return switch (parts.need) {
      case NAME -> true;
      case DETAILS -> hasVeryRowDetailsOf(now);
      case WHOLE -> parts.row.saysJustTheSameAs(now.parts.row);
    };
  }

  public boolean hasVeryRowDetailsOf(Owner now) {
    return parts.row.hasVeryDetailsOf(now.parts.row);
  }

  /** A sentence in a row is its latest message. */
  public boolean hasRowDetailsOf(Owner now) {
    return !parts.row.conflictsWith(now.parts.row, false);
  }

  /** "Backup (2)" is not "Backup (3)". The last row of a plain layout is read as its page. */
  public boolean hasRowBracketsOf(Owner now) {
    return (!hasRow() && !now.hasRow())
        || rowOrPage().bracketed().equals(now.rowOrPage().bracketed());
  }

  private Identity rowOrPage() {
    return hasRow() ? parts.row : parts.page;
  }

  public boolean hasPageBracketsOf(Owner now) {
    return hasRow() != now.hasRow() || parts.page.bracketed().equals(now.parts.page.bracketed());
  }

  public boolean hasPageNameOf(Owner now) {
    return parts.page.name().equals(now.parts.page.name());
  }

  public boolean hasPageDetailsOf(Owner now, boolean sentencesCount) {
    return !parts.page.conflictsWith(now.parts.page, sentencesCount);
  }

  /** Whether the page has none of the details that it had, as while it is loading. */
  public boolean isPageBlankIn(Owner now) {
    return parts.page.isMissingFrom(now.parts.page);
  }

  /** The same row, on the page as it is now. */
  public Owner onPageOf(Owner now) {
    return new Owner(
        new Parts(
            now.version(),
            parts.kind,
            parts.label,
            parts.row,
            now.parts.page,
            now.parts.words,
            now.parts.fields,
            parts.namedBelow,
            parts.need));
  }

  public JsonObject toJson() {
    return JsonRecords.toObject(parts);
  }

  public static Owner fromJson(Json json) {
    String need = json.string("need");
    return new Owner(
        new Parts(
            json.number("version"),
            json.string("kind", ""),
            Identity.fromJson(json.object("label")),
            Identity.fromJson(json.object("row")),
            Identity.fromJson(json.object("page")),
            json.string("words", ""),
            json.strings("fields"),
            json.flag("named_below", false),
            Stream.of(Need.values())
                .filter(known -> known.name().equals(need))
                .findFirst()
                .orElse(Need.WHOLE)));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Owner owner && parts.equals(owner.parts);
  }

  @Override
  public int hashCode() {
    return parts.hashCode();
  }
}

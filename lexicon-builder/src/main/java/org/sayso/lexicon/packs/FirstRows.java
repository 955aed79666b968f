package org.sayso.lexicon.packs;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;

/**
 * Finds where a table's examples start, whatever the language of its headings. It goes by evidence
 * that a row is an example, and refuses a first row that could be either.
 */
final class FirstRows {
  /** Words joined as a program's names are: set_timer, lights.on, setTimer. */
  private static final Pattern COMPOUND = Pattern.compile("\\w+([_.-]\\w+)+|[a-z]+([A-Z][a-z]+)+");

  /** A longer cell is more likely an example than the name of a column. */
  private static final int MAX_HEADING_WORDS = 3;

  /** Each costs a pass over the table. */
  private static final int ROWS_COMPARED = 20;

  /** A row, with the cells of its intent and phrase, either of which may be empty. */
  record Candidate(long line, String id, String phrase, List<String> cells) {
    boolean isTitle() {
      return id.isEmpty() || phrase.isEmpty();
    }

    /** The script and case of its intent's first letter. */
    List<Object> lettering() {
      int first = id.isEmpty() ? ' ' : id.codePointAt(0);
      return List.of(Character.UnicodeScript.of(first), Character.isUpperCase(first));
    }
  }

  private final List<Candidate> rows;

  FirstRows(List<Candidate> rows) {
    this.rows = rows;
  }

  /**
   * How many rows, at most {@code maxTitles} titles and then a heading, stand above the examples.
   */
  int countAbove(int maxTitles) {
    int first = 0;
    while (first < Math.min(maxTitles, rows.size() - 1)
        && rows.get(first).isTitle()
        && !hasKnownIntent(rows.get(first))) {
      first++;
    }
    Candidate row = rows.get(first);
    if (row.isTitle()) {
      // Not a heading either, so reading from the top names the first row that lacks a cell.
      return 0;
    }
    if (hasKnownIntent(row) || isLikeOtherLoneExamples(row)) {
      return first;
    }
    if (first + 1 < rows.size() && hasKnownIntent(rows.get(first + 1)) && standsOut(row)) {
      return first + 1;
    }
    throw new BadInputException(
        "line %d: \"%s\" could be a heading or an intent; give --heading or --no-heading"
            .formatted(row.line, row.id));
  }

  /** Its intent is one of Sayso's, or has another example. */
  private boolean hasKnownIntent(Candidate row) {
    return !EnglishPack.phrasesOf(row.id.toLowerCase(Locale.ROOT)).isEmpty()
        || (!row.id.isEmpty()
            && rows.stream()
                .anyMatch(
                    other -> other.id.equalsIgnoreCase(row.id) && !other.cells.equals(row.cells)));
  }

  /** In a table with one sentence for each compound name, or of one row in lower case. */
  private boolean isLikeOtherLoneExamples(Candidate row) {
    if (rows.size() == 1) {
      return row.id.matches("[a-z][ -~]*");
    }
    return row.phrase.contains(" ")
        && COMPOUND.matcher(row.id).matches()
        && othersThan(row)
            .limit(ROWS_COMPARED)
            .anyMatch(
                other ->
                    COMPOUND.matcher(other.id).matches()
                        && other.lettering().equals(row.lettering())
                        && !hasKnownIntent(other));
  }

  /** A heading is short, and is written unlike any intent of the table. */
  private boolean standsOut(Candidate row) {
    return row.phrase.split(" +", -1).length <= MAX_HEADING_WORDS
        && othersThan(row).noneMatch(other -> other.lettering().equals(row.lettering()));
  }

  private Stream<Candidate> othersThan(Candidate row) {
    return rows.stream().filter(other -> !other.isTitle() && !other.id.equals(row.id));
  }
}

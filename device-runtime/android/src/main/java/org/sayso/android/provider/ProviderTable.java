package org.sayso.android.provider;

import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.sql.Sql;

/** What other apps see of the device database. A query can name these columns and nothing else. */
enum ProviderTable {
  APP_CONTEXT("package_name", "app_name", "activity_name"),
  CLICKABLE_ELEMENTS(
      "element_id", "package_name", "element_type", "text", "resource_id", "clickable"),
  COMMAND_HIERARCHY(
      "command_id", "step_number", "action", "target_element_id", "target_text", "parameters");

  private static final int MAX_CLAUSE_LENGTH = 2000;
  private static final Pattern TOKEN =
      Pattern.compile("\\s*(?:([A-Za-z_]\\w*)|'[^']*'|\\d+|[?(),=]|[<>]=?|!=)");
  private static final Set<String> KEYWORDS =
      Set.of(
          "and", "or", "not", "is", "null", "like", "between", "asc", "desc", "collate", "nocase",
          "in");

  private final String columns;

  ProviderTable(String... columns) {
    this.columns = String.join(",", columns);
  }

  static Optional<ProviderTable> at(Uri uri) {
    return Stream.of(values())
        .filter(table -> ("/" + table.path()).equals(uri.getPath()))
        .findFirst();
  }

  String path() {
    return name().toLowerCase(Locale.ROOT);
  }

  Cursor query(
      Sql sql,
      String @Nullable [] projection,
      @Nullable String selection,
      String @Nullable [] arguments,
      @Nullable String order) {
    List<String> known = List.of(columns.split(",", -1));
    String[] wanted = projection != null ? projection : known.toArray(new String[0]);
    if (wanted.length == 0 || !known.containsAll(Arrays.asList(wanted))) {
      throw new IllegalArgumentException(path() + " has only the columns " + columns);
    }
    String statement =
        "SELECT "
            + String.join(",", wanted)
            + " FROM "
            + path()
            + clause(" WHERE ", selection, known)
            + clause(" ORDER BY ", order, known);
    var rows = new MatrixCursor(wanted);
    sql.query(
            statement,
            row -> IntStream.range(0, wanted.length).mapToObj(row::value).toArray(),
            (Object[]) (arguments != null ? arguments : new String[0]))
        .forEach(rows::addRow);
    return rows;
  }

  /** SQLite reads "IN 'name'" as a table's name, so IN must be followed by a list. */
  private static String clause(String keyword, @Nullable String given, List<String> known) {
    String text = given == null ? "" : given.trim();
    Matcher token = TOKEN.matcher(text);
    for (int at = 0; at < text.length(); at = token.end()) {
      boolean plain =
          text.length() <= MAX_CLAUSE_LENGTH && token.region(at, text.length()).lookingAt();
      String word = plain && token.group(1) != null ? token.group(1).toLowerCase(Locale.ROOT) : "";
      if (!plain
          || !(word.isEmpty() || known.contains(word) || KEYWORDS.contains(word))
          || (word.equals("in") && !text.substring(token.end()).trim().startsWith("("))) {
        throw new IllegalArgumentException(
            "a selection or order may only compare the columns " + known);
      }
    }
    return text.isEmpty() ? "" : keyword + text;
  }
}

package org.sayso.engine.voiceos;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.sayso.core.sql.Sql;
import org.sayso.core.text.Folding;

/**
 * A row of a VoiceOS table, whose columns vary: its values by column in snake case, without nulls.
 */
record LegacyRow(Map<String, Object> values) {

  /** Empty if there is no such table. {@code table} is one of our own names, never input. */
  static List<String> columns(Sql sql, String table) {
    return sql.query("PRAGMA table_info(" + table + ")", row -> row.text(1));
  }

  static List<LegacyRow> readAll(Sql sql, String table) {
    List<String> names =
        columns(sql, table).stream()
            .map(name -> String.join("_", Folding.idWords(name)))
            .collect(toList());
    if (names.isEmpty()) {
      return List.of();
    }
    return sql.query(
        "SELECT * FROM " + table,
        row -> {
          Map<String, Object> values = new HashMap<>();
          for (int column = 0; column < names.size(); column++) {
            Object value = row.value(column);
            if (value != null) {
              values.put(names.get(column), value);
            }
          }
          return new LegacyRow(values);
        });
  }

  /** The first of these columns that has a value, as text; empty if none has. */
  String text(String... columns) {
    return Stream.of(columns)
        .map(values::get)
        .filter(Objects::nonNull)
        .map(Object::toString)
        .findFirst()
        .orElse("");
  }

  long number(String column, long otherwise) {
    String text = text(column).trim();
    return text.matches("-?\\d{1,18}") ? Long.parseLong(text) : otherwise;
  }
}

package org.sayso.lexicon.packs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.io.TextFiles;
import org.sayso.core.text.Folding;

/** Reads examples from legacy JSON, TSV or CSV, whatever the file is called. */
public final class PhraseImport {
  /** These pick the two columns out of a wider table. {@link FirstRows} finds other headings. */
  private static final List<String> INTENT_HEADINGS =
      List.of("intent", "intent id", "intent name", "label", "category", "class", "id");

  private static final List<String> PHRASE_HEADINGS =
      List.of(
          "phrase",
          "text",
          "utterance",
          "utt",
          "example",
          "example text",
          "sentence",
          "query",
          "command",
          "phrases",
          "examples");

  /** Spreadsheets write semicolons where the comma is the decimal mark. */
  private static final List<Character> SEPARATORS = List.of('\t', ',', ';');

  /** A heading may stand below a title. */
  private static final int MAX_TITLE_ROWS = 5;

  private record Row(long number, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  /** Whether a table's first row is a heading. */
  public enum Heading {
    PRESENT,
    ABSENT,
    UNKNOWN
  }

  private PhraseImport() {}

  /** Intents and phrases keep their order, and a repeated phrase is kept once. */
  public static AvaFile read(Path file, String locale, Heading first, Consumer<String> notices) {
    return TextFiles.parse(
        file,
        text -> {
          Map<String, Set<String>> phrases =
              text.strip().matches("(?s)[{\\[].*") ? legacy(text) : table(text, first, notices);
          if (phrases.isEmpty()) {
            throw new BadInputException("there are no examples in it");
          }
          List<AvaFile.Intent> intents = new ArrayList<>();
          phrases.forEach(
              (id, listed) -> intents.add(new AvaFile.Intent(id, List.copyOf(listed), List.of())));
          return new AvaFile(locale, intents, Map.of());
        });
  }

  private static Map<String, Set<String>> legacy(String text) {
    if (Json.parse(text).string("s", "").startsWith("ava-")) {
      throw new BadInputException("this is an .ava file already");
    }
    Map<String, Set<String>> phrases = new LinkedHashMap<>();
    for (AvaFile.Intent intent : AvaFile.parseLegacy(text).intents()) {
      intent.phrases().stream()
          .filter(phrase -> !phrase.isBlank())
          .forEach(phrase -> add(phrases, intent.id(), phrase));
    }
    return phrases;
  }

  private static void add(Map<String, Set<String>> phrases, String id, String phrase) {
    phrases
        .computeIfAbsent(id, unused -> new LinkedHashSet<>())
        .add(phrase.strip().replaceAll("\\s+", " "));
  }

  private static Map<String, Set<String>> table(
      String text, Heading first, Consumer<String> notices) {
    List<Row> rows = withoutEmptyColumns(rows(text));
    Map<String, Set<String>> phrases = new LinkedHashMap<>();
    if (rows.isEmpty()) {
      return phrases;
    }
    Row heading =
        rows.stream()
            .limit(first == Heading.ABSENT ? 0 : MAX_TITLE_ROWS + 1)
            .filter(row -> column(row, INTENT_HEADINGS) >= 0 && column(row, PHRASE_HEADINGS) >= 0)
            .findFirst()
            .orElse(null);
    int idColumn =
        heading != null
            ? column(heading, INTENT_HEADINGS)
            : variety(rows, 1) < variety(rows, 0) ? 1 : 0;
    int phraseColumn = heading != null ? column(heading, PHRASE_HEADINGS) : 1 - idColumn;
    int width = heading != null ? heading.cells.size() : 2;
    Map<String, String> firstSpellings = new HashMap<>();
    int start = heading != null ? rows.indexOf(heading) + 1 : countAbove(rows, idColumn, first);
    List<Row> above = rows.subList(0, start);
    if (heading == null && first == Heading.UNKNOWN) {
      above.forEach(
          row ->
              notices.accept(
                  "Took line " + row.number + " for a heading: " + String.join(", ", row.cells)));
    }
    for (Row row : rows.subList(start, rows.size())) {
      // Files that were joined repeat their heading.
      if (above.stream().anyMatch(earlier -> earlier.cells.equals(row.cells))) {
        continue;
      }
      if (row.cell(idColumn).isEmpty() || row.cell(phraseColumn).isEmpty()) {
        throw new BadInputException("line " + row.number + ": a row needs an intent and a phrase");
      }
      if (row.cells.stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
        throw new BadInputException(
            "line %s: more than %s columns; quote the phrase, or head the columns \"intent\" and \"phrase\""
                .formatted(row.number, width));
      }
      String id = row.cell(idColumn);
      String spelling =
          Normalizer.normalize(id, Normalizer.Form.NFKC)
              .toLowerCase(Locale.ROOT)
              .replaceFirst("\\.$", "");
      add(phrases, firstSpellings.computeIfAbsent(spelling, unused -> id), row.cell(phraseColumn));
    }
    return phrases;
  }

  /** How many rows of a table of two columns stand above its examples. */
  private static int countAbove(List<Row> rows, int idColumn, Heading first) {
    return switch (first) {
      case ABSENT -> 0;
      case PRESENT ->
          1
              + (int)
                  rows.stream()
                      .limit(rows.size() - 1L)
                      .takeWhile(row -> row.cell(0).isEmpty() || row.cell(1).isEmpty())
                      .count();
      case UNKNOWN ->
          new FirstRows(
                  rows.stream()
                      .map(
                          row ->
                              new FirstRows.Candidate(
                                  row.number,
                                  row.cell(idColumn),
                                  row.cell(1 - idColumn),
                                  row.cells))
                      .toList())
              .countAbove(MAX_TITLE_ROWS);
    };
  }

  private static int column(Row heading, List<String> names) {
    List<String> headings = heading.cells.stream().map(Folding::fold).toList();
    return names.stream().mapToInt(headings::indexOf).filter(at -> at >= 0).findFirst().orElse(-1);
  }

  /** Ids repeat and have no spaces, so theirs is the column with less of this. */
  private static long variety(List<Row> rows, int column) {
    return rows.stream()
        .map(row -> row.cell(column))
        .distinct()
        .mapToLong(cell -> cell.contains(" ") ? 2 : 1)
        .sum();
  }

  private static List<Row> withoutEmptyColumns(List<Row> rows) {
    var filled = new BitSet();
    for (Row row : rows) {
      IntStream.range(0, row.cells.size())
          .filter(at -> !row.cell(at).isEmpty())
          .forEach(filled::set);
    }
    return rows.stream()
        .map(
            row ->
                new Row(
                    row.number,
                    filled.stream()
                        .takeWhile(at -> at < row.cells.size())
                        .mapToObj(row::cell)
                        .toList()))
        .toList();
  }

  private static List<Row> rows(String text) {
    char separator =
        Collections.max(
            SEPARATORS,
            Comparator.comparing(
                mark -> text.lines().filter(line -> line.indexOf(mark) >= 0).count()));
    try {
      return rows(text, separator, true);
    } catch (BadInputException e) {
      if (separator != '\t') {
        throw e;
      }
      // A spreadsheet quotes cells in TSV too, but plain TSV has no quoting.
      return rows(text, separator, false);
    }
  }

  private static List<Row> rows(String text, char separator, boolean quoted) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setQuote(quoted ? '"' : null)
            .setCommentMarker('#')
            .setIgnoreSurroundingSpaces(separator != '\t')
            .setTrim(true)
            .build();
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        if (record.stream().anyMatch(cell -> !cell.isEmpty())) {
          rows.add(new Row(parser.getCurrentLineNumber(), record.toList()));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      long line = rows.isEmpty() ? 1 : rows.get(rows.size() - 1).number + 1;
      throw new BadInputException("line " + line + ": a quoted phrase isn't closed properly", e);
    }
    return rows;
  }
}

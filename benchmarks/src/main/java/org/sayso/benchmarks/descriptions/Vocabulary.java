package org.sayso.benchmarks.descriptions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.Stream;
import org.sayso.core.io.Bytes;

/** The model-written words from which screens and sentences are made. */
record Vocabulary(List<App> apps, List<Icon> icons, List<String> elsewhere) {
  /** A label may be followed by "=" and another way to say it. */
  record App(
      String name,
      List<String> places,
      List<String> actions,
      List<String> settings,
      List<String> fields,
      List<String> content,
      List<String> pictures) {
    List<String> labels() {
      return Stream.of(places, actions, settings, content).flatMap(List::stream).toList();
    }
  }

  record Icon(List<String> names, List<String> descriptions, List<String> ids) {}

  static Vocabulary load() {
    return new Vocabulary(
        rows("apps.txt")
            .map(
                row ->
                    new App(
                        row.get(0).get(0),
                        row.get(1),
                        row.get(2),
                        row.get(3),
                        row.get(4),
                        row.get(5),
                        row.get(6)))
            .toList(),
        rows("icons.txt").map(row -> new Icon(row.get(0), row.get(1), row.get(2))).toList(),
        rows("elsewhere.txt").map(row -> row.get(0).get(0)).toList());
  }

  private static Stream<List<List<String>>> rows(String file) {
    return new String(Bytes.ofResource(Vocabulary.class, file), UTF_8)
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(
            line -> Stream.of(line.split(" \\| ")).map(cell -> List.of(cell.split(", "))).toList());
  }

  /** The icon whose first name this is. */
  Icon icon(String name) {
    return icons.stream().filter(icon -> icon.names.get(0).equals(name)).findFirst().orElseThrow();
  }
}

package org.sayso.cli.team;

import com.google.gson.JsonObject;
import java.util.Locale;
import java.util.StringJoiner;
import org.sayso.benchmarks.backend.Measurements;
import org.sayso.benchmarks.backend.Measurements.Comparison;
import org.sayso.benchmarks.backend.Measurements.Load;
import org.sayso.cli.shell.Result;

/** The benchmark's measurements, as a table and as JSON. */
final class BenchReport {
  private static final String ROW = "%-42s %12s %12s %7s   %s";
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private BenchReport() {}

  /** A missed target is reported, and is no failure of the command. */
  static Result of(Measurements measured) {
    Load load = measured.load();
    Result result =
        Result.done(text(measured))
            .with("cores", CORES)
            .with("apps", load.apps())
            .with("devices", load.devices())
            .with("screens", load.screens())
            .with("screen_bytes", load.screen())
            .with("snapshot_bytes", load.snapshotBytes());
    for (Comparison comparison : measured.comparisons()) {
      var entry = new JsonObject();
      entry.addProperty("value", comparison.value());
      if (comparison.baseline().isPresent()) {
        entry.addProperty("baseline", comparison.baseline().getAsDouble());
        entry.addProperty("ratio", comparison.ratio());
      }
      entry.addProperty(comparison.atLeast() ? "at_least" : "at_most", comparison.target());
      entry.addProperty("met", comparison.isMet());
      result = result.with(comparison.key(), entry);
    }
    return result.with("migration_delays", measured.delaySeconds());
  }

  private static String text(Measurements measured) {
    Load load = measured.load();
    var text = new StringJoiner("\n");
    text.add(
        format(
            "%d apps. %,d devices upload %,d screens, and then ten times as many do. %d cores.",
            load.apps(), load.devices(), load.screens(), CORES));
    text.add(
        format(
            "Bytes a screen: %,d sent, %,d as a record, %,d in Kafka, %,d in the registry. A snapshot: %,d.\n",
            load.screen().sent(),
            load.screen().record(),
            load.screen().topic(),
            load.screen().registry(),
            load.snapshotBytes()));
    text.add(format(ROW, "", "Sayso", "Baseline", "Ratio", "Target"));
    measured.comparisons().forEach(comparison -> text.add(row(comparison)));
    return text.toString();
  }

  private static String row(Comparison row) {
    boolean compared = row.baseline().isPresent();
    String target = (row.atLeast() ? "at least " : "at most ") + number(row.target());
    return format(
        ROW,
        row.title(),
        number(row.value()),
        compared ? number(row.baseline().getAsDouble()) : "",
        compared ? format("%.2f", row.ratio()) : "",
        target + (row.isMet() ? ": met" : ": missed"));
  }

  private static String number(double value) {
    return format(value < 1_000 ? "%.1f" : "%,.0f", value);
  }

  private static String format(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }
}

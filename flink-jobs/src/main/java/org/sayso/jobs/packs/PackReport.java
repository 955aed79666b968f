package org.sayso.jobs.packs;

import static java.util.stream.Collectors.toMap;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.io.TextFiles;
import org.sayso.core.snapshot.PackEntry;
import org.sayso.lexicon.packs.BuiltPack;
import org.sayso.publisher.Publisher;

/**
 * What one run of the packs job did.
 *
 * @param sources the {@link PackSettings#digest} when the run began
 */
public record PackReport(Instant finished, String sources, List<Line> lines) {
  /** What became of one locale. */
  public enum Status {
    PUBLISHED,
    UNCHANGED,
    FAILED
  }

  /**
   * One locale.
   *
   * @param version now on the CDN; empty if it has none
   * @param reason empty unless it failed
   * @param right how many phrases of its exam it understood, of those {@code asked}
   */
  public record Line(
      String locale, Status status, String version, String reason, int right, int asked) {}

  private record Stored(String finished, String sources, List<JsonObject> packs) {}

  /**
   * Publishes the packs that didn't fail, in one new manifest, and leaves the others as they were.
   */
  public static PackReport ofPublishing(List<BuiltPack> packs, String sources, Publisher publisher)
      throws IOException {
    Map<String, PackEntry> before = publisher.packs();
    Map<String, PackEntry> after =
        publisher.publishPacks(
            packs.stream()
                .filter(pack -> !pack.hasFailed())
                .collect(toMap(BuiltPack::locale, BuiltPack::archive)));
    List<Line> lines = new ArrayList<>();
    for (BuiltPack pack : packs) {
      PackEntry entry = after.get(pack.locale());
      Status status =
          Objects.equals(entry, before.get(pack.locale())) ? Status.UNCHANGED : Status.PUBLISHED;
      lines.add(
          new Line(
              pack.locale(),
              pack.hasFailed() ? Status.FAILED : status,
              entry == null ? "" : entry.version(),
              pack.failure(),
              pack.right(),
              pack.asked()));
    }
    lines.sort(Comparator.comparing(Line::locale));
    return new PackReport(publisher.clock().instant(), sources, lines);
  }

  public List<Line> with(Status status) {
    return lines.stream().filter(line -> line.status == status).toList();
  }

  /** Nothing if the file is absent or damaged, which only brings the next run forward. */
  public static Optional<PackReport> read(Path file) {
    try {
      Json json = TextFiles.parse(file, Json::parse);
      List<Line> lines = new ArrayList<>();
      for (Json line : json.objects("packs")) {
        Status status = Status.valueOf(line.string("status").toUpperCase(Locale.ROOT));
        lines.add(
            new Line(
                line.string("locale"),
                status,
                line.string("version"),
                line.string("reason", ""),
                (int) line.number("right", 0),
                (int) line.number("asked", 0)));
      }
      return Optional.of(
          new PackReport(Instant.parse(json.string("finished")), json.string("sources"), lines));
    } catch (BadInputException | IllegalArgumentException | DateTimeException e) {
      return Optional.empty();
    }
  }

  public JsonObject toJson() {
    List<JsonObject> packs = new ArrayList<>();
    for (Line line : lines) {
      JsonObject pack = JsonRecords.toObject(line);
      pack.addProperty("status", line.status.name().toLowerCase(Locale.ROOT));
      if (line.status != Status.FAILED) {
        pack.remove("reason");
      }
      packs.add(pack);
    }
    return JsonRecords.toObject(new Stored(finished.toString(), sources, packs));
  }
}

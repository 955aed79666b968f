package org.sayso.infra.console;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.fleet.picture.Markup;

/** The records that the fleet job could not use, counted by reason. */
final class Rejects {
  private record Cause(String reason, String topic) {}

  private record Position(long partition, long offset) {}

  /** As in "node 7 has…", where the number would make each a reason of its own. */
  private static final Pattern NODE_NUMBER = Pattern.compile("\\bnode \\d+");

  /** A restart or a batch run notes the same record again, and it counts once. */
  private final Map<Cause, Set<Position>> records = new LinkedHashMap<>();

  static Rejects of(Pipeline pipeline) {
    var rejects = new Rejects();
    pipeline.rejects(rejects::add);
    return rejects;
  }

  private void add(String text) {
    Cause cause;
    Position position;
    try {
      Json note = Json.parse(text);
      cause =
          new Cause(
              NODE_NUMBER.matcher(note.string("reason")).replaceAll("a node"),
              note.string("topic"));
      position = new Position(note.number("partition"), note.number("offset"));
    } catch (BadInputException notTheJobsNote) {
      return;
    }
    records.computeIfAbsent(cause, unused -> new LinkedHashSet<>()).add(position);
  }

  Markup table() {
    if (records.isEmpty()) {
      return Widgets.note("The fleet job has rejected no record.");
    }
    var rows = new Markup();
    records.entrySet().stream()
        .sorted(Comparator.comparingInt(cause -> -cause.getValue().size()))
        .forEach(
            cause -> {
              Position first = cause.getValue().iterator().next();
              rows.add(
                  "<tr><td>%s<td>%,d<td>%s<td>partition %d, offset %d\n",
                  cause.getKey().reason,
                  cause.getValue().size(),
                  cause.getKey().topic,
                  first.partition,
                  first.offset);
            });
    return Widgets.table(rows, "Reason", "Records", "Topic", "First");
  }
}

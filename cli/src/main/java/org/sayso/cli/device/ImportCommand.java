package org.sayso.cli.device;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.engine.Device;
import org.sayso.engine.voiceos.ImportReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code sayso import}. */
@Command(description = "Take over a VoiceOS database. The file itself is left as it is.")
public final class ImportCommand extends SaysoCommand {
  @Parameters(paramLabel = "FILE", description = "A VoiceOS database of version 1, 2 or 3.")
  private @Nullable Path file;

  @Override
  protected Exit run(Context context) {
    ImportReport report;
    try (Device device = context.openDevice()) {
      report = device.importVoiceOs(required(file, "FILE"));
    }
    var carried = new JsonObject();
    var notes = new JsonArray();
    var text = new StringJoiner("\n");
    report
        .carried()
        .forEach(
            (table, rows) -> {
              carried.addProperty(table, rows);
              text.add(table + ": " + Counts.of(rows, "row"));
            });
    report.notes().forEach(notes::add);
    report.notes().forEach(text::add);
    var json = new JsonObject();
    json.add("carried", carried);
    json.addProperty("left_behind", report.leftBehind());
    json.add("notes", notes);
    return context.show(Result.done(json, text.toString()));
  }
}

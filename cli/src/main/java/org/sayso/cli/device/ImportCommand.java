package org.sayso.cli.device;

import java.nio.file.Path;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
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
  protected Result run(Context context) {
    try (Device device = context.openDevice()) {
      ImportReport report = device.importVoiceOs(required(file, "FILE"));
      var text = new StringJoiner("\n");
      report.carried().forEach((table, rows) -> text.add(table + ": " + Counts.of(rows, "row")));
      report.notes().forEach(text::add);
      return Result.done(report, text.toString());
    }
  }
}

package org.sayso.cli.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.packs.BundledSources;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.sql.Sql;
import org.sayso.desktop.audio.Microphone;
import org.sayso.desktop.program.Programs;
import org.sayso.desktop.speech.VoskSpeech;
import org.sayso.models.OnnxEncoder;
import org.sayso.sqlite.JdbcOpener;
import picocli.CommandLine.Command;

/** {@code sayso doctor}. It changes nothing but to create the home folder, and calls nobody. */
@Command(description = "Say what is missing on this machine, and how to get it.")
public final class DoctorCommand extends SaysoCommand {
  /** The speech model, a wiki's index and the stack's logs need about this much. */
  private static final long MIN_FREE_BYTES = 200L << 20;

  /** {@code probe} says what it found, or throws. Sayso runs without what is not {@code needed}. */
  private record Check(String name, boolean needed, String remedy, Supplier<String> probe) {}

  record Finding(String name, boolean needed, boolean ok, String detail, @Nullable String remedy) {}

  @Override
  protected Result run(Context context) {
    List<Finding> findings = new ArrayList<>();
    var text = new StringJoiner("\n");
    boolean usable = true;
    for (Check check : checks(context)) {
      try {
        String found = check.probe.get();
        findings.add(new Finding(check.name, check.needed, true, found, null));
        text.add("ok       %s: %s".formatted(check.name, found));
      } catch (BadInputException | ServiceException e) {
        usable &= !check.needed;
        String why = String.valueOf(e.getMessage());
        findings.add(new Finding(check.name, check.needed, false, why, check.remedy));
        text.add(
            "%-8s %s: %s\n         %s"
                .formatted(check.needed ? "BROKEN" : "missing", check.name, why, check.remedy));
      }
    }
    return Result.of(Exit.doneIf(usable), text.toString())
        .with("version", Edition.version())
        .with("checks", JsonRecords.toArray(findings));
  }

  private static List<Check> checks(Context context) {
    Map<String, String> environment = context.terminal().environment();
    return List.of(
        new Check("Java", true, "", () -> Runtime.version().toString()),
        new Check(
            "home folder",
            true,
            "Free some space, or name another with --home or $SAYSO_HOME.",
            () -> home(context.home())),
        new Check(
            "device database",
            true,
            "Restore it from a backup, or move it away to start afresh.",
            () -> database(context)),
        new Check(
            "speech recogniser",
            false,
            "Use listen --text. Speech runs on x86-64 Linux and on macOS.",
            () ->
                require(
                    VoskSpeech.isAvailable(), "it has no library for this platform", "English")),
        new Check(
            "microphone",
            false,
            "Connect one, or use listen --wav or --text.",
            () -> require(Microphone.isPresent(), "none was found", "found")),
        new Check(
            "sentence encoder",
            false,
            "Intents work without it. ONNX Runtime needs 64-bit Linux or macOS.",
            () ->
                require(
                    OnnxEncoder.ifAvailable().isPresent(),
                    "ONNX Runtime has no library for this platform",
                    "loads")),
        new Check(
            "Chromium",
            false,
            "For --chrome. On Debian: apt install chromium",
            () -> Programs.chromium(environment).toString()),
        new Check(
            "adb",
            false,
            "For --adb. On Debian: apt install adb",
            () -> Programs.adb(environment).toString()),
        new Check(
            "backend",
            false,
            "For demo, up and job, use the full archive or a checkout.",
            () ->
                require(
                    Edition.hasBackend(),
                    "this is the device-only archive",
                    RunningStack.in(context.home()).isPresent()
                        ? "running"
                        : "included; start it with sayso up")),
        new Check(
            "pack sources",
            false,
            "To build language packs, name the ava-packs folder with up --packs.",
            () -> BundledSources.require().toString()));
  }

  private static String require(boolean present, String otherwise, String found) {
    if (!present) {
      throw new ServiceException(otherwise);
    }
    return found;
  }

  private static String home(Path home) {
    try {
      AtomicFiles.createFolder(home);
      Files.delete(Files.createTempFile(home, ".doctor", ""));
      long free = Files.getFileStore(home).getUsableSpace();
      return require(
          free >= MIN_FREE_BYTES,
          home + " has only " + (free >> 20) + " MB free",
          home + ", " + (free >> 20) + " MB free");
    } catch (IOException e) {
      throw BadInputException.of(home, e);
    }
  }

  private static String database(Context context) {
    Path file = context.home().resolve("device.db");
    if (!Files.exists(file)) {
      return "made on first use";
    }
    try (Sql sql = new JdbcOpener().openReadOnly(file)) {
      return require(
          sql.query("PRAGMA quick_check", row -> row.text(0)).equals(List.of("ok")),
          file + " is damaged",
          file + ", version " + sql.queryNumber("PRAGMA user_version"));
    }
  }
}

package org.sayso.cli.shell;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.io.TextFiles;

/**
 * The note that {@code up} leaves in its home, by which other commands find it.
 *
 * @param key the fingerprint of the key that signs its manifest
 */
public record RunningStack(String ingest, String cdn, String kafka, String key) {
  /** A start time is worked out from the clock, which may have been corrected since. */
  private static final Duration CLOCK_SLACK = Duration.ofMinutes(1);

  /** The folder that holds all of the stack's data. */
  public static Path folder(Path home) {
    return home.resolve("stack");
  }

  private static Path file(Path home) {
    return folder(home).resolve("running.json");
  }

  public static Optional<RunningStack> in(Path home) {
    if (!Files.exists(file(home))) {
      return Optional.empty();
    }
    Json note = TextFiles.parse(file(home), Json::parse);
    // A killed stack leaves its note behind, and another program may have its ports by now.
    if (writerOf(file(home), note.number("pid")).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new RunningStack(
            note.string("ingest"), note.string("cdn"), note.string("kafka"), note.string("key")));
  }

  /** The process that left a note, if it lives. One that started later only has its id. */
  public static Optional<ProcessHandle> writerOf(Path note, long pid) {
    Instant latest = Instant.ofEpochMilli(note.toFile().lastModified()).plus(CLOCK_SLACK);
    return ProcessHandle.of(pid)
        .filter(process -> process.info().startInstant().filter(latest::isBefore).isEmpty());
  }

  /** {@code option} is what the user can give instead. */
  public static RunningStack find(Path home, String option) {
    return in(home)
        .orElseThrow(
            () ->
                new ServiceException(
                    "no stack is running in %s; start one with \"sayso up\", or give %s"
                        .formatted(home, option)));
  }

  public void announce(Path home) {
    JsonObject note = JsonRecords.toObject(this);
    note.addProperty("pid", ProcessHandle.current().pid());
    TextFiles.write(file(home), note.toString());
  }

  public static void withdraw(Path home) {
    TextFiles.delete(file(home));
  }
}

package org.sayso.cli.share;

import java.util.Map;
import java.util.function.Supplier;
import org.sayso.cli.shell.SaysoCommand;

/** This package's commands, by name. */
public final class SharingCommands {
  private SharingCommands() {}

  public static void addTo(Map<String, Supplier<SaysoCommand>> commands) {
    commands.put("sync", SyncCommand::new);
    commands.put("enrol", EnrolCommand::new);
    commands.put("share", ShareCommand::new);
  }
}

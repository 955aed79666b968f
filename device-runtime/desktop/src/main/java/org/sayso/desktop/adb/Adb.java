package org.sayso.desktop.adb;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.desktop.program.Programs;

/** The adb program, bound to one phone. */
final class Adb {
  /** uiautomator alone may wait ten seconds for a screen to be still. */
  private static final Duration TIMEOUT = Duration.ofSeconds(60);

  /** A large app over a slow cable. */
  private static final Duration PULL_TIMEOUT = Duration.ofMinutes(5);

  private static final Pattern DEVICE = Pattern.compile("(?m)^([^\\t\\r\\n]+)\\t([^\\r\\n]+)");

  private final Path program;
  private final String serial;

  /** Chooses the phone with that serial, or the only one if it is empty. */
  Adb(String serial, Map<String, String> environment) {
    program = Programs.adb(environment);
    this.serial = choose(serial);
  }

  private String choose(String wanted) {
    Programs.Run listing = Programs.run(program, TIMEOUT, "devices");
    if (listing.exit() != 0) {
      throw new ServiceException("adb can't list phones; run \"adb devices\" to see why");
    }
    Map<String, String> states = new TreeMap<>();
    DEVICE
        .matcher(listing.output())
        .results()
        .forEach(row -> states.put(row.group(1), row.group(2)));
    if (wanted.isEmpty() && states.size() > 1) {
      throw new BadInputException(
          "several phones are connected; name one with --adb SERIAL: "
              + String.join(", ", states.keySet()));
    }
    if (wanted.isEmpty() && states.isEmpty()) {
      throw new ServiceException("no phone is connected; plug one in and turn on USB debugging");
    }
    String chosen = wanted.isEmpty() ? states.keySet().iterator().next() : wanted;
    String state = states.getOrDefault(chosen, "not connected");
    if (state.equals("device")) {
      return chosen;
    }
    throw new ServiceException(
        "phone "
            + chosen
            + " "
            + switch (state) {
              case "unauthorized" ->
                  "has not authorised this computer; unlock it and allow USB debugging";
              case "offline" -> "is offline; unplug it and plug it in again";
              case "not connected" -> "is not connected";
              default -> "can't be used; adb says: " + state;
            });
  }

  /**
   * Runs a command line on the phone, once. A failure's message holds neither the command nor its
   * output, as either may hold a password.
   *
   * @param purpose finishes "the phone failed to …"
   */
  String shell(String purpose, String commandLine) {
    Programs.Run run = Programs.run(program, TIMEOUT, "-s", serial, "shell", commandLine);
    if (run.exit() != 0) {
      choose(serial);
      throw new ServiceException(
          "phone " + serial + " failed to " + purpose + " (exit " + run.exit() + ")");
    }
    return run.output();
  }

  /** Copies a file from the phone. */
  void pull(String path, Path into) {
    if (Programs.run(program, PULL_TIMEOUT, "-s", serial, "pull", path, into.toString()).exit()
        != 0) {
      throw new ServiceException("phone " + serial + " failed to hand over " + path);
    }
  }

  /** One word for the phone's shell, whatever it holds. */
  static String quote(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}

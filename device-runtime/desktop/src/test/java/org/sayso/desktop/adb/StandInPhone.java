package org.sayso.desktop.adb;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A script in adb's place. Like adb, it joins its arguments and hands them to a real shell, in
 * which scripts stand in for the phone's programs and log the arguments that they get.
 */
final class StandInPhone {
  private final Path folder;

  StandInPhone(Path folder) throws IOException {
    this.folder = folder;
    program(
        "adb",
        """
        export TMPDIR="$here" PATH="$here:$PATH"
        if [ "$1" = devices ]; then echo 'List of devices attached'; cat "$here/devices"; exit; fi
        if [ "$3" = pull ]; then exec cp "$here/${4##*/}" "$5"; fi
        grep -q "^$2.device" "$here/devices" && [ "$1 $3" = '-s shell' ] || exit 1
        shift 3
        cd "$here" && exec sh -c "$*"
        """);
    String log = "(IFS='|'; printf '%s\\n' \"${0##*/}|$*\") >>\"$here/log\"\n";
    program("input", log + "[ ! -e \"$here/broken\" ] || { echo \"bad: $*\"; exit 255; }");
    program("am", log);
    program("getprop", "echo 34");
    program("uiautomator", "cp \"$here/screen\" \"$2\" || echo 'ERROR: could not get idle state.'");
    program(
        "pm",
        "[ $1 != path ] || { printf 'package:/data/app/%s\\r\\n' base.apk split.apk; exit; }\n"
            + "echo 'package:org.mail.beta versionCode:9'; echo 'package:org.mail versionCode:42'");
    program(
        "cmd",
        "[ $1 = package ] || { "
            + log
            + "exit; }\n"
            + "echo 'com.google.android.apps.maps/.Main$Alias'; echo com.android.vending/.Store");
    write("log", "");
    write("devices", "A1\tdevice\n");
  }

  private void program(String name, String body) throws IOException {
    write(name, "#!/bin/sh\nhere=${0%/*}\n" + body + "\n");
    assertThat(folder.resolve(name).toFile().setExecutable(true)).isTrue();
  }

  void install(Path apk, String name) throws IOException {
    Files.copy(apk, folder.resolve(name));
  }

  void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  AdbDriver connect(String serial) {
    return new AdbDriver(serial, Map.of("PATH", folder.toString()));
  }

  /** Each program run, with "|" between its arguments. */
  List<String> log() throws IOException {
    return Files.readAllLines(folder.resolve("log"));
  }
}

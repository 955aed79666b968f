package org.sayso.desktop.chromium;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.Folders;
import org.sayso.core.io.TextFiles;
import org.sayso.desktop.program.Programs;

/**
 * A Chromium process. It is controlled through a pipe, not a port: no other program can reach the
 * user's logins that way, and Chromium quits when the pipe closes, however Sayso ends.
 */
final class Browser implements AutoCloseable {
  /** What Chromium printed, in the profile. */
  static final String LOG = "stderr.log";

  /** Chromium wants its pipe on descriptors 3 and 4, which Java can't hand to a child. */
  private static final String WITH_PIPE = "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >/dev/null";

  /** Services that have no off switch are given an address that Chromium refuses to open. */
  private static final String NOWHERE = "http://127.0.0.1:1/";

  private static final List<String> FLAGS =
      List.of(
          "--remote-debugging-pipe",
          "--enable-features=ComputedAccessibilityInfo",
          "--force-renderer-accessibility",
          "--window-size=1280,900",
          "--no-first-run",
          "--no-default-browser-check",
          "--hide-crash-restore-bubble",
          "--disable-background-networking",
          "--disable-breakpad",
          "--disable-component-extensions-with-background-pages",
          "--disable-component-update",
          "--disable-default-apps",
          "--disable-domain-reliability",
          "--disable-extensions",
          "--disable-sync",
          "--no-pings",
          "--disable-features=AimEnabled,AutofillServerCommunication,MediaRouter,"
              + "NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,Translate",
          "--component-updater=url-source=" + NOWHERE,
          "--gaia-url=" + NOWHERE,
          "--gcm-checkin-url=" + NOWHERE);

  /**
   * A new profile's settings. Spelling would fetch a dictionary, and saving passwords would check
   * them online and ask in a bubble that no voice command reaches.
   */
  private static final String PREFERENCES =
      """
      {"browser": {"enable_spellchecking": false},
       "spellcheck": {"dictionaries": [], "dictionary": ""},
       "credentials_enable_service": false,
       "autofill": {"profile_enabled": false, "credit_card_enabled": false},
       "profile": {"password_manager_leak_detection": false},
       "search": {"suggest_enabled": false}}""";

  /** Where Chromium keeps what was typed into forms, to suggest it again or to restore a tab. */
  private static final List<String> TYPED_TEXT =
      List.of("Default/Sessions", "Default/Web Data", "Default/Web Data-journal");

  /** Time to write cookies to the profile before it is killed. */
  private static final int QUIT_SECONDS = 5;

  private final Path profile;
  private final FileChannel lock;
  private final Process process;

  Browser(Path profile, boolean headless, Map<String, String> environment) {
    this.profile = profile;
    String program = Programs.chromium(environment).toString();
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", WITH_PIPE, program));
    command.addAll(FLAGS);
    command.add("--user-data-dir=" + profile.toAbsolutePath());
    if (headless || !hasDisplay(environment)) {
      command.add("--headless");
    }
    if (System.getProperty("os.name", "").startsWith("Windows")) {
      throw new ServiceException("--chrome works on Linux and macOS only");
    }
    if (new UnixSystem().getUid() == 0) {
      command.add("--no-sandbox");
    }
    command.add("about:blank");
    try {
      lock = lock(profile);
      eraseTypedText();
      Path preferences = profile.resolve("Default/Preferences");
      if (!Files.exists(preferences)) {
        TextFiles.write(preferences, PREFERENCES);
      }
      process = new ProcessBuilder(command).redirectError(profile.resolve(LOG).toFile()).start();
    } catch (IOException e) {
      throw BadInputException.of(profile, e);
    }
  }

  private static boolean hasDisplay(Map<String, String> environment) {
    return System.getProperty("os.name", "").startsWith("Mac")
        || Stream.of("DISPLAY", "WAYLAND_DISPLAY")
            .anyMatch(name -> !environment.getOrDefault(name, "").isEmpty());
  }

  /** A second Chromium on one profile would open its page in the first, and quit. */
  private static FileChannel lock(Path profile) throws IOException {
    Folders.makePrivate(profile);
    return Folders.tryLock(profile.resolve("sayso.lock"))
        .orElseThrow(
            () ->
                new ServiceException(
                    profile
                        + ": another sayso command has this browser open; end it or use another --home"));
  }

  InputStream replies() {
    return process.getInputStream();
  }

  OutputStream requests() {
    return process.getOutputStream();
  }

  @Override
  public void close() {

    try (lock) {
      quit();
      eraseTypedText();
    } catch (IOException e) {
      // The next start erases it.
    }
  }

  private void quit() {
    List<ProcessHandle> helpers = process.descendants().toList();
    try {
      process.getOutputStream().close();
      process.waitFor(QUIT_SECONDS, TimeUnit.SECONDS);
    } catch (IOException e) {
      // The pipe is broken because Chromium has gone already.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      process.destroyForcibly();
      helpers.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private void eraseTypedText() throws IOException {
    for (String name : TYPED_TEXT) {
      AtomicFiles.deleteTree(profile.resolve(name));
    }
  }
}

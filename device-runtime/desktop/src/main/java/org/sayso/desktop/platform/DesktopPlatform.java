package org.sayso.desktop.platform;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.core.error.ServiceException;
import org.sayso.desktop.program.Programs;
import org.sayso.engine.assist.Platform;

/**
 * This computer's volume, through PulseAudio's or PipeWire's {@code pactl}, and its player, through
 * {@code playerctl}. It takes no alerts, so they stay in Sayso's own schedule.
 */
public final class DesktopPlatform implements Platform {
  private static final String SPEAKER = "@DEFAULT_SINK@";
  private static final Pattern PERCENT = Pattern.compile("(\\d{1,3})%");
  private static final int FULL_VOLUME = 100;
  private static final int VOLUME_STEP = 10;

  /** Both programs answer at once, unless their server hangs. */
  private static final Duration TIMEOUT = Duration.ofSeconds(3);

  private final Map<String, String> environment;

  public DesktopPlatform(Map<String, String> environment) {
    this.environment = environment;
  }

  @Override
  public boolean press(Key key) {
    return switch (key) {
      case LOUDER -> changeVolume(VOLUME_STEP);
      case QUIETER -> changeVolume(-VOLUME_STEP);
      case MUTE, UNMUTE ->
          run("pactl", "set-sink-mute", SPEAKER, key == Key.MUTE ? "1" : "0").isPresent();
      case PLAY, PAUSE, NEXT, PREVIOUS ->
          run("playerctl", key.name().toLowerCase(Locale.ROOT)).isPresent();
    };
  }

  @Override
  public boolean setVolume(int percent) {
    return run("pactl", "set-sink-volume", SPEAKER, percent + "%").isPresent();
  }

  /** Left to itself, pactl would go on past full volume. */
  private boolean changeVolume(int step) {
    return run("pactl", "get-sink-volume", SPEAKER)
        .map(PERCENT::matcher)
        .filter(Matcher::find)
        .map(now -> Math.max(0, Math.min(FULL_VOLUME, Integer.parseInt(now.group(1)) + step)))
        .map(this::setVolume)
        .orElse(false);
  }

  /** What the program printed, if it is there and succeeded. */
  private Optional<String> run(String program, String... arguments) {
    try {
      Path file =
          Programs.find(environment, "SAYSO_" + program.toUpperCase(Locale.ROOT), List.of(program));
      return Optional.of(Programs.run(file, TIMEOUT, arguments))
          .filter(run -> run.exit() == 0)
          .map(Programs.Run::output);
    } catch (ServiceException e) {
      return Optional.empty();
    }
  }
}

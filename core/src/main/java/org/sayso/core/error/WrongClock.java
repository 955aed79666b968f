package org.sayso.core.error;

import com.google.common.base.Throwables;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;

/** Words for the failures that a device's clock can cause, whose own messages never mention it. */
public final class WrongClock {
  /** Less than this breaks nothing, and may be a cache's doing. */
  private static final Duration FAR_OFF = Duration.ofDays(1);

  private WrongClock() {}

  /** Says so if the two clocks are far apart. */
  public static Optional<String> between(Instant device, Instant server) {
    return Duration.between(server, device).abs().compareTo(FAR_OFF) < 0
        ? Optional.empty()
        : Optional.of(
            "this device's clock says "
                + dateOf(device)
                + ", but the server's says "
                + dateOf(server)
                + "; set the device's date and time");
  }

  /** The end of a message about something that seems too old or too new. */
  public static String hint(Instant now) {
    return "this device's clock says " + dateOf(now) + "; if that is wrong, set its date and time";
  }

  /** Whether a connection failed over the dates in the server's certificate. */
  public static boolean mayHaveCaused(Throwable failure) {
    return Throwables.getCausalChain(failure).stream()
        .anyMatch(
            cause ->
                cause instanceof CertificateExpiredException
                    || cause instanceof CertificateNotYetValidException);
  }

  /** Why a connection failed: the clock if it may be that, else the failure's own message. */
  public static String orMessageOf(Throwable failure) {
    return mayHaveCaused(failure)
        ? "its certificate is not valid today: " + hint(Instant.now())
        : String.valueOf(failure.getMessage());
  }

  private static LocalDate dateOf(Instant time) {
    return time.atOffset(ZoneOffset.UTC).toLocalDate();
  }
}

package org.sayso.android.platform;

import android.util.Log;
import java.util.Arrays;
import java.util.Optional;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.engine.packs.NoSuchPackException;

/**
 * Logs failures, and picks the messages to show. Only Sayso's own messages are known to hold
 * nothing from a screen.
 */
public final class Failures {
  private static final String TAG = "Sayso";

  private Failures() {}

  public static void warn(String message) {
    Log.w(TAG, message);
  }

  /** Logs the kind of failure and where it arose, and never its message. */
  public static void log(Throwable failure) {
    warn(failure.getClass().getName() + " at " + Arrays.toString(failure.getStackTrace()));
  }

  /** A message that is fit to show, if the failure has one. */
  public static Optional<String> message(RuntimeException failure) {
    return failure instanceof BadInputException
            || failure instanceof ServiceException
            || failure instanceof NoSuchPackException
        ? Optional.ofNullable(failure.getMessage())
        : Optional.empty();
  }

  /** For the main thread, where an exception would end the process and with it the listening. */
  public static void runLogged(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException e) {
      log(e);
    }
  }
}

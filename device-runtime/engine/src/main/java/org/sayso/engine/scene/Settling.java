package org.sayso.engine.scene;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.sayso.engine.drive.Driver;

/** Waits for a screen to hold still, which it does when two reads in a row are alike. */
public final class Settling {
  private static final long PAUSE_MILLIS = 120;

  private Settling() {}

  /**
   * Looks at least once. False if the wait ran out.
   *
   * @param busy whether the latest look shows that more is to come, however still it is
   */
  public static boolean await(
      Driver driver, Duration limit, Supplier<Scene> look, BooleanSupplier busy) {
    if (!driver.isLive()) {
      Scene unused = look.get();
      return true;
    }
    long start = System.nanoTime();
    Scene before = afterAPause(look);
    do {
      Scene after = afterAPause(look);
      if (after.looksLike(before) && !busy.getAsBoolean()) {
        return true;
      }
      before = after;
    } while (System.nanoTime() - start < limit.toNanos());
    return false;
  }

  /** Gives the app time to draw first. */
  public static Scene afterAPause(Supplier<Scene> look) {
    try {
      Thread.sleep(PAUSE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return look.get();
  }
}

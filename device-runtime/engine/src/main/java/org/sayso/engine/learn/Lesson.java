package org.sayso.engine.learn;

import java.util.List;

/**
 * What a run of the learner came to.
 *
 * @param resumed it went on from an earlier run
 * @param steps the taps, scrolls, backs and relaunches of this run
 */
public record Lesson(
    String packageName,
    long versionCode,
    Ending ending,
    boolean resumed,
    int steps,
    Progress progress,
    List<Skipped> skipped) {
  /** Why it ended. After any but the first, the next run goes on from here. */
  public enum Ending {
    /** Nothing is left, and the app is marked fully learned. */
    FINISHED,
    /** Some controls could not be found again. */
    INCOMPLETE,
    STOPPED,
    OUT_OF_STEPS,
    /** The app didn't come back when it was relaunched. */
    LOST
  }

  /**
   * A control that was not pressed.
   *
   * @param label empty if it has none, or if only an earlier run saw it
   */
  public record Skipped(String label, SkipReason reason) {}
}

package org.sayso.engine.assist;

/**
 * What the system can do for the assistant. Each method returns whether it succeeded; where it
 * didn't, Sayso does it itself or says that it can't.
 */
public interface Platform {
  /** A system that offers nothing. */
  Platform NONE = new Platform() {};

  /** A button of the volume or of the player. */
  enum Key {
    LOUDER,
    QUIETER,
    MUTE,
    UNMUTE,
    PLAY,
    PAUSE,
    NEXT,
    PREVIOUS
  }

  /**
   * Hands the alert to the system's clock. One that isn't taken goes into Sayso's own schedule,
   * which is announced only while a session listens.
   */
  default boolean set(Alert alert) {
    return false;
  }

  /** Opens the system's own list of the alerts that it took, where the user can cancel them too. */
  default boolean show(Alert.Kind kind) {
    return false;
  }

  default boolean press(Key key) {
    return false;
  }

  /** From 0 to 100. */
  default boolean setVolume(int percent) {
    return false;
  }

  /** Looks for what the words name, such as "some jazz", and plays it. */
  default boolean play(String words) {
    return false;
  }
}

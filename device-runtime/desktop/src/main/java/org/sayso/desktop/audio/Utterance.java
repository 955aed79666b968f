package org.sayso.desktop.audio;

import java.nio.ShortBuffer;
import java.util.List;

/** The sound between two pauses, in mono. */
public final class Utterance {
  private final short[] samples;
  private final int rate;

  Utterance(List<short[]> frames, int rate) {
    var all = ShortBuffer.allocate(frames.stream().mapToInt(frame -> frame.length).sum());
    frames.forEach(all::put);
    this.samples = all.array();
    this.rate = rate;
  }

  public short[] samples() {
    return samples.clone();
  }

  /** Samples a second. */
  public int rate() {
    return rate;
  }
}

package org.sayso.engine.decide;

import org.sayso.engine.resolve.Resolution;

/** How sure a source is that its proposal is what the user meant. The surest comes first. */
public enum Confidence {
  /** The very label, phrase or command was said, or the user has said yes to it. */
  EXACT,
  /** A good guess. */
  LIKELY,
  /** Worth offering, and no more. */
  WEAK;

  public static Confidence of(Resolution found) {
    return found.verbatim() ? EXACT : LIKELY;
  }
}

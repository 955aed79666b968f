package org.sayso.engine.decide;

import org.sayso.engine.resolve.Resolution;

/** How sure a source is that its proposal is what the user meant. The surest comes first. */
public enum Confidence {
  /** The very label, phrase or command was said, or the user has said yes to it. */
  EXACT,
  /** It was picked out whole, but may have been misheard: a number, or a label by its sound. */
  POINTED,
  /** A good guess. */
  LIKELY,
  /** Worth offering, and no more. */
  WEAK;

  public static Confidence of(Resolution found) {
    return switch (found.basis()) {
      case LABEL -> EXACT;
      case POINTED -> POINTED;
      case PART_OF_LABEL, DESCRIPTION -> LIKELY;
      case OTHER_OWNER -> WEAK;
    };
  }
}

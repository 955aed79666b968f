package org.sayso.core.match;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Scores how surely two nodes are the same element, from 0 to 1. */
final class Likeness {
  /** Equal words count for more than an equal id, since ids get reused for other things. */
  private static final double WORDS = 0.9;

  private static final double TELLING_ID = 0.8;

  /** An id that every row or dialog has narrows things down, and no more. */
  private static final double SHARED_ID = 0.3;

  /** The same spot is all there is to go on for an icon without words or id. */
  private static final double SAME_SPOT = 0.62;

  /** How far, as a fraction of the screen, a node may shift and still be in the same spot. */
  private static final double SPOT_TOLERANCE = 0.04;

  /** Titles less alike than this are about different things. */
  private static final double RELATED_WORDS = 0.5;

  /** A place on the screen or a kind of view only sets apart nodes that are alike otherwise. */
  private static final double TIE_BREAK = 0.1;

  private Likeness() {}

  static double of(Profile old, Profile now) {
    boolean sameId = !old.id.isEmpty() && old.id.equals(now.id);
    boolean sameTellingId = sameId && old.idIsTelling && now.idIsTelling;
    double words = overlap(old.words, now.words);
    if (conflict(old, now, words, sameTellingId)) {
      return 0;
    }
    double id =
        sameTellingId
            ? TELLING_ID
            : sameId ? SHARED_ID : SHARED_ID * overlap(old.idWords, now.idWords);
    boolean idsDisagree = !sameId && !old.id.isEmpty() && !now.id.isEmpty();
    boolean anonymous =
        old.words.isEmpty() && now.words.isEmpty() && !idsDisagree && old.kind == now.kind;
    boolean sameRow = !old.rowWords.isEmpty() && old.rowWords.equals(now.rowWords);
    double spot =
        anonymous && (sameRow ? Math.abs(old.x - now.x) : distance(old, now)) < SPOT_TOLERANCE
            ? SAME_SPOT
            : 0;
    double evidence = 1 - (1 - WORDS * words) * (1 - id) * (1 - spot);
    double sameKind =
        old.kind != now.kind
            ? 0
            : old.node.view().className().equals(now.node.view().className()) ? 1 : 0.7;
    return evidence
        * (1 - TIE_BREAK * (1 - sameKind))
        * (1 - TIE_BREAK * Math.min(1, distance(old, now)));
  }

  private static boolean conflict(Profile old, Profile now, double words, boolean sameTellingId) {
    boolean bothHaveWords = !old.words.isEmpty() && !now.words.isEmpty();
    boolean bothInRows = !old.rowWords.isEmpty() && !now.rowWords.isEmpty();
    // A list may hold one row today and another tomorrow, under the same ids.
    boolean mayBeRenamed = sameTellingId && old.node.row() == null;
    return ((old.kind == Profile.Kind.CONTAINER) != (now.kind == Profile.Kind.CONTAINER)
            && !sameTellingId)
        || (words < 1 && !old.risks.containsAll(now.risks))
        || (bothHaveWords && words < RELATED_WORDS && !mayBeRenamed)
        || (bothInRows && overlap(old.rowWords, now.rowWords) < RELATED_WORDS);
  }

  /** Dice's coefficient over words. */
  private static double overlap(List<String> a, List<String> b) {
    if (a.isEmpty() || b.isEmpty()) {
      return 0;
    }
    Set<String> shared = new HashSet<>(a);
    Set<String> other = new HashSet<>(b);
    int sizes = shared.size() + other.size();
    shared.retainAll(other);
    return 2.0 * shared.size() / sizes;
  }

  private static double distance(Profile a, Profile b) {
    return Math.hypot(a.x - b.x, a.y - b.y)
        + (Math.abs(a.width - b.width) + Math.abs(a.height - b.height)) / 2;
  }
}

package org.sayso.core.match;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * How surely two nodes are the same element, from 0 to 1. Signs of sameness combine as a noisy-OR:
 * each removes its share of the remaining doubt. A few contradictions rule a pair out altogether.
 */
final class MatchScorer {
  // What each sign is worth alone. A pair needs 0.55, so a weak sign needs a second one.
  private static final double ONLY_SUCH_LABEL = 0.92;
  private static final double REPEATED_LABEL = 0.6;

  /** Less than a label, since ids get reused for other things. */
  private static final double UNIQUE_ID = 0.8;

  private static final double SHARED_ID = 0.3;
  private static final double ALL_BUT_NUMBERS = 0.7;
  private static final double SAME_PURPOSE = 0.58;

  /**
   * "Light theme" to "Light". Adding or dropping words is a rename more often than swapping them.
   */
  private static final double WORDS_ADDED = 0.75;

  private static final double WORDS_SWAPPED = 0.65;
  private static final double ID_WORDS = 0.6;
  private static final double ID_SPELLS_LABEL = 0.68;

  /** For an element whose own words don't tell which it is: an icon, a field, a value. */
  private static final double SAME_ROW = 0.8;

  private static final double SAME_LINE = 0.58;
  private static final double SAME_NEIGHBOUR = 0.35;
  private static final double SAME_SPOT = 0.45;

  /** A floating button keeps its very pixels while all around it shifts. */
  private static final double UNMOVED = 0.56;

  private static final double UNMOVED_TOLERANCE = 0.008;

  /** How far, as a fraction of the screen, a node may be from where it was expected. */
  static final double SPOT_TOLERANCE = 0.05;

  /** Labels that agree less than this are about different things. */
  private static final double RELATED_WORDS = 0.33;

  private static final double OTHER_KIND = 0.94;
  private static final double IDS_DISAGREE = 0.85;

  private final Landmarks landmarks;

  MatchScorer(Landmarks landmarks) {
    this.landmarks = landmarks;
  }

  double score(NodeFeatures old, NodeFeatures now) {
    boolean sameId = !old.id.isEmpty() && old.id.equals(now.id);
    boolean uniqueId = sameId && old.hasUniqueId() && now.hasUniqueId();
    double words = words(old, now);
    boolean sameRow =
        old.isDetailOfRow
            && now.isDetailOfRow
            && requireNonNull(old.rowTitle).key.equals(requireNonNull(now.rowTitle).key);
    boolean reworded =
        !old.names.isEmpty()
            && !now.names.isEmpty()
            && words < RELATED_WORDS
            && !isValue(old, now, sameRow);
    // A list may hold one row today and another tomorrow, under the same ids.
    boolean mayBeReworded = uniqueId && (old.node.row() == null || sameRow);
    if ((reworded && !mayBeReworded) || contradict(old, now, words, uniqueId)) {
      return 0;
    }
    double id = uniqueId ? UNIQUE_ID : sameId ? SHARED_ID : idWords(old, now);
    double doubt = (1 - words) * (1 - id);
    boolean sameKind = old.kind == now.kind;
    if (sameKind || words > 0 || id > 0) {
      boolean idsDisagree =
          id < RELATED_WORDS / 2 && words == 0 && !old.id.isEmpty() && !now.id.isEmpty();
      double context =
          sameRow
              ? SAME_ROW
              : landmarks.shareALine(old, now)
                  ? SAME_LINE
                  : landmarks.agree(old, now) ? SAME_NEIGHBOUR : 0;
      double spot =
          sameKind && old.place.distanceTo(now.place) < UNMOVED_TOLERANCE
              ? UNMOVED
              : landmarks.displacement(old, now) < SPOT_TOLERANCE ? SAME_SPOT : 0;
      // Being in the place of an element with another id is what a replacement does.
      doubt *=
          idsDisagree
              ? 1 - (1 - IDS_DISAGREE) * Math.signum(context + spot)
              : (1 - context) * (1 - spot);
    }
    return Math.min(reworded || isSuspect(old, now, words) ? UNIQUE_ID : 1, 1 - doubt)
        * (sameKind ? 1 : OTHER_KIND);
  }

  /** With another id, a partial label is weak evidence, as is moving into or out of a list. */
  private static boolean isSuspect(NodeFeatures old, NodeFeatures now, double words) {
    boolean otherId = !old.id.isEmpty() && !now.id.isEmpty() && !old.id.equals(now.id);
    return otherId && (words < ONLY_SUCH_LABEL || (old.rowTitle == null) != (now.rowTitle == null));
  }

  /** A field's text and a row's second line are values, which change without being renamed. */
  private boolean isValue(NodeFeatures old, NodeFeatures now, boolean sameRow) {
    boolean typed =
        old.kind == NodeFeatures.Kind.FIELD
            && old.node.view().hint().isEmpty()
            && landmarks.shareALine(old, now);
    return old.kind == now.kind && (typed || (old.kind == NodeFeatures.Kind.TEXT && sameRow));
  }

  private static boolean contradict(
      NodeFeatures old, NodeFeatures now, double words, boolean uniqueId) {
    boolean sameWords =
        old.names.stream().anyMatch(a -> now.names.stream().anyMatch(b -> a.key.equals(b.key)));
    boolean otherRisk =
        (old.names.isEmpty() || now.names.isEmpty())
            ? !old.risks.containsAll(now.risks)
            : !old.risks.equals(now.risks);
    boolean onlyOneIsAContainer =
        (old.kind == NodeFeatures.Kind.CONTAINER) != (now.kind == NodeFeatures.Kind.CONTAINER);
    // A text that occurs once is itself in any row, but "Call" in another's row calls another.
    boolean namesItself = sameWords && words > REPEATED_LABEL && old.kind == NodeFeatures.Kind.TEXT;
    return (otherRisk && !sameWords)
        || (onlyOneIsAContainer && !uniqueId)
        || (inOtherRows(old, now) && !namesItself);
  }

  private static boolean inOtherRows(NodeFeatures old, NodeFeatures now) {
    return (old.isDetailOfRow || now.isDetailOfRow)
        && old.rowTitle != null
        && now.rowTitle != null
        && compare(old.rowTitle, old.counts, now.rowTitle, now.counts) < REPEATED_LABEL;
  }

  private static double words(NodeFeatures old, NodeFeatures now) {
    double best = 0;
    for (ComparableLabel a : old.names) {
      for (ComparableLabel b : now.names) {
        best = Math.max(best, compare(a, old.counts, b, now.counts));
      }
      // "Language" may now read "English", and keep its name only in its id.
      if (old.kind == NodeFeatures.Kind.CONTROL
          && now.kind == NodeFeatures.Kind.CONTROL
          && now.hasUniqueId()
          && !now.id.equals(old.id)
          && !now.counts.hasLabel(a)
          && now.idSpells(a)) {
        best = Math.max(best, SAME_PURPOSE);
      }
    }
    return best;
  }

  private static double compare(
      ComparableLabel a, TermCounts before, ComparableLabel b, TermCounts after) {
    if (a.key.equals(b.key)) {
      return before.hasOneLabel(a) && after.hasOneLabel(b) ? ONLY_SUCH_LABEL : REPEATED_LABEL;
    }
    if (after.hasLabel(a) || before.hasLabel(b)) {
      // Both labels on one screen are two elements, however alike they read.
      return 0;
    }
    if (a.hasNumbers() && a.template.equals(b.template)) {
      return before.hasOneTemplate(a) && after.hasOneTemplate(b) ? ALL_BUT_NUMBERS : 0;
    }
    if (!a.purpose.isEmpty() && a.purpose.equals(b.purpose)) {
      return before.hasOnePurpose(a) && after.hasOnePurpose(b) ? SAME_PURPOSE : RELATED_WORDS;
    }
    double overlap = overlap(a.stems, before::labelsWith, b.stems, after::labelsWith);
    boolean within = overlap > 0 && (a.stems.containsAll(b.stems) || b.stems.containsAll(a.stems));
    return within ? WORDS_ADDED * Math.sqrt(overlap) : WORDS_SWAPPED * overlap;
  }

  /** An id's words against the other's id, or, for a node without words, against its label. */
  private static double idWords(NodeFeatures old, NodeFeatures now) {
    double shared =
        overlap(old.idLabel.stems, old.counts::idsWith, now.idLabel.stems, now.counts::idsWith);
    NodeFeatures unlabelled = old.names.isEmpty() ? old : now;
    NodeFeatures named = old.names.isEmpty() ? now : old;
    boolean spelledOut =
        unlabelled.names.isEmpty()
            && named.names.stream()
                .anyMatch(name -> named.counts.hasOneLabel(name) && unlabelled.idSpells(name));
    return spelledOut ? ID_SPELLS_LABEL : ID_WORDS * shared;
  }

  /** Dice's coefficient, in which a word weighs less the more nodes on its screen have it. */
  private static double overlap(
      Set<String> a, ToIntFunction<String> countA, Set<String> b, ToIntFunction<String> countB) {
    double shared = 0;
    double all = 0;
    for (String stem : a) {
      all += 1.0 / countA.applyAsInt(stem);
      shared +=
          b.contains(stem) ? 1.0 / countA.applyAsInt(stem) + 1.0 / countB.applyAsInt(stem) : 0;
    }
    for (String stem : b) {
      all += 1.0 / countB.applyAsInt(stem);
    }
    return shared == 0 ? 0 : shared / all;
  }
}

package org.sayso.core.match;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * How surely two nodes are the same element, from 0 to 1. Each sign of sameness takes away its
 * share of the remaining doubt, and a few contradictions rule a pair out whatever else agrees.
 */
final class Likeness {
  // What each sign is worth alone. A pair needs 0.55, so the weak ones must have company.
  private static final double ONLY_SUCH_LABEL = 0.92;
  private static final double REPEATED_LABEL = 0.6;

  /** Less than a label, since ids get reused for other things. */
  private static final double TELLING_ID = 0.8;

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

  private final Surroundings surroundings;

  Likeness(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  double of(Profile old, Profile now) {
    boolean sameId = !old.id.isEmpty() && old.id.equals(now.id);
    boolean tellingId = sameId && old.idIsTelling() && now.idIsTelling();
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
    boolean mayBeReworded = tellingId && (old.node.row() == null || sameRow);
    if ((reworded && !mayBeReworded) || contradict(old, now, words, tellingId)) {
      return 0;
    }
    double id = tellingId ? TELLING_ID : sameId ? SHARED_ID : idWords(old, now);
    double doubt = (1 - words) * (1 - id);
    boolean sameKind = old.kind == now.kind;
    if (sameKind || words > 0 || id > 0) {
      boolean idsDisagree =
          id < RELATED_WORDS / 2 && words == 0 && !old.id.isEmpty() && !now.id.isEmpty();
      double company =
          sameRow
              ? SAME_ROW
              : surroundings.shareALine(old, now)
                  ? SAME_LINE
                  : surroundings.agree(old, now) ? SAME_NEIGHBOUR : 0;
      double spot =
          sameKind && old.place.distanceTo(now.place) < UNMOVED_TOLERANCE
              ? UNMOVED
              : surroundings.displacement(old, now) < SPOT_TOLERANCE ? SAME_SPOT : 0;
      // Being in the place of an element with another id is what a replacement does.
      doubt *=
          idsDisagree
              ? 1 - (1 - IDS_DISAGREE) * Math.signum(company + spot)
              : (1 - company) * (1 - spot);
    }
    return Math.min(reworded || isSuspect(old, now, words) ? TELLING_ID : 1, 1 - doubt)
        * (sameKind ? 1 : OTHER_KIND);
  }

  /**
   * Under another id, part of a label is thin, and so is a whole one that left or joined a list.
   */
  private static boolean isSuspect(Profile old, Profile now, double words) {
    boolean otherId = !old.id.isEmpty() && !now.id.isEmpty() && !old.id.equals(now.id);
    return otherId && (words < ONLY_SUCH_LABEL || (old.rowTitle == null) != (now.rowTitle == null));
  }

  /** A field's text and a row's second line are values, which change without being renamed. */
  private boolean isValue(Profile old, Profile now, boolean sameRow) {
    boolean typed =
        old.kind == Profile.Kind.FIELD
            && old.node.view().hint().isEmpty()
            && surroundings.shareALine(old, now);
    return old.kind == now.kind && (typed || (old.kind == Profile.Kind.TEXT && sameRow));
  }

  private static boolean contradict(Profile old, Profile now, double words, boolean tellingId) {
    boolean sameWords =
        old.names.stream().anyMatch(a -> now.names.stream().anyMatch(b -> a.key.equals(b.key)));
    boolean otherRisk =
        (old.names.isEmpty() || now.names.isEmpty())
            ? !old.risks.containsAll(now.risks)
            : !old.risks.equals(now.risks);
    boolean onlyOneIsAContainer =
        (old.kind == Profile.Kind.CONTAINER) != (now.kind == Profile.Kind.CONTAINER);
    // A text that occurs once is itself in any row, but "Call" in another's row calls another.
    boolean namesItself = sameWords && words > REPEATED_LABEL && old.kind == Profile.Kind.TEXT;
    return (otherRisk && !sameWords)
        || (onlyOneIsAContainer && !tellingId)
        || (inOtherRows(old, now) && !namesItself);
  }

  private static boolean inOtherRows(Profile old, Profile now) {
    return (old.isDetailOfRow || now.isDetailOfRow)
        && old.rowTitle != null
        && now.rowTitle != null
        && compare(old.rowTitle, old.census, now.rowTitle, now.census) < REPEATED_LABEL;
  }

  private static double words(Profile old, Profile now) {
    double best = 0;
    for (Wording a : old.names) {
      for (Wording b : now.names) {
        best = Math.max(best, compare(a, old.census, b, now.census));
      }
      // "Language" may now read "English", and keep its name only in its id.
      if (old.kind == Profile.Kind.CONTROL
          && now.kind == Profile.Kind.CONTROL
          && now.idIsTelling()
          && !now.id.equals(old.id)
          && !now.census.hasLabel(a)
          && now.isIdFor(a)) {
        best = Math.max(best, SAME_PURPOSE);
      }
    }
    return best;
  }

  private static double compare(Wording a, Census before, Wording b, Census after) {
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
  private static double idWords(Profile old, Profile now) {
    double shared =
        overlap(old.idWording.stems, old.census::idsWith, now.idWording.stems, now.census::idsWith);
    Profile mute = old.names.isEmpty() ? old : now;
    Profile named = old.names.isEmpty() ? now : old;
    boolean spelledOut =
        mute.names.isEmpty()
            && named.names.stream()
                .anyMatch(name -> named.census.hasOneLabel(name) && mute.isIdFor(name));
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

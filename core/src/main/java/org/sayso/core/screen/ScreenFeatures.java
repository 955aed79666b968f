package org.sayso.core.screen;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.text.Digests;
import org.sayso.core.text.Folding;

/**
 * The ids, words and title by which {@link ScreenIdentity#likeness} compares screens. They are kept
 * as sets, so a list's length and the display's size play no part.
 */
final class ScreenFeatures {

  /** What scrolls differs from visit to visit, and says less than what stays put. */
  private static final double SCROLLING_WEIGHT = 0.35;

  /**
   * Keeps screens with different titles below {@link ScreenIdentity#SAME_SCREEN}, whatever else
   * agrees.
   */
  private static final double OTHER_TITLE = 0.6;

  /** The share of the remaining doubt that one title on both takes away. */
  private static final double SAME_TITLE = 0.3;

  /** A dialog may become a page in an update, but is never the page beneath it. */
  private static final double DIALOG_AND_PAGE = 0.6;

  /** Names and borrowed words survive a translation. */
  private static final double WORDS_LEFT_BY_TRANSLATION = 0.15;

  /** So many captions under the same ids, all in other words, are a translation. */
  private static final int CAPTIONS_OF_A_TRANSLATION = 3;

  private final Map<String, Double> ids = new HashMap<>();
  private final Map<String, Double> words = new HashMap<>();
  private final Set<String> captionIds = new HashSet<>();
  private final String title;
  private final boolean floats;

  ScreenFeatures(Page page) {
    floats = page.floats();
    title = String.join(" ", wordsOf(page.title()));
    page.nodes().forEach(this::add);
  }

  private void add(Node node) {
    View view = node.view();
    double weight = Page.staysPut(node) ? 1 : SCROLLING_WEIGHT;
    // The frame that Android and AppCompat put round every screen says nothing about this one.
    if (!view.resourceId().isEmpty()
        && !view.idName().endsWith("BarBackground")
        && (node.children().isEmpty() || node.is(Trait.CLICKABLE))) {
      ids.merge(view.idName(), weight, Math::max);
      if (view.hasLabel() && node.row() == null && !view.hasPlatformId()) {
        captionIds.add(view.idName());
      }
    }
    if (!view.isEditable()) {
      // Each label has one vote, or a paragraph would drown the buttons.
      List<String> own = wordsOf(view.ownLabel());
      own.forEach(word -> words.merge(word, weight / own.size(), Math::max));
    }
  }

  /** The digits of a digest are no number. */
  private static List<String> wordsOf(String label) {
    return Folding.words(Digests.isDigest(label) ? label : ScreenIdentity.maskNumbers(label));
  }

  /** The heading, folded, or empty if the screen has none. */
  String title() {
    return title;
  }

  /** Words alone decide when either screen has no ids, as after a move to Compose. */
  double likeness(ScreenFeatures other) {
    double byIds = dice(ids, other.ids);
    double byWords = dice(words, other.words);
    double likeness;
    if ((words.isEmpty() && other.words.isEmpty())
        || (byWords < WORDS_LEFT_BY_TRANSLATION
            && captionIds.size() >= CAPTIONS_OF_A_TRANSLATION
            && captionIds.equals(other.captionIds))) {
      likeness = byIds;
    } else {
      // With no id in common they were obfuscated or dropped, if it is the same screen at all.
      likeness = byTitle(byIds == 0 ? byWords : (byIds + byWords) / 2, other);
    }
    return floats == other.floats ? likeness : likeness * DIALOG_AND_PAGE;
  }

  private double byTitle(double likeness, ScreenFeatures other) {
    if (title.isEmpty() || other.title.isEmpty()) {
      return likeness;
    }
    return title.equals(other.title)
        ? likeness + SAME_TITLE * (1 - likeness)
        : likeness * OTHER_TITLE;
  }

  /** Dice's coefficient, with weights. */
  private static double dice(Map<String, Double> a, Map<String, Double> b) {
    double shared = 0;
    double all = 0;
    for (Map.Entry<String, Double> entry : a.entrySet()) {
      Double other = b.get(entry.getKey());
      shared += other == null ? 0 : entry.getValue() + other;
      all += entry.getValue();
    }
    for (double weight : b.values()) {
      all += weight;
    }
    return shared == 0 ? 0 : Math.min(1, shared / all);
  }
}

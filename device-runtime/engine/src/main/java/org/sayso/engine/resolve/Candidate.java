package org.sayso.engine.resolve;

import java.util.Comparator;
import org.sayso.engine.scene.UiElement;

/**
 * An element, and how well it fits a description, from 0 to 1.
 *
 * @param nameMatched every word of the description's name, if it has one, was found on the element
 * @param byLandmark it was scored by its position beside a landmark that was found by name
 */
record Candidate(UiElement element, double score, boolean nameMatched, boolean byLandmark) {
  static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparingDouble(candidate -> -candidate.score);

  Candidate(UiElement element, double score, boolean nameMatched) {
    this(element, score, nameMatched, false);
  }

  Candidate times(double factor) {
    return new Candidate(element, score * factor, nameMatched, byLandmark);
  }

  Candidate withElement(UiElement other) {
    return new Candidate(other, score, nameMatched, byLandmark);
  }
}

package org.sayso.engine.resolve;

import java.util.Comparator;
import org.sayso.engine.scene.UiElement;

/**
 * How well a thing fits a description, from 0 to 1.
 *
 * @param named every word of the description's name, if it has one, was found on the thing
 * @param placed it was weighed by its place beside a landmark that was found by name
 */
record Fit(UiElement thing, double score, boolean named, boolean placed) {
  static final Comparator<Fit> BEST_FIRST = Comparator.comparingDouble(fit -> -fit.score);

  Fit(UiElement thing, double score, boolean named) {
    this(thing, score, named, false);
  }

  Fit times(double factor) {
    return new Fit(thing, score * factor, named, placed);
  }

  Fit of(UiElement other) {
    return new Fit(other, score, named, placed);
  }
}

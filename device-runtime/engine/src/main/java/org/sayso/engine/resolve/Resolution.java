package org.sayso.engine.resolve;

import java.util.List;
import org.sayso.engine.scene.UiElement;

/**
 * What some words point to.
 *
 * @param candidates best first; empty if nothing fits
 * @param clear the first candidate is the only one that fits well
 * @param verbatim the words are the candidates' own label, so that this is no guess
 * @param unaccounted the words of a description that nothing about the first candidate explains
 */
public record Resolution(
    List<UiElement> candidates, boolean clear, boolean verbatim, List<String> unaccounted) {
  public static final Resolution NONE = new Resolution(List.of(), false, false, List.of());

  /** Clear if there is just one. */
  public static Resolution among(List<UiElement> candidates, boolean verbatim) {
    return new Resolution(candidates, candidates.size() == 1, verbatim, List.of());
  }

  public boolean isEmpty() {
    return candidates.isEmpty();
  }

  public UiElement best() {
    return candidates.get(0);
  }
}

package org.sayso.engine.resolve;

import java.util.List;
import org.sayso.engine.scene.UiElement;

/**
 * What some words point to.
 *
 * @param candidates best first; empty if nothing fits
 * @param clear the first candidate is the only one that fits well
 * @param unaccounted the words of a description that nothing about the first candidate explains
 * @param needsAVerb the words fit so loosely that, said alone, they might be talk in the room
 */
public record Resolution(
    List<UiElement> candidates,
    boolean clear,
    Basis basis,
    List<String> unaccounted,
    boolean needsAVerb) {
  /** What ties the words to the candidates. */
  public enum Basis {
    /** Their own label, or the user's own phrase for them. */
    LABEL,
    /** A whole name that may have been misheard: a number, or a label by its sound. */
    POINTED,
    /** Each word of the name is on the element, which may say more. */
    PART_OF_LABEL,
    /** Their kind, place, picture or meaning. */
    DESCRIPTION,
    /** The user's own phrase, but for another row or page than theirs. */
    OTHER_OWNER
  }

  public static final Resolution NONE =
      new Resolution(List.of(), false, Basis.DESCRIPTION, List.of());

  public Resolution(
      List<UiElement> candidates, boolean clear, Basis basis, List<String> unaccounted) {
    this(candidates, clear, basis, unaccounted, false);
  }

  /** Clear if there is just one. */
  public static Resolution among(List<UiElement> candidates, boolean verbatim) {
    return among(candidates, verbatim ? Basis.LABEL : Basis.POINTED);
  }

  public static Resolution among(List<UiElement> candidates, Basis basis) {
    return new Resolution(candidates, candidates.size() == 1, basis, List.of());
  }

  public boolean verbatim() {
    return basis == Basis.LABEL;
  }

  public boolean isEmpty() {
    return candidates.isEmpty();
  }

  public UiElement best() {
    return candidates.get(0);
  }
}

package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Term;

/**
 * An element as someone described it: "the second star icon below Reviews".
 *
 * @param name the words that say nothing of kind, order or position, with numbers as digits
 * @param fullName the same with the words of kind, order and looks left in, as in "Add photo"
 * @param landmark the element that {@code relation} refers to: "Reviews"
 * @param words those that each part was said in
 */
record Description(
    List<String> name,
    List<String> fullName,
    Term.@Nullable Kind kind,
    Count count,
    Set<Term.Side> sides,
    Term.@Nullable Relation relation,
    @Nullable Description landmark,
    Map<Part, List<String>> words) {

  enum Part {
    KIND,
    /** A colour or shape. */
    LOOKS,
    COUNT,
    SIDES
  }

  /**
   * Ordinals, each from 1 or from -1 at the end, and 0 if it was not given.
   *
   * @param place among similar elements; within the row or column, if there is one
   * @param from the sides from which to count
   */
  record Count(int place, int row, int column, Set<Term.Side> from) {
    static final Count NONE = new Count(0, 0, 0, Set.of());

    boolean isGiven() {
      return place != 0 || row != 0 || column != 0;
    }
  }

  static Description ofName(List<String> name) {
    return new Description(name, name, null, Count.NONE, Set.of(), null, null, Map.of());
  }

  /** Those of the labels that it would be the whole of. */
  Set<String> keys() {
    return Stream.of(name, fullName)
        .filter(words -> !words.isEmpty())
        .map(Sounds::key)
        .collect(toSet());
  }

  List<String> wordsOf(Part part) {
    return words.getOrDefault(part, List.of());
  }

  /** Its own words, without its landmark's. */
  List<String> allWords() {
    return Stream.concat(name.stream(), words.values().stream().flatMap(List::stream))
        .collect(toList());
  }

  boolean isEmpty() {
    return name.isEmpty() && kind == null && !isLocated();
  }

  /** Whether it says where the element is. */
  boolean isLocated() {
    return count.isGiven() || !sides.isEmpty() || landmark != null;
  }

  /** A kind and a position make a command even without a verb: "the button below Share". */
  boolean impliesACommand() {
    return kind != null && !kind.isVague() && (landmark != null || name.isEmpty());
  }

  /**
   * Whether it is enough without a verb. "Right", "one" and "last" are common in talk; "top right"
   * and "the last switch" are not.
   */
  boolean standsAlone() {
    return !name.isEmpty()
        || sides.size() > 1
        || (kind != null && (landmark != null || (!kind.isVague() && isLocated())));
  }
}

package org.sayso.engine.resolve;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.language.Term;

/**
 * An element as someone described it: "the second star icon below Reviews".
 *
 * @param name the words that say nothing of kind, order or position, with numbers as digits
 * @param fullName the same with the words of kind, order and looks left in, as in "Add photo"
 * @param place its ordinal among similar elements, from 1 or from -1 at the end; 0 if not given
 * @param row like {@code place}, for the line that it is on
 * @param countFrom the sides from which {@code place} counts
 * @param landmark the element that {@code relation} refers to: "Reviews"
 */
record Description(
    List<String> name,
    List<String> fullName,
    Term.@Nullable Kind kind,
    int place,
    int row,
    Set<Term.Side> sides,
    Set<Term.Side> countFrom,
    Term.@Nullable Relation relation,
    @Nullable Description landmark) {

  static Description ofName(List<String> name) {
    return new Description(name, name, null, 0, 0, Set.of(), Set.of(), null, null);
  }

  boolean isEmpty() {
    return name.isEmpty() && kind == null && !isLocated();
  }

  /** Whether it says where the element is. */
  boolean isLocated() {
    return place != 0 || row != 0 || !sides.isEmpty() || landmark != null;
  }

  /** A kind and a position make a command even without a verb: "the button below Share". */
  boolean impliesACommand() {
    return kind != null && (landmark != null || (kind != Term.Kind.ITEM && name.isEmpty()));
  }

  /**
   * Whether it is enough without a verb. "Right", "one" and "last" are common in talk; "top right"
   * and "the last switch" are not.
   */
  boolean standsAlone() {
    return !name.isEmpty()
        || sides.size() > 1
        || (kind != null && kind != Term.Kind.ITEM && isLocated());
  }
}

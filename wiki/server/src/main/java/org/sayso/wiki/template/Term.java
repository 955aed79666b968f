package org.sayso.wiki.template;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of an action that has a value. */
sealed interface Term {
  record Literal(@Nullable Object value) implements Term {}

  /** {@code $name}, {@code $} or the dot. */
  record Variable(String name) implements Term {}

  record Field(Term of, String name) implements Term {}

  record Call(String function, List<Term> arguments) implements Term {}

  /** What could not be parsed; evaluating it fails. */
  record Broken(String reason) implements Term {}
}

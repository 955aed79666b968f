package org.sayso.wiki.template;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of an action that has a value. */
sealed interface Expression {
  record Literal(@Nullable Object value) implements Expression {}

  /** {@code $name}, {@code $} or the dot. */
  record Variable(String name) implements Expression {}

  record Field(Expression of, String name) implements Expression {}

  record Call(String function, List<Expression> arguments) implements Expression {}

  /** What could not be parsed; evaluating it fails. */
  record Broken(String reason) implements Expression {}
}

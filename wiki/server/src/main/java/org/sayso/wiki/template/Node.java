package org.sayso.wiki.template;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of a parsed template. */
sealed interface Node {
  record Text(String text) implements Node {}

  /** Prints its value, unless it gives it to variables. */
  record Action(List<String> variables, boolean declares, Expression value) implements Node {}

  /** {@code if}, {@code with} or {@code range}. */
  record Block(String keyword, Action head, List<Node> body, List<Node> otherwise)
      implements Node {}

  /** {@code break} or {@code continue}. */
  record Jump(boolean leavesLoop) implements Node {}

  /** A part of an action that has a value. It may throw {@link TemplateException}. */
  interface Expression {
    @Nullable Object valueIn(Template template);
  }
}

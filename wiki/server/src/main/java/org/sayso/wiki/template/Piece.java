package org.sayso.wiki.template;

import java.util.List;

/** A part of a template. */
sealed interface Piece {
  record Text(String text) implements Piece {}

  /** Prints its value, unless it gives it to variables. */
  record Action(List<String> variables, boolean declares, Term value) implements Piece {}

  /** {@code if}, {@code with} or {@code range}. */
  record Block(String keyword, Action head, List<Piece> body, List<Piece> otherwise)
      implements Piece {}

  /** {@code break} or {@code continue}. */
  record Jump(boolean leavesLoop) implements Piece {}
}

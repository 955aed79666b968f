package org.sayso.engine.assist;

import java.util.Optional;
import java.util.function.Function;

/**
 * A response and, if it is a question, what an answer leads to.
 *
 * @param onAnswer gives nothing if the words are no answer
 * @param takesAnyWords whether even words that sound like another request answer it
 */
record Turn(Response response, Function<String, Optional<Turn>> onAnswer, boolean takesAnyWords) {
  Turn(Response response) {
    this(response, answer -> Optional.empty(), false);
  }
}

package org.sayso.engine.store;

import java.util.List;
import org.sayso.core.screen.Node;

/**
 * A row of {@code generated_commands}: something that can be said to an element.
 *
 * @param phrases the main one first; never empty
 */
public record GeneratedCommand(Node target, Type type, List<String> phrases) {
  /** VoiceOS's action types. The names are stored. */
  public enum Type {
    CLICK,
    LONG_CLICK,
    FOCUS,
    SET_TEXT,
    SCROLL
  }
}

package org.sayso.engine;

import java.util.List;
import org.sayso.core.screen.Node;

/** What came of a command. */
public sealed interface Outcome {
  record Done(Node target) implements Outcome {}

  record Confirm(Node target) implements Outcome {}

  record Ambiguous(List<Node> candidates) implements Outcome {}

  record NoMatch(String reason) implements Outcome {}
}

package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Folding;
import org.sayso.engine.store.GeneratedCommand;

/** Finds the elements whose label is what was said. */
public final class Labels {
  private static final List<String> VERBS =
      AvaFile.builtIn("screen-control").intents().get(0).phrases();

  private Labels() {}

  /** The node that takes a tap on {@code node}: itself or its nearest clickable ancestor. */
  public static @Nullable Node tapTarget(Node node) {
    Node target = node.closest(above -> above.is(Trait.CLICKABLE) || above.view().isEditable());
    boolean usable =
        target != null
            && !target.is(Trait.DISABLED)
            && !target.is(Trait.HIDDEN)
            && !node.bounds().isEmpty();
    return usable ? target : null;
  }

  /** The words whole come first, since a label may itself begin with a verb. */
  public static List<Node> find(Screen screen, String words) {
    String said = Folding.fold(words);
    List<Node> found = withLabel(screen, said);
    for (String verb : VERBS) {
      if (found.isEmpty() && said.startsWith(verb + " ")) {
        found = withLabel(screen, said.substring(verb.length() + 1));
      }
    }
    return found;
  }

  private static List<Node> withLabel(Screen screen, String folded) {
    Set<Node> targets = new LinkedHashSet<>();
    for (Node node : screen.nodes()) {
      Node target = tapTarget(node);
      if (target != null
          && !folded.isEmpty()
          && Folding.fold(node.view().ownLabel()).equals(folded)) {
        targets.add(target);
      }
    }
    return List.copyOf(targets);
  }

  public static List<GeneratedCommand> commands(Screen screen) {
    List<GeneratedCommand> commands = new ArrayList<>();
    for (Node node : screen.nodes()) {
      String name = Folding.fold(node.title());
      if (tapTarget(node) == node && !name.isEmpty()) {
        commands.add(
            new GeneratedCommand(
                node,
                GeneratedCommand.Type.CLICK,
                VERBS.stream().map(verb -> verb + " " + name).collect(toList())));
      }
    }
    return commands;
  }
}

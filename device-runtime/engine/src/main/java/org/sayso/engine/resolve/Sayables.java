package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Phrasing;
import org.sayso.engine.language.Slot;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Scrollables;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.store.GeneratedCommand;

/** The commands that a screen offers, as they are listed and stored. */
public final class Sayables {
  private Sayables() {}

  public static List<GeneratedCommand> commands(Scene scene) {
    Grammar grammar = scene.language().grammar();
    Phrasing tap = grammar.usual(Command.TAP);
    List<GeneratedCommand> commands = new ArrayList<>();
    for (UiElement thing : scene.things()) {
      Node node = thing.node();
      String name =
          thing.isControl() && thing.isUsable() ? thing.title().toLowerCase(Locale.ROOT) : "";
      if (name.isEmpty()) {
        continue;
      }
      if (thing.shape() == Shape.FIELD) {
        commands.add(
            command(node, GeneratedCommand.Type.FOCUS, name, grammar.usual(Command.FOCUS), tap));
        commands.add(
            new GeneratedCommand(
                node,
                GeneratedCommand.Type.SET_TEXT,
                List.of(
                    grammar
                        .usual(Command.TYPE_INTO)
                        .fill(Slot.TARGET, name)
                        .replace("{text}", "…"))));
      } else if (thing.shape().isToggle()) {
        commands.add(
            command(
                node,
                GeneratedCommand.Type.CLICK,
                name,
                tap,
                grammar.usual(Command.TURN_ON),
                grammar.usual(Command.TURN_OFF)));
      } else {
        commands.add(
            new GeneratedCommand(
                node, GeneratedCommand.Type.CLICK, List.of(tap.fill(Slot.TARGET, name), name)));
        if (node.is(Trait.LONG_CLICKABLE)) {
          commands.add(
              command(
                  node, GeneratedCommand.Type.LONG_CLICK, name, grammar.usual(Command.LONG_PRESS)));
        }
      }
    }
    for (Node node : scene.screen().nodes()) {
      if (node.is(Trait.SCROLLABLE) && !scene.areaOf(node).isEmpty()) {
        Phrasing scroll = grammar.usual(Command.SCROLL);
        List<Direction> ways =
            Scrollables.mayGo(node, Direction.DOWN)
                ? List.of(Direction.DOWN, Direction.UP)
                : List.of(Direction.RIGHT, Direction.LEFT);
        commands.add(
            new GeneratedCommand(
                node,
                GeneratedCommand.Type.SCROLL,
                ways.stream()
                    .map(way -> scroll.fill(Slot.DIRECTION, grammar.name(way)))
                    .collect(toList())));
      }
    }
    return commands;
  }

  private static GeneratedCommand command(
      Node node, GeneratedCommand.Type type, String name, Phrasing... phrasings) {
    return new GeneratedCommand(
        node,
        type,
        Stream.of(phrasings).map(phrasing -> phrasing.fill(Slot.TARGET, name)).collect(toList()));
  }
}

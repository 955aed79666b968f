package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Phrasing;
import org.sayso.engine.language.Slot;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.store.GeneratedCommand;

/** The commands that a screen offers, as they are listed and stored. */
public final class ScreenCommands {
  private ScreenCommands() {}

  public static List<GeneratedCommand> commands(Scene scene) {
    Grammar grammar = scene.language().grammar();

    List<GeneratedCommand> commands = new ArrayList<>();
    for (UiElement element : scene.elements()) {
      Node node = element.node();
      String name =
          element.isControl() && element.isUsable() ? element.title().toLowerCase(Locale.ROOT) : "";
      if (name.isEmpty()) {
        continue;
      }
      Function<Command, String> say = command -> grammar.usual(command).fill(Slot.TARGET, name);
      String tap = say.apply(Command.TAP);
      if (element.shape() == Shape.FIELD) {
        commands.add(command(node, GeneratedCommand.Type.FOCUS, say.apply(Command.FOCUS), tap));
        commands.add(
            command(
                node,
                GeneratedCommand.Type.SET_TEXT,
                say.apply(Command.TYPE_INTO).replace("{text}", "…")));
      } else if (element.shape().isToggle()) {
        commands.add(
            command(
                node,
                GeneratedCommand.Type.CLICK,
                tap,
                say.apply(Command.TURN_ON),
                say.apply(Command.TURN_OFF)));
      } else {
        commands.add(command(node, GeneratedCommand.Type.CLICK, tap, name));
        if (node.is(Trait.LONG_CLICKABLE)) {
          commands.add(
              command(node, GeneratedCommand.Type.LONG_CLICK, say.apply(Command.LONG_PRESS)));
        }
      }
    }
    for (Node node : scene.screen().nodes()) {
      if (node.is(Trait.SCROLLABLE) && !scene.areaOf(node).isEmpty()) {
        Phrasing scroll = grammar.usual(Command.SCROLL);
        List<Direction> ways =
            node.canScroll(true)
                ? List.of(Direction.DOWN, Direction.UP)
                : List.of(Direction.RIGHT, Direction.LEFT);
        Stream<String> phrases =
            ways.stream().map(way -> scroll.fill(Slot.DIRECTION, grammar.name(way)));
        commands.add(
            new GeneratedCommand(node, GeneratedCommand.Type.SCROLL, phrases.collect(toList())));
      }
    }
    return commands;
  }

  private static GeneratedCommand command(
      Node node, GeneratedCommand.Type type, String... phrases) {
    return new GeneratedCommand(node, type, List.of(phrases));
  }
}

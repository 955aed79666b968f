package org.sayso.cli.device;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Elements;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.Device;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso teach}. */
@Command(description = "Bind a phrase of your own to an element.")
public final class TeachCommand extends SaysoCommand {
  @Parameters(paramLabel = "PHRASE", arity = "1..*", description = "What you will say.")
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--node",
      paramLabel = "N",
      description = "The element, by the number that scrape shows.")
  private @Nullable Integer position;

  @Option(names = "--label", paramLabel = "TEXT", description = "The element, by its label.")
  private @Nullable String label;

  @Mixin private final ScreenOptions source = new ScreenOptions();

  @Override
  protected Result run(Context context) {
    if ((position == null) == (label == null)) {
      throw new BadInputException("name the element with either --node N or --label TEXT");
    }
    Screen screen = source.read(context);
    try (Device device = context.openDevice()) {
      Scene scene = device.scene(screen);
      List<Node> found =
          label != null
              ? labelled(scene, label)
              : List.of(nodeAt(screen, requireNonNull(position)));
      if (found.size() != 1) {
        return Outcomes.result(
            found.isEmpty()
                ? new Outcome.NoMatch("Nothing on this screen has that label.")
                : new Outcome.Ambiguous(
                    "Several elements have that label. Name one with --node.",
                    found.stream().map(node -> new Outcome.Element(screen, node)).toList()));
      }
      String phrase = String.join(" ", words);
      device.phrases().teach(phrase, scene, found.get(0));
      device.scrape(screen);
      return Result.done('"' + phrase + "\" now means " + Elements.text(screen, found.get(0)) + ".")
          .with("target", Elements.json(screen, found.get(0)));
    }
  }

  private static List<Node> labelled(Scene scene, String label) {
    Resolution controls = Resolver.forTapping(scene).byLabel(Words.of(label));
    Resolution found =
        controls.isEmpty() ? Resolver.forLooking(scene).byLabel(Words.of(label)) : controls;
    return found.candidates().stream().map(UiElement::node).toList();
  }

  private static Node nodeAt(Screen screen, int position) {
    if (position < 0 || position >= screen.nodes().size()) {
      throw new BadInputException(
          "there is no node " + position + "; this screen has 0 to " + (screen.nodes().size() - 1));
    }
    return screen.nodes().get(position);
  }
}

package org.sayso.cli.device;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Batch;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Elements;
import org.sayso.cli.shell.Output;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.read.StateWriter;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.Device;
import org.sayso.engine.resolve.ScreenCommands;
import org.sayso.engine.store.GeneratedCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code sayso scrape}. */
@Command(description = "Store a screen and list what can be said on it.")
public final class ScrapeCommand extends SaysoCommand {
  @Mixin private final ScreenOptions source = new ScreenOptions();

  @Option(names = "--batch", description = Batch.HELP)
  private boolean batch;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description =
          "Also save the screen, for --screen, diff or upload. What was typed into fields is left out.")
  private @Nullable Path file;

  @Override
  protected Result run(Context context) {
    try (Device device = context.openDevice()) {
      if (batch) {
        if (file != null) {
          context.terminal().warn("--save is ignored with --batch");
        }
        return Batch.run(
            context.terminal(), line -> scrape(device, source.with(line).read(context)));
      }
      Screen screen = source.read(context);
      if (file != null) {
        Output.write(file, StateWriter.write(screen));
      }
      return scrape(device, screen);
    }
  }

  private static Result scrape(Device device, Screen screen) {
    Map<Node, List<String>> phrases = new HashMap<>();
    device.scrape(screen);
    for (GeneratedCommand command : ScreenCommands.commands(device.scene(screen))) {
      phrases
          .computeIfAbsent(command.target(), unused -> new ArrayList<>())
          .add(command.phrases().get(0));
    }
    List<Double> stability = device.stability(screen);
    var elements = new JsonArray();
    var text = new StringJoiner("\n");
    text.add(
        "%s version %d: %s"
            .formatted(
                screen.packageName(),
                screen.versionCode(),
                Counts.of(screen.nodes().size(), "element")));
    text.add(
        phrases.isEmpty() ? "None of them has a name that can be said." : "node  stability  say");
    for (Node node : screen.nodes()) {
      List<String> said = phrases.getOrDefault(node, List.of());
      double score = stability.get(node.position());
      JsonObject element = Elements.object(screen, node);
      element.addProperty("stability", score);
      element.add("commands", JsonRecords.toArray(said));
      elements.add(element);
      if (!said.isEmpty()) {
        text.add(
            String.format(
                Locale.ROOT, "%4d  %9.2f  %s", node.position(), score, String.join(", ", said)));
      }
    }
    return Result.done(text.toString())
        .with("package", screen.packageName())
        .with("elements", elements);
  }
}

package org.sayso.cli.device;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Elements;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.Outcome;

/** Words an outcome. */
final class Outcomes {
  private Outcomes() {}

  static Result result(Screen screen, Outcome outcome) {
    if (outcome instanceof Outcome.Done done) {
      return Result.done(
          json("done", screen, done.target(), List.of()),
          "Tapped " + Elements.text(screen, done.target()) + ".");
    }
    if (outcome instanceof Outcome.Confirm confirm) {
      return new Result(
          Exit.NOTHING_DONE,
          json("confirm", screen, confirm.target(), List.of()),
          "Tap " + Elements.text(screen, confirm.target()) + "?");
    }
    if (outcome instanceof Outcome.Ambiguous ambiguous) {
      return new Result(
          Exit.NOTHING_DONE,
          json("ambiguous", screen, null, ambiguous.candidates()),
          "Which one?"
              + ambiguous.candidates().stream()
                  .map(node -> "\n  " + Elements.text(screen, node))
                  .collect(joining()));
    }
    return new Result(
        Exit.NOTHING_DONE,
        json("no_match", screen, null, List.of()),
        ((Outcome.NoMatch) outcome).reason());
  }

  private static JsonObject json(
      String outcome, Screen screen, @Nullable Node target, List<Node> choices) {
    var candidates = new JsonArray();
    choices.forEach(node -> candidates.add(Elements.json(screen, node)));
    var step = new JsonObject();
    step.addProperty("action", target == null ? null : "CLICK");
    step.add("target", Elements.json(screen, target));
    var steps = new JsonArray();
    if (target != null) {
      steps.add(step);
    }
    var json = new JsonObject();
    json.addProperty("outcome", outcome);
    step.asMap().forEach(json::add);
    json.add("candidates", candidates);
    json.add("steps", steps);
    return json;
  }
}

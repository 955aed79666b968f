package org.sayso.cli.device;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Elements;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.core.route.Control;
import org.sayso.core.route.OutlineReader;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.assist.Response;
import org.sayso.engine.drive.Action;
import org.sayso.engine.outcome.Outcome;

/** Words an outcome, for a script and for a person. */
final class Outcomes {
  private Outcomes() {}

  static Result result(Outcome outcome) {
    if (outcome instanceof Outcome.Acted acted) {
      return new Result(
          Exit.DONE, json("done", outcome, acted.steps()), outcome.message() + way(acted.steps()));
    }
    if (outcome instanceof Outcome.Assisted assisted) {
      return assisted(assisted);
    }
    if (outcome instanceof Outcome.Told told) {
      return told(told);
    }
    if (outcome instanceof Outcome.Confirm confirm) {
      List<Outcome.Step> steps = new ArrayList<>(confirm.taken());
      steps.add(confirm.step());
      return new Result(
          Exit.NOTHING_DONE,
          json("confirm", outcome, steps, confirm.then()),
          outcome.message() + (confirm.then().isEmpty() ? reference(steps) : ""));
    }
    if (outcome instanceof Outcome.Stopped stopped) {
      return new Result(
          Exit.NOTHING_DONE, json("no_match", outcome, stopped.steps()), outcome.message());
    }
    if (outcome instanceof Outcome.Ambiguous ambiguous) {
      JsonObject json = json("ambiguous", outcome, List.of());
      JsonArray candidates = json.getAsJsonArray("candidates");
      var text = new StringBuilder(outcome.message());
      for (Outcome.Element candidate : ambiguous.candidates()) {
        candidates.add(element(candidate));
        text.append("\n%4d  %s".formatted(candidates.size(), text(candidate)));
      }
      return new Result(Exit.NOTHING_DONE, json, text.toString());
    }
    return new Result(Exit.NOTHING_DONE, json("no_match", outcome, List.of()), outcome.message());
  }

  private static Result assisted(Outcome.Assisted outcome) {
    Response response = outcome.response();
    Exit exit =
        switch (response.status()) {
          case DONE, ANNOUNCED -> Exit.DONE;
          case ASKED, DECLINED -> Exit.NOTHING_DONE;
          case BROKEN -> Exit.BAD_INPUT;
          case FAILED -> Exit.SERVICE_FAILED;
        };
    JsonObject json = json(exit == Exit.DONE ? "done" : "no_match", outcome, List.of());
    String from =
        response.sources().isEmpty() ? "" : "\nFrom: " + response.sources().get(0).title();
    return new Result(exit, json, outcome.message() + from)
        .with("intent", response.intent())
        .with("status", response.status())
        .with("sources", response.sources());
  }

  /** After several taps, the last one's element alone would mislead. */
  private static String way(List<Outcome.Step> steps) {
    List<String> names = new ArrayList<>();
    for (Outcome.Step step : steps) {
      if (step.action() instanceof Action.Tap tap) {
        names.add('"' + nameOf(tap.node(), step.screen()) + '"');
      } else if (step.action() instanceof Action.Key key) {
        names.add(key.name());
      }
    }
    return names.size() > 1 ? "\nSteps: " + String.join(", ", names) : reference(steps);
  }

  /** A switch without words of its own goes by its row's, and an icon by its id. */
  private static String nameOf(Node node, Screen screen) {
    return node.title().isEmpty()
        ? new OutlineReader(screen).controlAt(node).map(Control::name).orElse("")
        : node.title();
  }

  private static Result told(Outcome.Told told) {
    JsonObject json = json("done", told, List.of());
    boolean wouldHaveTouched = told.subject() != null;
    json.addProperty("action", wouldHaveTouched ? null : told.command().name());
    json.add("target", element(told.subject()));
    var overlay = new JsonArray();
    var text = new StringBuilder(told.message());
    for (Outcome.Tag tag : told.tags()) {
      Outcome.Element element = tag.element();
      var mark = new JsonObject();
      mark.addProperty("text", tag.text());
      mark.add("bounds", Elements.json(tag.area()));
      mark.add("target", element(element));
      overlay.add(mark);
      if (element != null) {
        json.getAsJsonArray("candidates").add(element(element));
      }
      Object shown = element == null ? Elements.json(tag.area()) : text(element);
      text.append("\n%4s  %s".formatted(tag.text(), shown));
    }
    json.add("overlay", overlay);
    return new Result(Exit.DONE, json, text.toString());
  }

  private static JsonElement element(Outcome.@Nullable Element element) {
    return element == null ? JsonNull.INSTANCE : Elements.json(element.screen(), element.node());
  }

  private static String text(Outcome.Element element) {
    return Elements.text(element.screen(), element.node());
  }

  private static String reference(List<Outcome.Step> steps) {
    Outcome.Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
    Node target = last == null ? null : last.target();
    return last == null || target == null ? "" : " " + Elements.reference(last.screen(), target);
  }

  private static JsonObject json(String name, Outcome outcome, List<Outcome.Step> taken) {
    return json(name, outcome, taken, List.of());
  }

  /** The last step's fields stand at the top level too. */
  private static JsonObject json(
      String name, Outcome outcome, List<Outcome.Step> taken, List<String> ahead) {
    var steps = new JsonArray();
    taken.forEach(step -> steps.add(Steps.json(step)));
    ahead.forEach(label -> steps.add(Steps.ahead(label)));
    var json = new JsonObject();
    json.addProperty("outcome", name);
    json.add("action", JsonNull.INSTANCE);
    json.add("target", JsonNull.INSTANCE);
    if (!steps.isEmpty()) {
      steps.get(steps.size() - 1).getAsJsonObject().asMap().forEach(json::add);
    }
    json.add("candidates", new JsonArray());
    json.add("steps", steps);
    json.addProperty("message", outcome.message());
    return json;
  }
}

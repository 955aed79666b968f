package org.sayso.cli.device;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import org.sayso.cli.shell.Result;
import org.sayso.engine.decide.Decision;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.listen.Listener;

/** What {@code say --explain} adds to a result: each decision's proposals, choice and check. */
final class Explanation {
  private Explanation() {}

  /** With {@code secret}, the words that were said are left out, as they may be a password. */
  static Result addTo(Result result, List<Decision> decisions, boolean secret) {
    var json = new JsonArray();
    var text = new StringBuilder();
    for (Decision decision : decisions) {
      String words = secret ? Listener.MASK : decision.words().source().trim();
      Proposal choice = decision.choice();
      var proposals = new JsonArray();
      text.append("Heard: ").append(words).append('\n');
      for (Proposal proposal : decision.proposals()) {
        List<String> unaccounted = secret ? List.of() : proposal.unaccounted();
        proposals.add(json(proposal, unaccounted));
        text.append(line(proposal, unaccounted));
      }
      text.append("Chosen: ")
          .append(choice == null ? "nothing was proposed" : name(choice.source()))
          .append("\nCheck: ")
          .append(decision.verdict().reason())
          .append("\n\n");

      var entry = new JsonObject();
      entry.addProperty("words", words);
      entry.add("proposals", proposals);
      entry.addProperty("choice", choice == null ? null : decision.proposals().indexOf(choice));
      entry.addProperty("check", name(decision.verdict()));
      json.add(entry);
    }
    result.json().add("decisions", json);
    return new Result(result.exit(), result.json(), text + result.text());
  }

  private static JsonObject json(Proposal proposal, List<String> unaccounted) {
    var json = new JsonObject();
    json.addProperty("source", name(proposal.source()));
    json.addProperty("plan", proposal.plan().summary());
    json.addProperty("confidence", name(proposal.confidence()));
    json.add("unaccounted", new Gson().toJsonTree(unaccounted));
    return json;
  }

  private static String line(Proposal proposal, List<String> unaccounted) {
    return "  %-17s %-6s  %s%s\n"
        .formatted(
            name(proposal.source()),
            name(proposal.confidence()),
            proposal.plan().summary(),
            unaccounted.isEmpty() ? "" : " (no use for: " + String.join(" ", unaccounted) + ")");
  }

  private static String name(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}

package org.sayso.cli.device;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Result;
import org.sayso.engine.decide.Decision;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.listen.Listener;

/** What {@code say --explain} adds to a result: each decision's proposals, choice and check. */
final class Explanation {
  record Proposed(String source, String plan, String confidence, List<String> unaccounted) {}

  /** {@code choice} is a position among the proposals. */
  record Decided(String words, List<Proposed> proposals, @Nullable Integer choice, String check) {}

  private Explanation() {}

  /** With {@code secret}, the words that were said are left out, as they may be a password. */
  static Result addTo(Result result, List<Decision> decisions, boolean secret) {
    List<Decided> decided = new ArrayList<>();
    var text = new StringBuilder();
    for (Decision decision : decisions) {
      String words = secret ? Listener.MASK : decision.words().source().trim();
      Proposal choice = decision.choice();
      List<Proposed> proposals = new ArrayList<>();
      text.append("Heard: ").append(words).append('\n');
      for (Proposal proposal : decision.proposals()) {
        var proposed =
            new Proposed(
                name(proposal.source()),
                proposal.plan().summary(),
                name(proposal.confidence()),
                secret ? List.of() : proposal.unaccounted());
        proposals.add(proposed);
        text.append(line(proposed));
      }
      text.append("Chosen: ")
          .append(choice == null ? "nothing was proposed" : name(choice.source()))
          .append("\nCheck: ")
          .append(decision.verdict().reason())
          .append("\n\n");

      Integer chosen = choice == null ? null : decision.proposals().indexOf(choice);
      decided.add(new Decided(words, proposals, chosen, name(decision.verdict())));
    }
    return result.with("decisions", decided).withText(text + result.text());
  }

  private static String line(Proposed proposed) {
    String unused = String.join(" ", proposed.unaccounted);
    return "  %-17s %-6s  %s%s\n"
        .formatted(
            proposed.source,
            proposed.confidence,
            proposed.plan,
            unused.isEmpty() ? "" : " (no use for: " + unused + ")");
  }

  private static String name(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}

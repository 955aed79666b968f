package org.sayso.engine.store;

import com.google.gson.JsonArray;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;

/** The rows of {@code generated_commands}. */
public final class CommandStore {
  private final Sql sql;
  private final Clock clock;

  CommandStore(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** Stores the commands of the elements whose hashes are given. */
  void insert(Screen screen, List<GeneratedCommand> commands, Set<String> hashes, long now) {
    var rows =
        new BatchInsert(
            "INSERT OR IGNORE INTO generated_commands (command_id, element_hash, command_text, command_variations, action_type, confidence, created_at)");
    for (GeneratedCommand command : commands) {
      String hash = screen.hash(command.target());
      if (hashes.contains(hash)) {
        var variations = new JsonArray();
        command.phrases().stream().skip(1).forEach(variations::add);
        // With the time in front, a screen's ids lie together in their index, on one page.
        rows.add(
            now + ":" + hash + ":" + command.type(),
            hash,
            command.phrases().get(0),
            variations.toString(),
            command.type().name(),
            1.0,
            now);
      }
    }
    rows.writeTo(sql);
  }

  public void countUse(String elementHash, GeneratedCommand.Type type) {
    sql.execute(
        "UPDATE generated_commands SET usage_count = usage_count + 1, last_used_at = ? WHERE element_hash = ? AND action_type = ?",
        clock.millis(),
        elementHash,
        type.name());
  }

  /** The commands from VoiceOS that these words are, for elements on this screen. */
  public List<GeneratedCommand> imported(Screen screen, String foldedWords) {
    List<GeneratedCommand> found = new ArrayList<>();
    List<Map.Entry<String, String>> rows =
        sql.query(
            "SELECT element_hash, action_type FROM imported_phrases JOIN generated_commands USING (command_id)"
                + " WHERE folded_phrase = ? AND action_type IN ('CLICK', 'LONG_CLICK', 'FOCUS')",
            row -> Map.entry(row.text(0), row.text(1)),
            foldedWords);
    for (Map.Entry<String, String> row : rows) {
      // VoiceOS kept no context, so in a list its hash may by now be someone else's row.
      for (Node node : new Anchor(row.getKey(), "").findOn(screen)) {
        found.add(
            new GeneratedCommand(
                node, GeneratedCommand.Type.valueOf(row.getValue()), List.of(foldedWords)));
      }
    }
    return found;
  }
}

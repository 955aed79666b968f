package org.sayso.engine.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;
import org.sayso.core.secret.SecretShapes;
import org.sayso.core.secret.Secrets;
import org.sayso.core.sql.Sql;
import org.sayso.engine.owner.OwnerReader;

/**
 * Brings what was taught from version 5 to 6. Each element's owner is read from the screen that it
 * was taught on, and only then is that screen cut down to its {@link StoredForm}.
 */
final class TaughtUpgrade {
  /** The columns that the two tables name differently. */
  private record Table(String name, String hash, String label) {}

  private record Saved(long row, long version, String screen, long node, String label) {}

  private static final List<Table> TABLES =
      List.of(
          new Table("taught_commands", "element_hash", "label"),
          new Table("command_hierarchy", "target_element_id", "target_text"));

  private static final String ADD_OWNER = " ADD COLUMN owner TEXT NOT NULL DEFAULT ''";

  private TaughtUpgrade() {}

  static void run(Sql sql, Consumer<String> warnings) {
    removeTypedSecrets(sql, warnings);
    sql.execute("ALTER TABLE imported_phrases" + ADD_OWNER);
    for (Table table : TABLES) {
      sql.execute("ALTER TABLE " + table.name + ADD_OWNER);
      sql.query(
              "SELECT rowid, version_code, screen, node, " + table.label + " FROM " + table.name,
              row ->
                  new Saved(row.number(0), row.number(1), row.text(2), row.number(3), row.text(4)))
          .forEach(saved -> upgrade(sql, table, saved));
    }
  }

  private static Optional<TaughtStore.TaughtElement> elementOf(
      String screen, long version, long node) {
    try {
      return screen.isEmpty()
          ? Optional.empty()
          : Optional.of(TaughtStore.TaughtElement.parse(screen, version, node));
    } catch (BadInputException damaged) {
      return Optional.empty();
    }
  }

  private static void upgrade(Sql sql, Table table, Saved saved) {
    TaughtStore.TaughtElement taughtOn =
        elementOf(saved.screen, saved.version, saved.node).orElse(null);
    if (taughtOn == null) {
      // A step without an element has its app's package for a label.
      sql.execute(
          "UPDATE "
              + table.name
              + " SET screen = '', "
              + table.label
              + " = ? WHERE rowid = ? AND "
              + table.hash
              + " IS NOT NULL",
          SecretShapes.mask(saved.label),
          saved.row);
      return;
    }
    Node node = taughtOn.node();
    Screen masked = Secrets.removeFrom(taughtOn.screen());
    Anchor anchor = Anchor.of(masked, masked.nodes().get(node.position()));
    // The hash of a field or a secret could be guessed at, and so could the last one pressed.
    sql.execute(
        "UPDATE "
            + table.name
            + " SET approved_hash = CASE WHEN "
            + table.hash
            + " = ? THEN approved_hash ELSE '' END, "
            + table.hash
            + " = ?, context = ?, "
            + table.label
            + " = ?, owner = ?, screen = ? WHERE rowid = ?",
        Secrets.isField(node) ? "" : anchor.hash(),
        anchor.hash(),
        anchor.context(),
        labelOf(taughtOn, saved.label),
        new OwnerReader(taughtOn.screen()).of(node).toJson().toString(),
        taughtOn.save(),
        saved.row);
  }

  /** A field with neither hint nor caption was called by what stood in it. */
  private static String labelOf(TaughtStore.TaughtElement taughtOn, String label) {
    View view = taughtOn.node().view();
    boolean typed =
        Secrets.isField(taughtOn.node())
            && taughtOn.screen().nodes().stream()
                .noneMatch(node -> (node.view().ownLabel() + node.view().hint()).contains(label));
    return typed ? view.simpleClassName() : Secrets.on(taughtOn.screen()).mask(label);
  }

  private static void removeTypedSecrets(Sql sql, Consumer<String> warnings) {
    record Step(
        long row,
        String phrase,
        String action,
        String parameters,
        Optional<TaughtStore.TaughtElement> taughtOn) {}
    List<Step> steps =
        sql.query(
            "SELECT command_hierarchy.rowid, phrase, action, parameters, screen, version_code, node"
                + " FROM command_hierarchy JOIN taught_sequences USING (command_id) WHERE action IN ('SET_TEXT', 'SELECT')",
            row ->
                new Step(
                    row.number(0),
                    row.text(1),
                    row.text(2),
                    row.text(3),
                    elementOf(row.text(4), row.number(5), row.number(6))));
    for (Step step : steps) {
      Json parameters;
      try {
        parameters = Json.parse(step.parameters);
      } catch (BadInputException damaged) {
        continue;
      }
      String text = parameters.string("text", "");
      String placeholder = parameters.string("parameter", "");
      String kept =
          SequenceStep.keptOf(text, SequenceStep.Kind.valueOf(step.action), step.taughtOn);
      if (!kept.equals(text)) {
        sql.execute(
            "UPDATE command_hierarchy SET parameters = ? WHERE rowid = ?",
            SequenceStore.parameters(placeholder, kept, Optional.empty()),
            step.row);
        if (placeholder.isEmpty()) {
          warnings.accept(
              "the taught command \""
                  + step.phrase
                  + "\" typed a secret, which is no longer kept; it now stops at that step");
        }
      }
    }
  }
}

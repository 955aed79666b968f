package org.sayso.engine.store;

import com.google.gson.JsonObject;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.screen.Anchor;
import org.sayso.core.sql.Sql;

/** The commands of several steps that the user taught. Nothing but the user removes one. */
public final class SequenceStore {
  /**
   * {@code phrase} is the name as it was said, and {@code template} has placeholders for its
   * parameters.
   */
  public record Name(String id, String phrase, String template) {}

  private final Sql sql;
  private final Clock clock;

  public SequenceStore(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** Replaces the sequence of that id. False if it is not there afterwards. */
  public boolean put(Name name, List<SequenceStep> steps) {
    long now = clock.millis();
    sql.transaction(
        () -> {
          remove(name.id);
          sql.execute(
              "INSERT INTO taught_sequences VALUES (?,?,?,?)",
              name.id,
              name.phrase,
              name.template,
              now);
          steps.forEach(step -> insert(name.id, step));
        });
    return sql.queryNumber(
            "SELECT count(*) FROM taught_sequences WHERE command_id = ? AND taught_at = ?",
            name.id,
            now)
        > 0;
  }

  /** The column {@code parameters}, which other apps read. */
  static String parameters(String placeholder, String text, Optional<Boolean> switchesTo) {
    var parameters = new JsonObject();
    if (!placeholder.isEmpty()) {
      parameters.addProperty("parameter", placeholder);
    }
    if (!text.isEmpty()) {
      parameters.addProperty("text", text);
    }
    switchesTo.ifPresent(on -> parameters.addProperty("checked", on));
    return parameters.toString();
  }

  private void insert(String id, SequenceStep step) {
    TaughtPhrase target = step.target();
    sql.execute(
        "INSERT INTO command_hierarchy VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)",
        id,
        step.number(),
        step.kind().name(),
        step.kind().hasElement() ? target.anchor().hash() : null,
        target.label(),
        parameters(step.placeholder(), step.text(), step.switchesTo()),
        target.packageName(),
        target.versionCode(),
        target.anchor().context(),
        target.approvedHash(),
        step.taughtOn().map(taughtOn -> taughtOn.node().position()).orElse(0),
        step.taughtOn().map(TaughtStore.TaughtElement::save).orElse(""),
        target.savedOwner());
  }

  /** The latest first. */
  public List<Name> names() {
    return sql.query(
        "SELECT command_id, phrase, template FROM taught_sequences ORDER BY taught_at DESC, command_id",
        row -> new Name(row.text(0), row.text(1), row.text(2)));
  }

  /** None if the sequence is damaged. */
  public List<SequenceStep> steps(Name name) {
    List<SequenceStep> steps =
        sql.query(
            "SELECT step_number, action, target_element_id, target_text, parameters, package_name, version_code, context,"
                + " approved_hash, node, screen, owner FROM command_hierarchy WHERE command_id = ? ORDER BY step_number",
            row -> {
              try {
                return read(name, row);
              } catch (BadInputException | IllegalArgumentException e) {
                throw damaged(name);
              }
            },
            name.id);
    return steps.isEmpty() || steps.get(steps.size() - 1).number() != steps.size()
        ? List.of()
        : steps;
  }

  public static BadInputException damaged(Name name) {
    return new BadInputException(
        "device.db: the taught command \""
            + name.phrase
            + "\" is damaged; remove it with \"phrases remove\"");
  }

  private static SequenceStep read(Name name, Sql.Row row) {
    Json parameters = Json.parse(row.text(4));
    var target =
        new TaughtPhrase(
            name.phrase,
            row.text(5),
            row.number(6),
            new Anchor(row.text(2), row.text(7)),
            row.text(3),
            0,
            row.text(8),
            TaughtPhrase.parseOwner(row.text(11)));

    return new SequenceStep(
        (int) row.number(0),
        SequenceStep.Kind.valueOf(row.text(1)),
        target,
        parameters.string("parameter", ""),
        parameters.string("text", ""),
        parameters.has("checked")
            ? Optional.of(parameters.flag("checked", false))
            : Optional.empty(),
        Optional.of(row.text(10))
            .filter(saved -> !saved.isEmpty())
            .map(
                saved ->
                    TaughtStore.TaughtElement.parse(saved, target.versionCode(), row.number(9))));
  }

  public void approve(Name name, SequenceStep step, TaughtPhrase accepted) {
    sql.execute(
        "UPDATE command_hierarchy SET approved_hash = ?, owner = ? WHERE command_id = ? AND step_number = ?",
        accepted.approvedHash(),
        accepted.savedOwner(),
        name.id,
        step.number());
  }

  public void remove(String id) {
    sql.execute("DELETE FROM taught_sequences WHERE command_id = ?", id);
  }
}

package org.sayso.engine.store;

import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sayso.core.screen.Anchor;
import org.sayso.core.text.Folding;
import org.sayso.engine.sql.Sql;

/** What the user taught. Nothing but the user changes or removes a binding. */
public final class TaughtStore {
  private static final String SELECT =
      "SELECT phrase, package_name, version_code, element_hash, context, label, usage_count FROM taught_commands ";

  private final Sql sql;
  private final Clock clock;

  public TaughtStore(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** Replaces what the phrase meant on that version of that app. */
  public void put(TaughtPhrase taught) {
    sql.execute(
        "INSERT OR REPLACE INTO taught_commands (package_name, folded_phrase, phrase, version_code,"
            + " element_hash, context, label, taught_at, usage_count) VALUES (?,?,?,?,?,?,?,?,?)",
        taught.packageName(),
        Folding.fold(taught.phrase()),
        taught.phrase(),
        taught.versionCode(),
        taught.anchor().hash(),
        taught.anchor().context(),
        taught.label(),
        clock.millis(),
        taught.uses());
  }

  /** One binding for each phrase: the one taught on this version, else the latest taught. */
  public List<TaughtPhrase> inForce(String packageName, long versionCode) {
    Map<String, TaughtPhrase> byPhrase = new LinkedHashMap<>();
    sql.query(
            SELECT
                + "WHERE package_name = ? ORDER BY version_code = ? DESC, taught_at DESC, version_code DESC",
            TaughtStore::read,
            packageName,
            versionCode)
        .forEach(taught -> byPhrase.putIfAbsent(Folding.fold(taught.phrase()), taught));
    return List.copyOf(byPhrase.values());
  }

  private static TaughtPhrase read(Sql.Row row) {
    return new TaughtPhrase(
        row.text(0),
        row.text(1),
        row.number(2),
        new Anchor(row.text(3), row.text(4)),
        row.text(5),
        row.number(6));
  }
}

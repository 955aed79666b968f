package org.sayso.engine.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.sayso.core.io.Bytes;
import org.sayso.core.sql.Sql;

/**
 * What was typed into one app lately, and the names seen in it, as salted hashes that never leave.
 */
final class FragmentStore {
  /** Some hundreds of messages. Keeping all would in time withhold most of the app's labels. */
  private static final int KEPT = 10_000;

  private static final int DIGITS = 16;

  private final Sql sql;
  private final String app;
  private final String salt;

  FragmentStore(Sql sql, String app) {
    this.sql = sql;
    this.app = app;
    salt =
        String.join("", sql.query("SELECT salt FROM apps WHERE name = ?", row -> row.text(0), app));
  }

  void add(Set<String> fragments) {
    if (fragments.isEmpty()) {
      return;
    }
    sql.transaction(
        () -> {
          fragments.forEach(
              fragment ->
                  sql.execute("INSERT OR REPLACE INTO marks VALUES (?, ?)", app, hash(fragment)));
          sql.execute(
              "DELETE FROM marks WHERE rowid IN"
                  + " (SELECT rowid FROM marks WHERE app = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
              app,
              KEPT);
        });
  }

  Predicate<String> load() {
    Set<String> hashes =
        new HashSet<>(sql.query("SELECT mark FROM marks WHERE app = ?", row -> row.text(0), app));
    return fragment -> !hashes.isEmpty() && hashes.contains(hash(fragment));
  }

  private String hash(String fragment) {
    return Bytes.sha256((salt + fragment).getBytes(UTF_8)).substring(0, DIGITS);
  }
}

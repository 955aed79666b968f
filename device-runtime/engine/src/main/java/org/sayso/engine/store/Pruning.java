package org.sayso.engine.store;

import java.util.concurrent.TimeUnit;
import org.sayso.core.sql.Sql;

/** Keeps the database bounded by dropping transient content. It never drops a taught element. */
final class Pruning {
  /** Pruning runs each time that this many elements have been added. */
  static final int INTERVAL_ROWS = 10_000;

  /** About 20 MB, and the screens of dozens of apps. */
  static final int MAX_DYNAMIC_ROWS = 50_000;

  private static final long UNSTABLE_KEPT_MILLIS = TimeUnit.DAYS.toMillis(30);
  private static final double STABLE = 0.7;

  private static final String PRUNABLE =
      "scraping_mode = 'DYNAMIC' AND element_hash NOT IN (SELECT element_hash FROM taught_commands"
          + " UNION SELECT target_element_id FROM command_hierarchy WHERE target_element_id IS NOT NULL"
          + " UNION SELECT element_hash FROM imported_phrases JOIN generated_commands USING (command_id))";

  private static final String GONE = " NOT IN (SELECT element_hash FROM scraped_elements)";

  private Pruning() {}

  static void run(Sql sql, long now, int maxRows) {
    withoutForeignKeys(
        sql,
        () -> {
          if (deleteElements(sql, now, maxRows) > 0) {
            sql.execute(
                "DELETE FROM scraped_hierarchy WHERE element_hash"
                    + GONE
                    + " OR (parent_hash IS NOT NULL AND parent_hash"
                    + GONE
                    + ")");
            sql.execute("DELETE FROM generated_commands WHERE element_hash" + GONE);
          }
        });
  }

  /** Not within a transaction. Cascading row by row would scan the hierarchy once for each. */
  static void withoutForeignKeys(Sql sql, Runnable transaction) {
    sql.execute("PRAGMA foreign_keys = OFF");
    try {
      sql.transaction(transaction);
    } finally {
      sql.execute("PRAGMA foreign_keys = ON");
    }
  }

  private static int deleteElements(Sql sql, long now, int maxRows) {
    int passed =
        sql.execute(
            "DELETE FROM scraped_elements WHERE scraped_at < ? AND stability_score < ? AND "
                + PRUNABLE,
            now - UNSTABLE_KEPT_MILLIS,
            STABLE);
    if (sql.queryNumber("SELECT count(*) FROM scraped_elements") <= maxRows) {
      return passed;
    }
    return passed
        + sql.execute(
            "DELETE FROM scraped_elements WHERE id IN (SELECT id FROM scraped_elements WHERE "
                + PRUNABLE
                + " ORDER BY scraped_at DESC, id LIMIT -1 OFFSET ?)",
            maxRows);
  }
}

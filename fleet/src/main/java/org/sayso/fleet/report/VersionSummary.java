package org.sayso.fleet.report;

import java.io.IOException;
import java.util.List;
import org.sayso.sqlite.SnapshotBytes;

/** How much a published snapshot holds of one version. */
public record VersionSummary(long versionCode, int screens, int elements) {
  private static final String QUERY =
      """
      SELECT version_code, screens, count(element_hash)
      FROM versions LEFT JOIN elements USING (version_code)
      GROUP BY version_code ORDER BY version_code""";

  /** From low to high. */
  public static List<VersionSummary> in(byte[] gzippedSnapshot) throws IOException {
    return SnapshotBytes.query(
        gzippedSnapshot,
        QUERY,
        row -> new VersionSummary(row.number(0), (int) row.number(1), (int) row.number(2)));
  }
}

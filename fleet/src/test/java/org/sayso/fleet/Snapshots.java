package org.sayso.fleet;

import java.io.IOException;
import java.util.List;
import org.sayso.sqlite.SnapshotBytes;

/** Looks into a built snapshot. */
final class Snapshots {
  private Snapshots() {}

  static List<String> column(byte[] gzipped, String query) throws IOException {
    return SnapshotBytes.query(gzipped, query, row -> row.text(0));
  }
}

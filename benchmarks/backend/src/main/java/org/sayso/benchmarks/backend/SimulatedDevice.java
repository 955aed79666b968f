package org.sayso.benchmarks.backend;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import org.sayso.core.error.ServiceException;
import org.sayso.core.sql.Sql;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.sync.Cdn;
import org.sayso.engine.sync.PinnedKey;
import org.sayso.engine.sync.SnapshotSync;
import org.sayso.engine.sync.TrustedCdn;
import org.sayso.sqlite.JdbcOpener;

/** Syncs with the real device code. */
final class SimulatedDevice {
  private final Path snapshots;
  private final SnapshotSync sync;

  SimulatedDevice(Path home, BenchmarkStack stack) {
    snapshots = home.resolve("snapshots");
    var trust = new PinnedKey(home, Clock.systemUTC());
    trust.pin(stack.folder().manifestKey());
    sync =
        new SnapshotSync(
            new TrustedCdn(new Cdn(stack.endpoints().cdn()), trust),
            new SnapshotFolder(snapshots, new JdbcOpener(), warning -> {}));
  }

  /** Returns whether there was a new snapshot. */
  boolean sync(String app) {
    SnapshotSync.Result result = sync.run(List.of(app)).get(0);
    if (result.status() == SnapshotSync.Status.FAILED) {
      throw new ServiceException(app + ": " + result.reason());
    }
    return result.status() == SnapshotSync.Status.UPDATED;
  }

  /** The first column of a query on the app's synced snapshot. */
  Set<String> query(String app, String statement, Object... arguments) {
    Path file = snapshots.resolve(app + ".db");
    if (!Files.exists(file)) {
      return Set.of();
    }
    try (Sql sql = new JdbcOpener().openReadOnly(file)) {
      return Set.copyOf(sql.query(statement, row -> row.text(0), arguments));
    }
  }
}

package org.sayso.lexicon.publish;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SnapshotFormat;

/** The one way onto the CDN. Publishing the same thing twice changes nothing. */
public final class Publisher {
  private static final int NAME_DIGITS = 16;

  private final CdnFolder folder;

  public Publisher(CdnFolder folder) {
    this.folder = folder;
  }

  /** A later snapshot of an app in {@code snapshots} wins over an earlier one. */
  public void publish(List<BuiltSnapshot> snapshots) throws IOException {
    Map<String, Manifest.Entry> entries = new HashMap<>();
    for (BuiltSnapshot snapshot : snapshots) {
      entries.put(snapshot.packageName(), store(snapshot));
    }
    boolean done;
    do {
      // The version comes from the store and not from the job's state, so that a job restored
      // from an old savepoint never looks like a rollback.
      Optional<byte[]> stored = folder.read(Manifest.FILE_NAME);
      Manifest current = stored.map(Manifest::parse).orElse(Manifest.EMPTY);
      SortedMap<String, Manifest.Entry> merged = new TreeMap<>(current.snapshots());
      merged.putAll(entries);
      done =
          (stored.isPresent() && merged.equals(current.snapshots()))
              || folder.compareAndSwap(
                  Manifest.FILE_NAME, stored, new Manifest(current.serial() + 1, merged).toBytes());
    } while (!done);
  }

  private Manifest.Entry store(BuiltSnapshot snapshot) throws IOException {
    String sha256 = Bytes.sha256(snapshot.gzipped());
    String name =
        "snapshots/"
            + PackageNames.check(snapshot.packageName())
            + "/"
            + sha256.substring(0, NAME_DIGITS)
            + ".db.gz";
    folder.write(name, snapshot.gzipped());
    return new Manifest.Entry(
        SnapshotFormat.VERSION, name, snapshot.gzipped().length, sha256, snapshot.offsets());
  }
}

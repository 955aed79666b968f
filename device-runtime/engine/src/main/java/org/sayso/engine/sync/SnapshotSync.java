package org.sayso.engine.sync;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Bytes;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sayso.engine.snapshot.SnapshotFolder;

/** Brings the device's snapshots up to date. */
public final class SnapshotSync {
  /** What became of one app. */
  public enum Status {
    UPDATED,
    UNCHANGED,
    NOT_PUBLISHED,
    FAILED
  }

  /** {@code reason} is empty unless the app failed. */
  public record Result(String packageName, Status status, String reason) {
    public void throwIfFailed() {
      if (status == Status.FAILED) {
        throw new ServiceException(packageName + ": " + reason);
      }
    }
  }

  private final TrustedCdn source;
  private final SnapshotFolder snapshots;

  public SnapshotSync(TrustedCdn source, SnapshotFolder snapshots) {
    this.source = source;
    this.snapshots = snapshots;
  }

  /** One app's failure leaves its last good snapshot in use, and doesn't hold up the others. */
  public List<Result> run(Collection<String> packageNames) {
    Manifest manifest = source.verifiedManifest();
    List<Result> results = new ArrayList<>();
    for (String app : new TreeSet<>(packageNames)) {
      try {
        results.add(new Result(app, update(app, manifest.snapshots().get(app)), ""));
      } catch (ServiceException e) {
        results.add(new Result(app, Status.FAILED, String.valueOf(e.getMessage())));
      } catch (IOException e) {
        throw BadInputException.of(snapshots, e);
      }
    }
    return results;
  }

  private Status update(String app, Manifest.@Nullable Entry entry) throws IOException {
    if (entry == null) {
      snapshots.remove(app);
      return Status.NOT_PUBLISHED;
    }
    if (snapshots.holds(app, entry.sha256())) {
      return Status.UNCHANGED;
    }
    if (entry.format() > SnapshotFormat.VERSION) {
      throw new ServiceException(
          "the snapshot has format "
              + entry.format()
              + ", newer than this Sayso reads; update Sayso");
    }
    byte[] database = unpack(source.cdn().download(entry));
    try {
      snapshots.install(app, database, entry.sha256());
      return Status.UPDATED;
    } catch (BadInputException e) {
      throw new ServiceException("the download is unusable: " + e.getMessage(), e);
    }
  }

  private static byte[] unpack(byte[] gzipped) {
    try {
      return Bytes.gunzip(gzipped, SnapshotFormat.MAX_BYTES)
          .orElseThrow(() -> new ServiceException("the snapshot unpacks past the size limit"));
    } catch (IOException e) {
      throw new ServiceException("the download is not a gzip file", e);
    }
  }
}

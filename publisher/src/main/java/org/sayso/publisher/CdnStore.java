package org.sayso.publisher;

import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;

/** Where the CDN's files lie. A write is seen whole or not at all. */
public abstract sealed class CdnStore implements Serializable permits CdnFolder, CdnBucket {
  private static final long serialVersionUID = 1;

  CdnStore() {}

  /**
   * Caches must ask again for the manifest. No other name is ever given other bytes, but a snapshot
   * may hold what a device has since had erased, so a cache's copy must not long outlast the file.
   */
  public static String cacheControl(String name) {
    if (name.equals(Manifest.FILE_NAME)) {
      return "no-cache";
    }
    Duration kept =
        name.startsWith(Publisher.SNAPSHOTS) ? Publisher.REPLACED_KEPT : Duration.ofDays(365);
    return "public, max-age=" + kept.toSeconds() + ", immutable";
  }

  public static String contentType(String name) {
    return name.equals(Manifest.FILE_NAME) ? "application/json" : "application/octet-stream";
  }

  /** The manifest as it stands, its signature unchecked. */
  public final Optional<SignedManifest> manifest() throws IOException {
    return read(Manifest.FILE_NAME).map(SignedManifest::parse);
  }

  public abstract Optional<byte[]> read(String name) throws IOException;

  abstract void write(String name, byte[] bytes) throws IOException;

  /** Writes only if the file still holds {@code expected}, or is still absent. */
  abstract boolean compareAndSwap(String name, Optional<byte[]> expected, byte[] replacement)
      throws IOException;

  /** The files under {@code folder}, at any depth, and when each was last written or touched. */
  abstract Map<String, Instant> list(String folder) throws IOException;

  abstract void delete(String name) throws IOException;

  /** Starts the time that {@link #deleteUnused} counts. */
  abstract void touch(Set<String> names, Instant now) throws IOException;

  /**
   * Deletes the files under {@code folder} that are not in use and were last touched before then.
   */
  final void deleteUnused(String folder, Set<String> inUse, Instant before) throws IOException {
    for (Map.Entry<String, Instant> file : list(folder).entrySet()) {
      if (!inUse.contains(file.getKey()) && file.getValue().isBefore(before)) {
        delete(file.getKey());
      }
    }
  }

  /** Whether several machines publish here, each with its own copy of the key. */
  abstract boolean isShared();
}

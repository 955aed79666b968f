package org.sayso.publisher;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.sqlite.SnapshotBytes;

/** Reads the wanted digests back out of published snapshots. */
public final class WantedLists {
  private record Cached(String sha256, Set<String> digests) {}

  private final CdnStore store;
  private final Map<String, Cached> byApp = new ConcurrentHashMap<>();
  private byte @Nullable [] manifestBytes;
  private Manifest manifest = Manifest.EMPTY;

  public WantedLists(CdnStore store) {
    this.store = store;
  }

  public Set<String> of(String packageName) {
    try {
      Manifest.Entry entry = manifest().snapshots().get(packageName);
      if (entry == null) {
        return Set.of();
      }
      Cached cached = byApp.get(packageName);
      if (cached == null || !cached.sha256.equals(entry.sha256())) {
        cached = new Cached(entry.sha256(), digestsIn(file(entry.url())));
        byApp.put(packageName, cached);
      }
      return cached.digests;
    } catch (IOException | BadInputException e) {
      throw new ServiceException("the wanted list can't be read; try again later", e);
    }
  }

  /**
   * Read at each call, as a device may have seen a newer one a moment ago, but parsed only once.
   */
  private Manifest manifest() throws IOException {
    byte[] bytes = file(Manifest.FILE_NAME);
    synchronized (this) {
      if (!Arrays.equals(bytes, manifestBytes)) {
        manifest = SignedManifest.parse(bytes).unverified();
        manifestBytes = bytes;
        byApp.keySet().retainAll(manifest.snapshots().keySet());
      }
      return manifest;
    }
  }

  private byte[] file(String name) throws IOException {
    return store.read(name).orElseThrow(() -> new NoSuchFileException(name));
  }

  private static Set<String> digestsIn(byte[] gzipped) throws IOException {
    return Set.copyOf(
        SnapshotBytes.query(gzipped, "SELECT digest FROM wanted", row -> row.text(0)));
  }
}

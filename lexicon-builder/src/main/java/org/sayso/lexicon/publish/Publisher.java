package org.sayso.lexicon.publish;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.core.snapshot.SnapshotFormat;

/** The one way onto the CDN. Publishing the same thing twice changes nothing. */
public final class Publisher {
  /** How long a CDN could keep serving an old manifest unnoticed. */
  static final Duration VALID_FOR = Duration.ofDays(14);

  /** A replaced snapshot stays this long, for devices that have just read the old manifest. */
  static final Duration REPLACED_KEPT = Duration.ofHours(1);

  private static final String SNAPSHOTS = "snapshots";
  private static final int NAME_DIGITS = 16;

  private final CdnFolder folder;
  private final SigningKeys keys;
  private final Clock clock;

  public Publisher(CdnFolder folder, SigningKeys keys, Clock clock) {
    this.folder = folder;
    this.keys = keys;
    this.clock = clock;
  }

  /** A later snapshot of an app in {@code snapshots} wins over an earlier one. */
  public void publish(List<BuiltSnapshot> snapshots) throws IOException {
    Map<String, Optional<Manifest.Entry>> entries = new HashMap<>();
    for (BuiltSnapshot snapshot : snapshots) {
      entries.put(
          snapshot.packageName(),
          snapshot.isWithdrawal() ? Optional.empty() : Optional.of(store(snapshot)));
    }
    update(
        current -> {
          SortedMap<String, Manifest.Entry> merged = new TreeMap<>(current.snapshots());
          entries.forEach((app, entry) -> merged.compute(app, (key, old) -> entry.orElse(null)));
          return new Manifest(current.serial(), merged, current.packs());
        });
  }

  /** Signs the manifest anew once half its time is up, and deletes replaced snapshots. */
  public void maintain() throws IOException {
    if (!keys.exist()) {
      keys.generate();
    }
    folder.deleteUnused(
        SNAPSHOTS, urls(update(current -> current)), clock.instant().minus(REPLACED_KEPT));
  }

  /** Devices follow to the new key at their next sync, and refuse the old one from then on. */
  public void rotateKey() throws IOException {
    keys.generate();
    maintain();
  }

  private Manifest update(UnaryOperator<Manifest> change) throws IOException {
    while (true) {
      // The version comes from the store and not from the job's state, so that a job restored
      // from an old savepoint never looks like a rollback.
      Optional<byte[]> stored = folder.read(Manifest.FILE_NAME);
      Optional<SignedManifest> signed = stored.map(SignedManifest::parse);
      Manifest current = signed.map(SignedManifest::unverified).orElse(Manifest.EMPTY);
      Manifest changed = change.apply(current);
      if (changed.equals(current) && signed.filter(this::isFresh).isPresent()) {
        return current;
      }
      Set<String> replaced = urls(current);
      replaced.removeAll(urls(changed));
      folder.touch(replaced, clock.instant());
      var next = new Manifest(current.serial() + 1, changed.snapshots(), changed.packs());
      if (folder.compareAndSwap(
          Manifest.FILE_NAME, stored, keys.sign(next, clock.instant().plus(VALID_FOR)))) {
        return next;
      }
    }
  }

  private boolean isFresh(SignedManifest signed) {
    return signed.signer().equals(keys.fingerprint())
        && clock.instant().plus(VALID_FOR.dividedBy(2)).isBefore(signed.expiry());
  }

  private static Set<String> urls(Manifest manifest) {
    return manifest.snapshots().values().stream()
        .map(Manifest.Entry::url)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private Manifest.Entry store(BuiltSnapshot snapshot) throws IOException {
    String sha256 = Bytes.sha256(snapshot.gzipped());
    String name =
        SNAPSHOTS
            + "/"
            + PackageNames.check(snapshot.packageName())
            + "/"
            + sha256.substring(0, NAME_DIGITS)
            + ".db.gz";
    folder.write(name, snapshot.gzipped());
    return new Manifest.Entry(
        SnapshotFormat.VERSION, name, snapshot.gzipped().length, sha256, snapshot.offsets());
  }
}

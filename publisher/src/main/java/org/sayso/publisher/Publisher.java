package org.sayso.publisher;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.PackEntry;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.core.snapshot.SnapshotFormat;

/** The one way onto the CDN. Publishing the same thing twice changes nothing. */
public record Publisher(CdnStore store, SigningKeys keys, Clock clock) implements Serializable {
  /** How long a CDN could keep serving an old manifest unnoticed. */
  public static final Duration VALID_FOR = Duration.ofDays(14);

  /** A replaced file stays this long, for devices that have just read the old manifest. */
  static final Duration REPLACED_KEPT = Duration.ofHours(1);

  static final String SNAPSHOTS = "snapshots";
  private static final String SNAPSHOT_SUFFIX = ".db.gz";
  private static final String PACKS = "packs";
  private static final Pattern COUNTED_VERSION = Pattern.compile("(.*\\.)(\\d{1,9})");
  private static final int NAME_DIGITS = 16;

  public Publisher(CdnStore store, Path keyFile) {
    this(store, new SigningKeys(keyFile), Clock.systemUTC());
  }

  /** A later snapshot of an app in {@code snapshots} wins over an earlier one. */
  public void publish(List<BuiltSnapshot> snapshots) throws IOException {
    publish(snapshots, (app, current, built) -> true);
  }

  /**
   * For a batch that runs beside the stream. An app that the stream has published since the batch
   * began may hold uploads that the batch never read, so it stays, unless it is known to be behind.
   *
   * @param atStart the {@link #snapshots} from before the batch looked at the topics
   */
  public void publishUnlessOvertaken(
      List<BuiltSnapshot> snapshots, Map<String, Manifest.Entry> atStart) throws IOException {
    publish(
        snapshots,
        (app, current, built) ->
            Objects.equals(current, atStart.get(app))
                || (current != null && built != null && isBehind(current, built)));
  }

  private static boolean isBehind(Manifest.Entry entry, Manifest.Entry other) {
    return other.offsets().entrySet().stream()
        .anyMatch(last -> entry.offsets().getOrDefault(last.getKey(), -1L) < last.getValue());
  }

  private interface Replaces {
    boolean test(String app, Manifest.@Nullable Entry current, Manifest.@Nullable Entry built);
  }

  private void publish(List<BuiltSnapshot> snapshots, Replaces replaces) throws IOException {
    Map<String, Manifest.Entry> published = toBuildOn(store.manifest()).snapshots();
    // Null for an app that is withdrawn.
    Map<String, Manifest.@Nullable Entry> entries = new HashMap<>();
    for (BuiltSnapshot snapshot : snapshots) {
      String app = snapshot.packageName();
      entries.put(
          app, snapshot.isWithdrawal() ? null : writeSnapshot(snapshot, published.get(app)));
    }
    update(
        current -> {
          SortedMap<String, Manifest.Entry> merged = new TreeMap<>(current.snapshots());
          entries.forEach(
              (app, built) ->
                  merged.compute(app, (key, old) -> replaces.test(app, old, built) ? built : old));
          return new Manifest(current.serial(), merged, current.packs());
        });
  }

  /** The snapshots that are published now, by app. */
  public Map<String, Manifest.Entry> snapshots() throws IOException {
    return published().snapshots();
  }

  private Manifest published() throws IOException {
    return store.manifest().map(SignedManifest::unverified).orElse(Manifest.EMPTY);
  }

  /** The packs that are published now, by locale. */
  public Map<String, PackEntry> packs() throws IOException {
    return published().packEntries();
  }

  /** The archive that is published for a locale now. */
  public Optional<byte[]> pack(String locale) throws IOException {
    PackEntry entry = packs().get(locale);
    return entry == null ? Optional.empty() : store.read(entry.url());
  }

  /** Takes archives by locale, and returns all packs. One that is unchanged keeps its version. */
  public Map<String, PackEntry> publishPacks(Map<String, byte[]> archives) throws IOException {
    Map<String, PackEntry> published = toBuildOn(store.manifest()).packEntries();
    List<PackEntry> entries = new ArrayList<>();
    for (Map.Entry<String, byte[]> archive : archives.entrySet()) {
      entries.add(writePack(archive.getKey(), archive.getValue(), published.get(archive.getKey())));
    }
    return update(current -> current.withPacks(entries)).packEntries();
  }

  private PackEntry writePack(String locale, byte[] archive, @Nullable PackEntry last)
      throws IOException {
    String sha256 = Bytes.sha256(archive);
    if (last != null && last.sha256().equals(sha256)) {
      // Mends the file, should it have been lost or damaged.
      store.write(last.url(), archive);
      return last;
    }
    // A name is never given other bytes, not even one left by a run that died before its manifest.
    String version = last == null ? PackEntry.FIRST_VERSION : after(last.version());
    while (true) {
      String name = PACKS + "/" + PackEntry.fileName(locale, version);
      if (store.compareAndSwap(name, Optional.empty(), archive)
          || store.compareAndSwap(name, Optional.of(archive), archive)) {
        return new PackEntry(
            locale, name, archive.length, sha256, clock.instant().getEpochSecond());
      }
      version = after(version);
    }
  }

  private static String after(String version) {
    Matcher counted = COUNTED_VERSION.matcher(version);
    return counted.matches()
        ? counted.group(1) + (Integer.parseInt(counted.group(2)) + 1)
        : PackEntry.FIRST_VERSION;
  }

  /** Signs the manifest anew once half its time is up, and deletes replaced files. */
  public void maintain() throws IOException {
    store.manifest().ifPresent(this::requireOurs);
    if (!keys.exist()) {
      keys.generate();
    }
    Set<String> inUse = urls(update(current -> current));
    for (String kind : List.of(SNAPSHOTS, PACKS)) {
      store.deleteUnused(kind, inUse, clock.instant().minus(REPLACED_KEPT));
    }
  }

  /** Devices follow to the new key at their next sync, and refuse the old one from then on. */
  public void rotateKey() throws IOException {
    store.manifest().ifPresent(this::requireOurs);
    keys.generate();
    maintain();
  }

  private Manifest update(UnaryOperator<Manifest> change) throws IOException {
    while (true) {
      // The version comes from the store and not from the job's state, so that a job restored
      // from an old savepoint never looks like a rollback.
      Optional<byte[]> stored = store.read(Manifest.FILE_NAME);
      Optional<SignedManifest> signed = stored.map(SignedManifest::parse);
      Manifest current = toBuildOn(signed);
      Manifest changed = change.apply(current);
      if (changed.equals(current) && signed.filter(this::isFresh).isPresent()) {
        return current;
      }
      Set<String> replaced = urls(current);
      if (stored.isEmpty()) {
        // The manifest may have been lost, and a copy that is put back could name any of these.
        replaced.addAll(store.list(SNAPSHOTS).keySet());
        replaced.addAll(store.list(PACKS).keySet());
      }
      replaced.removeAll(urls(changed));
      store.touch(replaced, clock.instant());
      var next = new Manifest(current.serial() + 1, changed.snapshots(), changed.packs());
      if (store.compareAndSwap(
          Manifest.FILE_NAME, stored, keys.sign(next, clock.instant().plus(VALID_FOR)))) {
        return next;
      }
    }
  }

  private Manifest toBuildOn(Optional<SignedManifest> signed) {
    signed.ifPresent(this::requireOurs);
    return signed.map(SignedManifest::unverified).orElse(Manifest.EMPTY);
  }

  /**
   * On a shared store, a machine with a stale or wrong key could otherwise sign what every device
   * refuses, and anyone who can write there could have entries of their own signed.
   */
  private void requireOurs(SignedManifest signed) {
    if (!store.isShared()) {
      return;
    }
    if (!keys.descendFrom(signed.signer())) {
      throw new BadInputException(
          keys.file() + ": this is not the key that signs the manifest, " + signed.signer());
    }
    signed.checkSignature();
  }

  private boolean isFresh(SignedManifest signed) {
    return signed.signer().equals(keys.fingerprint())
        && clock.instant().plus(VALID_FOR.dividedBy(2)).isBefore(signed.expiry());
  }

  private static Set<String> urls(Manifest manifest) {
    return Stream.concat(
            manifest.snapshots().values().stream().map(Manifest.Entry::url),
            manifest.packEntries().values().stream().map(PackEntry::url))
        .collect(Collectors.toCollection(HashSet::new));
  }

  private Manifest.Entry writeSnapshot(BuiltSnapshot snapshot, Manifest.@Nullable Entry last)
      throws IOException {
    byte[] bytes = snapshot.gzipped();
    String sha256 = Bytes.sha256(bytes);
    String name;
    if (last != null && last.sha256().equals(sha256)) {
      name = last.url();
      store.write(name, bytes);
    } else {
      String app = PackageNames.check(snapshot.packageName());
      String stem = SNAPSHOTS + "/" + app + "/" + sha256.substring(0, NAME_DIGITS);
      name = stem + SNAPSHOT_SUFFIX;
      // A file that is there but out of use may be about to be cleared, so it is not named again.
      if (!store.compareAndSwap(name, Optional.empty(), bytes)) {
        name = stem + "-" + clock.instant().getEpochSecond() + SNAPSHOT_SUFFIX;
        store.write(name, bytes);
      }
    }
    return new Manifest.Entry(
        SnapshotFormat.VERSION, name, bytes.length, sha256, snapshot.offsets());
  }
}

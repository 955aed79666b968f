package org.sayso.core.snapshot;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.screen.PackageNames;
import org.sayso.proto.Receipt;

/**
 * The CDN's table of contents, an {@code ava-manifest-1.0} with a list of snapshots added.
 *
 * @param serial grows by one with each change; it is the last number of the manifest's version
 * @param snapshots by package name
 * @param packs each language pack's JSON object, carried along as it stands
 */
public record Manifest(long serial, SortedMap<String, Entry> snapshots, List<String> packs) {
  public static final String FILE_NAME = "manifest.json";
  public static final int MAX_BYTES = 16 << 20;
  public static final Manifest EMPTY = new Manifest(0, new TreeMap<>(), List.of());

  public static final String SCHEMA = "ava-manifest-1.0";

  static final String HASH_PREFIX = "sha256:";
  private static final Pattern VERSION = Pattern.compile("\\d+\\.\\d+\\.\\d{1,18}");
  private static final Pattern SHA256 = Pattern.compile(HASH_PREFIX + "[0-9a-f]{64}");

  /**
   * One app's snapshot.
   *
   * @param url relative to the manifest
   * @param size of the gzipped file, which {@code sha256} covers too
   * @param offsets for each Kafka partition, the last upload that the snapshot takes in
   */
  public record Entry(int format, String url, long size, String sha256, Map<Integer, Long> offsets)
      implements Serializable {
    public Entry {
      offsets = Collections.unmodifiableMap(new TreeMap<>(offsets));
    }

    public boolean covers(Receipt receipt) {
      return offsets.getOrDefault(receipt.getPartition(), -1L) >= receipt.getOffset();
    }
  }

  /** One of an entry's offsets. The names are stored. */
  record Position(int partition, long offset) {}

  public Manifest {
    snapshots = Collections.unmodifiableSortedMap(new TreeMap<>(snapshots));
    packs = List.copyOf(packs);
  }

  public String version() {
    return "1.0." + serial;
  }

  /** The packs by locale, less any in a form that this Sayso doesn't read. */
  public SortedMap<String, PackEntry> packEntries() {
    SortedMap<String, PackEntry> entries = new TreeMap<>();
    packs.forEach(pack -> readable(pack).ifPresent(entry -> entries.put(entry.locale(), entry)));
    return entries;
  }

  private static Optional<PackEntry> readable(String pack) {
    try {
      return Optional.of(PackEntry.from(Json.parse(pack)));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  /** The same, with these packs in the place of any that their locales had. */
  public Manifest withPacks(Collection<PackEntry> entries) {
    SortedMap<String, String> merged = new TreeMap<>();
    packs.forEach(pack -> merged.put(Json.parse(pack).string("l", pack), pack));
    entries.forEach(entry -> merged.put(entry.locale(), entry.toJson().toString()));
    return new Manifest(serial, snapshots, new ArrayList<>(merged.values()));
  }

  static Manifest from(Json json) {
    String version = json.string("v");
    if (!json.string("s").equals(SCHEMA) || !VERSION.matcher(version).matches()) {
      throw new BadInputException("not an " + SCHEMA);
    }
    SortedMap<String, Entry> snapshots = new TreeMap<>();
    for (Json entry : json.objects("snapshots")) {
      snapshots.put(PackageNames.check(entry.string("p")), entry(entry));
    }
    List<String> packs = new ArrayList<>();
    if (!json.objects("packs").isEmpty()) {
      json.get("packs").getAsJsonArray().forEach(pack -> packs.add(pack.toString()));
    }
    return new Manifest(
        Long.parseLong(version.substring(version.lastIndexOf('.') + 1)), snapshots, packs);
  }

  static String sha256(Json entry) {
    String hash = entry.string("h");
    if (!SHA256.matcher(hash).matches()) {
      throw new BadInputException("\"h\" must be " + HASH_PREFIX + " and 64 hex digits");
    }
    return hash.substring(HASH_PREFIX.length());
  }

  private static Entry entry(Json entry) {
    Map<Integer, Long> offsets = new TreeMap<>();
    for (Json position : entry.objects("through")) {
      offsets.put((int) position.number("partition"), position.number("offset"));
    }
    return new Entry(
        (int) entry.number("f"), entry.string("url"), entry.number("sz"), sha256(entry), offsets);
  }

  JsonObject toJson() {
    var packEntries = new JsonArray();
    packs.forEach(pack -> packEntries.add(JsonParser.parseString(pack)));
    var entries = new JsonArray();
    snapshots.forEach((packageName, entry) -> entries.add(toJson(packageName, entry)));
    var json = new JsonObject();
    json.addProperty("s", SCHEMA);
    json.addProperty("v", version());
    json.add("packs", packEntries);
    json.add("snapshots", entries);
    return json;
  }

  private static JsonObject toJson(String packageName, Entry entry) {
    List<Position> through = new ArrayList<>();
    entry.offsets().forEach((partition, offset) -> through.add(new Position(partition, offset)));
    var json = new JsonObject();
    json.addProperty("p", packageName);
    json.addProperty("f", entry.format());
    json.addProperty("url", entry.url());
    json.addProperty("sz", entry.size());
    json.addProperty("h", HASH_PREFIX + entry.sha256());
    json.add("through", JsonRecords.toArray(through));
    return json;
  }
}

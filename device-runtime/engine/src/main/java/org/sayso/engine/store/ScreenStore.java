package org.sayso.engine.store;

import static com.google.common.base.Strings.emptyToNull;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.ObjectArrays;
import com.google.gson.JsonObject;
import java.time.Clock;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PriorStability;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.sql.Sql;

/**
 * Stores screens in their {@link StoredForm}, under the merge rules: a crawl replaces a known row's
 * data but keeps its id and first sighting, and a dynamic scrape only moves the time of a dynamic
 * row.
 */
public final class ScreenStore {
  private static final String DATA_COLUMNS =
      "class_name, view_id_resource_name, text, content_description, bounds, is_clickable,"
          + " is_long_clickable, is_editable, is_scrollable, is_checkable, is_focusable,"
          + " is_enabled, depth, index_in_parent, stability_score, scraped_at, scraping_mode";
  private static final int MAX_RECENT_SCREENS = 32;
  private static final long FLUSH_MILLIS = 60_000;

  /** Batches are padded with nulls to this length, so that one prepared statement serves all. */
  private static final int HASHES_FOR_EACH_STATEMENT = 256;

  private static final String HASH_LIST =
      "(" + String.join(",", Collections.nCopies(HASHES_FOR_EACH_STATEMENT, "?")) + ")";

  private final Sql sql;
  private final Clock clock;

  private final CommandStore commands;

  /** Screens stored since the last {@link #flush}, each with its stored form. */
  private final Map<Screen, Screen> recent = new LinkedHashMap<>();

  /** The time of each one's latest visit since, which is not yet written. */
  private final Map<Screen, Long> revisits = new LinkedHashMap<>();

  private long flushedAt;

  public ScreenStore(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    commands = new CommandStore(sql, clock);
    flushedAt = clock.millis();
  }

  public CommandStore commands() {
    return commands;
  }

  /**
   * Most scrapes find a screen that was just stored, and then only its time moves, which can wait
   * for {@link #flush}. {@code generated} gives the commands of a stored form.
   */
  public void store(
      Screen seen, Function<Screen, List<GeneratedCommand>> generated, ScrapingMode mode) {
    long now = clock.millis();
    if (recent.size() >= MAX_RECENT_SCREENS || Math.abs(now - flushedAt) >= FLUSH_MILLIS) {
      flush();
    }
    for (Map.Entry<Screen, Screen> stored : recent.entrySet()) {
      if (mode == ScrapingMode.DYNAMIC
          && stored.getKey().identity().isIdenticalTo(seen.identity())) {
        revisits.put(stored.getValue(), now);
        return;
      }
    }
    Screen screen = StoredForm.of(seen);
    long before = lastId();
    sql.transaction(
        () -> merge(screen, ownNodes(screen), generated, storeApp(screen, mode, now), mode, now));
    recent.put(seen, screen);
    if (lastId() / Pruning.INTERVAL_ROWS > before / Pruning.INTERVAL_ROWS) {
      flush();
      Pruning.run(sql, now, Pruning.MAX_DYNAMIC_ROWS);
    }
  }

  private long lastId() {
    return sql.queryNumber("SELECT max(id) FROM scraped_elements");
  }

  /** By hash. The status bar and keyboard are not the app's elements. */
  private static Map<String, Node> ownNodes(Screen screen) {
    String app = screen.packageName();
    Map<String, Node> nodes = new LinkedHashMap<>();
    for (Node node : screen.nodes()) {
      if (node.packageName().equals(app)) {
        nodes.putIfAbsent(screen.hash(node), node);
      }
    }
    return nodes;
  }

  private void merge(
      Screen screen,
      Map<String, Node> nodes,
      Function<Screen, List<GeneratedCommand>> generated,
      String appId,
      ScrapingMode mode,
      long now) {
    Set<String> known = known(nodes.keySet());
    if (mode == ScrapingMode.LEARN_APP) {
      known.forEach(hash -> replace(hash, requireNonNull(nodes.get(hash)), appId, now));
    } else {
      touch(known, now);
    }
    nodes.keySet().removeAll(known);
    if (nodes.isEmpty()) {
      return;
    }

    insertElements(screen, nodes, appId, mode, now);
    commands.insert(screen, generated.apply(screen), nodes.keySet(), now);
  }

  /** Writes the times of repeated visits. */
  public void flush() {
    Map<Screen, Long> due = new LinkedHashMap<>(revisits);
    revisits.clear();
    recent.clear();
    flushedAt = clock.millis();
    if (!due.isEmpty()) {
      sql.transaction(() -> due.forEach(this::writeRevisit));
    }
  }

  private void writeRevisit(Screen screen, long time) {
    touch(ownNodes(screen).keySet(), time);
    storeApp(screen, ScrapingMode.DYNAMIC, time);
  }

  /** The packages that the device has seen or was taught a phrase for. */
  public List<String> appsInUse() {
    return sql.queryStrings(
        "SELECT package_name FROM scraped_apps UNION SELECT package_name FROM taught_commands"
            + " UNION SELECT package_name FROM command_hierarchy");
  }

  /** Adds what only a phone knows to an app's rows. An empty activity leaves the last one. */
  public void describeApp(String packageName, String appName, String activityName) {
    sql.execute(
        "UPDATE scraped_apps SET app_name = ?, activity_name = coalesce(?, activity_name) WHERE package_name = ?",
        appName,
        emptyToNull(activityName),
        packageName);
  }

  /** Notes that a crawl of this version of the app has nothing left to visit. */
  public void markFullyLearned(String packageName, long versionCode) {
    sql.execute(
        "UPDATE scraped_apps SET is_fully_learned = 1, learn_completed_at = ? WHERE package_name = ? AND version_code = ?",
        clock.millis(),
        packageName,
        versionCode);
  }

  public boolean isFullyLearned(String packageName, long versionCode) {
    return sql.queryNumber(
            "SELECT is_fully_learned FROM scraped_apps WHERE package_name = ? AND version_code = ?",
            packageName,
            versionCode)
        != 0;
  }

  /** For each app, the version that was seen last. */
  public Map<String, Long> versionsInUse() {
    return new TreeMap<>(
        sql.queryMap(
            "SELECT package_name, version_code FROM scraped_apps ORDER BY last_scraped",
            row -> Map.entry(row.text(0), row.number(1))));
  }

  private String storeApp(Screen screen, ScrapingMode mode, long now) {
    String app = screen.packageName();
    long version = screen.versionCode();
    List<String> ids =
        sql.queryStrings(
            "SELECT app_id FROM scraped_apps WHERE package_name = ? AND version_code = ?",
            app,
            version);
    if (!ids.isEmpty()) {
      sql.execute(
          "UPDATE scraped_apps SET last_scraped = max(ifnull(last_scraped, 0), ?), scraping_mode = CASE WHEN ? THEN 'LEARN_APP' ELSE scraping_mode END WHERE app_id = ?",
          now,
          mode == ScrapingMode.LEARN_APP,
          ids.get(0));
      return ids.get(0);
    }
    String appHash = Bytes.sha256((app + "|" + version).getBytes(UTF_8));
    String appId = appHash.substring(0, 16);
    sql.execute(
        "INSERT INTO scraped_apps (app_id, package_name, app_name, version_name, version_code,"
            + " app_hash, first_scraped, last_scraped, scraping_mode) VALUES (?,?,?,?,?,?,?,?,?)",
        appId,
        app,
        app,
        Long.toString(version),
        version,
        appHash,
        now,
        now,
        mode.name());
    return appId;
  }

  private Set<String> known(Collection<String> hashes) {
    Set<String> known = new HashSet<>();
    for (var batch : Iterables.paddedPartition(hashes, HASHES_FOR_EACH_STATEMENT)) {
      known.addAll(
          sql.queryStrings(
              "SELECT element_hash FROM scraped_elements WHERE element_hash IN " + HASH_LIST,
              batch.toArray()));
    }
    return known;
  }

  private void touch(Collection<String> hashes, long now) {
    for (var batch : Iterables.paddedPartition(hashes, HASHES_FOR_EACH_STATEMENT)) {
      sql.execute(
          "WITH seen AS (SELECT id FROM scraped_elements WHERE element_hash IN "
              + HASH_LIST
              + ")"
              + " UPDATE scraped_elements SET scraped_at = max(ifnull(scraped_at, 0), ?) WHERE id IN seen AND scraping_mode = 'DYNAMIC'",
          ObjectArrays.concat(batch.toArray(), now));
    }
  }

  private void replace(String hash, Node node, String appId, long now) {
    sql.execute(
        "UPDATE scraped_elements SET "
            + DATA_COLUMNS.replace(",", " = ?,")
            + " = ? WHERE element_hash = ? AND app_id = ?",
        data(node, ScrapingMode.LEARN_APP, now, hash, appId));
  }

  private void insertElements(
      Screen screen, Map<String, Node> fresh, String appId, ScrapingMode mode, long now) {
    var elements =
        new BatchInsert(
            "INSERT INTO scraped_elements ("
                + DATA_COLUMNS
                + ", element_hash, app_id, first_seen_at)");
    var hierarchy = new BatchInsert("INSERT INTO scraped_hierarchy (element_hash, parent_hash)");
    fresh.forEach(
        (hash, node) -> {
          Node parent = node.parent();
          elements.add(data(node, mode, now, hash, appId, now));
          hierarchy.add(hash, parent == null ? null : screen.hash(parent));
        });
    elements.writeTo(sql);
    hierarchy.writeTo(sql);
  }

  /** The values of {@link #DATA_COLUMNS}, then {@code more}. */
  private static @Nullable Object[] data(Node node, ScrapingMode mode, long now, Object... more) {
    View view = node.view();

    @Nullable Object[] data = {
      emptyToNull(view.className()),
      emptyToNull(view.resourceId()),
      emptyToNull(view.text()),
      emptyToNull(view.description()),
      toJson(view.bounds()),
      view.is(Trait.CLICKABLE),
      view.is(Trait.LONG_CLICKABLE),
      view.isEditable(),
      view.is(Trait.SCROLLABLE),
      view.is(Trait.CHECKABLE),
      view.is(Trait.FOCUSABLE),
      !view.is(Trait.DISABLED),
      node.depth(),
      view.index(),
      PriorStability.of(node),
      now,
      mode.name()
    };
    return ObjectArrays.concat(data, more, Object.class);
  }

  /** Field by field, as reflection on Android would put the stored names in another order. */
  private static String toJson(Bounds bounds) {
    var json = new JsonObject();
    json.addProperty("left", bounds.left());
    json.addProperty("top", bounds.top());
    json.addProperty("right", bounds.right());
    json.addProperty("bottom", bounds.bottom());
    return json.toString();
  }
}

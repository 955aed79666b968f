package org.sayso.engine.store;

import static java.util.stream.Collectors.toList;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.route.Control;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.core.route.Places;
import org.sayso.core.screen.Screen;
import org.sayso.core.secret.Secrets;
import org.sayso.core.sql.Sql;
import org.sayso.engine.scene.Transition;

/** The screens that this device has been to, and the taps that led between them. */
public final class GraphStore {
  /** Of one version. Each chat or article with a title of its own is a place, so the oldest go. */
  private static final int MAX_PLACES = 400;

  private static final String OF_VERSION = " WHERE package_name = ? AND version_code = ?";

  private final Sql sql;
  private final Clock clock;

  /** The places of the app that was last written to, while no other process has written. */
  private @Nullable Places cachedPlaces;

  private String cacheKey = "";

  public GraphStore(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  public void record(Transition step) {
    Screen screen = step.screens().before();
    boolean scrolled = step.screens().isScroll();
    if (!scrolled && !step.control().isPresent()) {
      return;
    }
    Outline before = StoredForm.of(step.from(), Secrets.withContent(screen));
    Outline after = StoredForm.of(step.to(), Secrets.withContent(step.screens().after()));
    sql.transaction(
        () -> {
          Places places = takePlaces(screen);
          int from = places.add(before);
          int to = scrolled ? places.addScrolled(from, after) : places.add(after);
          write(screen, from, places.get(from));
          write(screen, to, places.get(to));
          step.control()
              .flatMap(tapped -> before.control(tapped.key()))
              .ifPresent(known -> count(screen, from, known.key(), to));
          cachedPlaces = places.all().size() > MAX_PLACES ? null : places;
          if (cachedPlaces == null) {
            prune(screen);
          }
        });
  }

  /** Brings the outlines that an earlier release stored to their {@link StoredForm}. */
  static void removeSecrets(Sql sql, Function<String, Secrets> secretsOfApp) {
    record Place(String app, long version, long number, String outline) {}
    for (Place place :
        sql.query(
            "SELECT package_name, version_code, place, outline FROM places",
            row -> new Place(row.text(0), row.number(1), row.number(2), row.text(3)))) {
      Outline whole;
      try {
        whole = Outline.fromJson(place.outline);
      } catch (BadInputException damaged) {
        forget(sql, place.app, place.version, place.number);
        continue;
      }
      Outline kept = StoredForm.of(whole, secretsOfApp.apply(place.app));
      sql.execute(
          "UPDATE places SET outline = ?" + OF_VERSION + " AND place = ?",
          kept.toJson(),
          place.app,
          place.version,
          place.number);
      for (Control control : whole.controls()) {
        if (!kept.control(control.key()).isPresent()) {
          sql.execute(
              "DELETE FROM edges" + OF_VERSION + " AND control = ?",
              place.app,
              place.version,
              control.key());
        }
      }
    }
  }

  /** Clears the cache as it returns it, so that a failed transaction leaves no stale places. */
  private Places takePlaces(Screen screen) {
    String state = screen.packageName() + " " + screen.versionCode() + " " + stamp();
    Places places = cachedPlaces;
    cachedPlaces = null;
    boolean current = state.equals(cacheKey);
    cacheKey = state;
    return places != null && current
        ? places
        : new Places(places(screen.packageName(), screen.versionCode()));
  }

  /** Changes when another process writes to the database. */
  public long stamp() {
    return sql.queryNumber("PRAGMA data_version");
  }

  private void write(Screen screen, int place, Outline outline) {
    sql.execute(
        "INSERT OR REPLACE INTO places VALUES (?,?,?,?,?)",
        screen.packageName(),
        screen.versionCode(),
        place,
        outline.toJson(),
        clock.millis());
  }

  private void count(Screen screen, int from, String control, int to) {
    Object[] key = {screen.packageName(), screen.versionCode(), from, control, to};
    sql.execute("INSERT OR IGNORE INTO edges VALUES (?,?,?,?,?,0)", key);
    sql.execute(
        "UPDATE edges SET taken = taken + 1"
            + OF_VERSION
            + " AND from_place = ? AND control = ? AND to_place = ?",
        key);
  }

  /** Places from which nothing leads on go first. */
  private void prune(Screen screen) {
    String app = screen.packageName();
    long version = screen.versionCode();
    for (long place :
        sql.query(
            "SELECT place FROM places"
                + OF_VERSION
                + " ORDER BY place IN (SELECT from_place FROM edges"
                + OF_VERSION
                + "), seen_at LIMIT ?",
            row -> row.number(0),
            app,
            version,
            app,
            version,
            MAX_PLACES / 10)) {
      forget(sql, app, version, place);
    }
  }

  private static void forget(Sql sql, String app, long version, long place) {
    sql.execute("DELETE FROM places" + OF_VERSION + " AND place = ?", app, version, place);
    sql.execute(
        "DELETE FROM edges" + OF_VERSION + " AND ? IN (from_place, to_place)", app, version, place);
  }

  /** The graph of the last version before this one, if there is one, and then this version's. */
  public List<Graph> recent(String packageName, long versionCode) {
    List<Long> versions =
        sql.query(
            "SELECT DISTINCT version_code FROM edges WHERE package_name = ? AND version_code <= ? ORDER BY version_code DESC LIMIT 2",
            row -> row.number(0),
            packageName,
            versionCode);
    return versions.stream()
        .sorted()
        .map(version -> new Graph(places(packageName, version), edges(packageName, version)))
        .collect(toList());
  }

  private Map<Integer, Outline> places(String packageName, long versionCode) {
    Map<Integer, Outline> places = new TreeMap<>();
    sql.queryMap(
            "SELECT place, outline FROM places" + OF_VERSION,
            row -> Map.entry((int) row.number(0), row.text(1)),
            packageName,
            versionCode)
        .forEach(
            (place, outline) -> {
              try {
                places.put(place, Outline.fromJson(outline));
              } catch (BadInputException damaged) {
                // The next visit learns it again.
                forget(sql, packageName, versionCode, place);
              }
            });
    return places;
  }

  private List<Graph.Edge> edges(String packageName, long versionCode) {
    return sql.query(
        "SELECT from_place, control, to_place, taken, (SELECT sum(taken) FROM edges"
            + OF_VERSION
            + " AND from_place = edge.from_place AND control = edge.control) FROM edges AS edge"
            + OF_VERSION,
        GraphStore::edge,
        packageName,
        versionCode,
        packageName,
        versionCode);
  }

  /** From {@code from_place, control, to_place, taken, tried}, which a snapshot has too. */
  public static Graph.Edge edge(Sql.Row row) {
    return new Graph.Edge(
        (int) row.number(0),
        row.text(1),
        (int) row.number(2),
        (int) row.number(3),
        (int) row.number(4));
  }
}

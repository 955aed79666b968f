package org.sayso.engine.snapshot;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.sayso.core.error.BadInputException;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.core.screen.Anchor;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sayso.core.sql.Schema;
import org.sayso.core.sql.Sql;
import org.sayso.engine.store.GraphStore;

/** One app's snapshot, open for reading. */
public final class Snapshot implements AutoCloseable {
  private record Step(long version, Anchor anchor, double confidence) {}

  private static final String FORWARDS =
      """
      SELECT to_version, to_hash, to_context, confidence FROM migrations
      WHERE from_version = ? AND from_hash = ? AND from_context = ?
        AND to_version > from_version AND to_version <= ?""";

  private static final String BACKWARDS =
      """
      SELECT from_version, from_hash, from_context, confidence FROM migrations
      WHERE to_version = ? AND to_hash = ? AND to_context = ?
        AND to_version > from_version AND from_version >= ?""";

  private static final String MOVES =
      """
      SELECT control, label FROM moves
      WHERE from_version = ? AND from_hash = ? AND from_context = ? AND to_version <= ?""";

  private final Sql sql;

  Snapshot(Sql sql) {
    this.sql = sql;
  }

  /** Measured stability by element hash. */
  public Map<String, Double> stability(long versionCode) {
    return sql.queryMap(
        "SELECT element_hash, stability FROM elements WHERE version_code = ?",
        row -> Map.entry(row.text(0), row.real(1)),
        versionCode);
  }

  /** The screen graph of that version, else of the nearest earlier one, else of the next. */
  public Graph graph(long versionCode) {

    long nearest =
        sql.queryNumber(
            "SELECT version_code FROM edges ORDER BY version_code > ?, abs(version_code - ?) LIMIT 1",
            versionCode,
            versionCode);
    return new Graph(
        sql.queryMap(
            "SELECT place, outline FROM places WHERE version_code = ? ORDER BY place",
            row -> Map.entry((int) row.number(0), Outline.fromJson(row.text(1))),
            nearest),
        sql.query(
            "SELECT from_place, control, to_place, taken, tried FROM edges WHERE version_code = ?",
            GraphStore::edge,
            nearest));
  }

  /** What people call unlabelled elements: for each name, its elements' hashes in that version. */
  public Map<String, Set<String>> names(long versionCode) {
    return sql
        .query(
            "SELECT name, element_hash FROM names WHERE version_code = ?",
            row -> Map.entry(row.text(0), row.text(1)),
            versionCode)
        .stream()
        .collect(
            groupingBy(Map.Entry::getKey, TreeMap::new, mapping(Map.Entry::getValue, toSet())));
  }

  /** Follows migrations from one version to another, backwards after a downgrade. */
  public Successors follow(Anchor anchor, long fromVersion, long toVersion) {
    Set<Step> seen = new HashSet<>();
    Deque<Step> open = new ArrayDeque<>(List.of(new Step(fromVersion, anchor, 1)));
    Map<Anchor, Double> ends = new TreeMap<>();
    boolean everyPathIsRemoved = true;
    Optional<Move> move = Optional.empty();
    while (!open.isEmpty()) {
      Step step = open.remove();
      if (step.anchor.hash().equals(SnapshotFormat.REMOVED)) {
        continue;
      }
      if (step.version == toVersion) {
        ends.merge(step.anchor, step.confidence, Math::max);
      }
      Optional<Move> later = moveTowards(toVersion, step);
      move = later.isPresent() ? later : move;
      List<Step> next = stepsTowards(toVersion, step);
      everyPathIsRemoved &= !next.isEmpty();
      next.stream().filter(seen::add).forEach(open::add);
    }
    return new Successors(ends, everyPathIsRemoved, move);
  }

  /** Snapshots of the first release have no table of moves. */
  private Optional<Move> moveTowards(long version, Step step) {
    if (sql.queryNumber("SELECT count(*) FROM sqlite_master WHERE name = 'moves'") == 0) {
      return Optional.empty();
    }
    return sql
        .query(
            MOVES,
            row -> new Move(row.text(0), row.text(1)),
            step.version,
            step.anchor.hash(),
            step.anchor.context(),
            version)
        .stream()
        .findFirst();
  }

  private List<Step> stepsTowards(long version, Step step) {
    return sql.query(
        step.version <= version ? FORWARDS : BACKWARDS,
        row ->
            new Step(
                row.number(0),
                new Anchor(row.text(1), row.text(2)),
                Math.min(step.confidence, row.real(3))),
        step.version,
        step.anchor.hash(),
        step.anchor.context(),
        version);
  }

  /** Throws unless this is a sound snapshot of {@code packageName} that answers our queries. */
  void check(String packageName) {
    long version = Schema.versionOf(sql);
    if (version > SnapshotFormat.VERSION) {
      throw new BadInputException("its format is newer than this Sayso reads; update Sayso");
    }
    if (sql.queryNumber("PRAGMA application_id") != SnapshotFormat.APPLICATION_ID
        || version != SnapshotFormat.VERSION) {
      throw new BadInputException("not a snapshot of format " + SnapshotFormat.VERSION);
    }
    if (sql.queryNumber(
            "SELECT count(*) FROM sqlite_master WHERE type NOT IN ('table', 'index') OR rootpage = 0")
        > 0) {
      throw new BadInputException("the snapshot holds more than plain tables");
    }
    if (!sql.queryStrings("PRAGMA quick_check").equals(List.of("ok"))) {
      throw new BadInputException("the snapshot is damaged");
    }
    if (!sql.queryStrings("SELECT package_name FROM app").equals(List.of(packageName))) {
      throw new BadInputException("the snapshot is of another app");
    }
    // Running each query once proves that its tables and columns are there.
    stability(-1);
    graph(Long.MAX_VALUE);
    names(-1);
    follow(new Anchor("none", ""), -1, 0);
  }

  @Override
  public void close() {
    sql.close();
  }
}

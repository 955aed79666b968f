package org.sayso.engine.share;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.engine.scene.Transition;
import org.sayso.engine.snapshot.Snapshot;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.proto.Sighting;

/** The user's choices about sharing, and the outbox, in a file of their own. */
public final class Sharing implements AutoCloseable {
  private final Sql sql;
  private final Outbox outbox;
  private final SnapshotFolder snapshots;

  public Sharing(Path home, Sql.Opener opener, Clock clock) {
    sql = SharingSchema.open(opener, file(home));
    outbox = new Outbox(sql, clock);
    // The engine reads the same snapshots, and warns of a damaged one.
    snapshots = new SnapshotFolder(home.resolve("snapshots"), opener, warning -> {});
  }

  /** False until the user first turns sharing on or enrols. */
  public static boolean isSetUp(Path home) {
    return Files.exists(file(home));
  }

  private static Path file(Path home) {
    return home.resolve("sharing.db");
  }

  public void turnOn(String packageName) {
    sql.execute(
        "INSERT OR IGNORE INTO apps VALUES (?, ?)",
        PackageNames.check(packageName),
        UUID.randomUUID().toString());
  }

  /** Also empties the app's queue. */
  public void turnOff(String packageName) {
    sql.execute("DELETE FROM apps WHERE name = ?", packageName);
  }

  /** The second switch, for an app that is shared. Turning it off also empties the app's queue. */
  public void shareNames(String packageName, boolean on) {
    if (on) {
      sql.execute("INSERT OR IGNORE INTO naming SELECT name FROM apps WHERE name = ?", packageName);
    } else if (sql.execute("DELETE FROM naming WHERE app = ?", packageName) > 0) {
      sql.execute("DELETE FROM outbox WHERE app = ?", packageName);
    }
  }

  public boolean sharesNames(String packageName) {
    return sql.queryNumber("SELECT count(*) FROM naming WHERE app = ?", packageName) > 0;
  }

  public void turnAllOff() {
    sql.execute("DELETE FROM apps");
  }

  public List<String> apps() {
    return sql.query("SELECT name FROM apps ORDER BY name", row -> row.text(0));
  }

  public Outbox outbox() {
    return outbox;
  }

  public Optional<Enrolment> enrolment() {
    return sql
        .query(
            "SELECT server, cdn, token FROM enrolment WHERE token <> ''",
            row -> new Enrolment(row.text(0), row.text(1), row.text(2)))
        .stream()
        .findFirst();
  }

  /** The CDN that was given at enrolment, if one was. It outlasts the token. */
  public Optional<String> cdn() {
    return sql.query("SELECT cdn FROM enrolment WHERE cdn <> ''", row -> row.text(0)).stream()
        .findFirst();
  }

  public void enrol(Enrolment enrolment) {
    sql.transaction(
        () -> {
          dropToken();
          sql.execute("DELETE FROM enrolment");
          sql.execute(
              "INSERT INTO enrolment VALUES (?, ?, ?)",
              enrolment.server(),
              enrolment.cdn(),
              enrolment.token());
        });
  }

  /** For once the server has forgotten the device. */
  public void dropToken() {
    sql.transaction(
        () -> {
          sql.execute("UPDATE enrolment SET token = ''");
          sql.execute("DELETE FROM sent");
          sql.execute("DELETE FROM backoff");
        });
  }

  /** Exactly what would be queued for this screen. Stores nothing. */
  public Sighting preview(Screen screen) {
    return preview(screen, Map.of());
  }

  /** With the names that the user taught there, which count only if the second switch is on. */
  public Sighting preview(Screen screen, Map<Node, String> names) {
    String app = screen.packageName();
    return Redactor.redact(
        screen,
        sharesNames(app) ? names : Map.of(),
        Locale.getDefault().getLanguage(),
        new FragmentStore(sql, app).load(),
        snapshots.read(app, Snapshot::wantedDigests, Set.of()));
  }

  void saw(Screen screen) {
    queue(List.of(screen), () -> Optional.of(preview(screen)));
  }

  void named(Screen screen, Supplier<Map<Node, String>> taught) {
    Map<Node, String> names = sharesNames(screen.packageName()) ? taught.get() : Map.of();
    if (!names.isEmpty()) {
      queue(List.of(screen), () -> Optional.of(preview(screen, names)));
    }
  }

  void stepped(Transition step) {
    queue(
        List.of(step.screens().before(), step.screens().after()),
        () -> SharedSteps.redact(step, this::preview));
  }

  private void queue(List<Screen> screens, Supplier<Optional<Sighting>> redacted) {
    String app = screens.get(0).packageName();
    if (apps().contains(app)) {
      screens.forEach(
          screen -> new FragmentStore(sql, app).add(Redactor.privateFragmentsOn(screen)));
      Optional<Sighting> sighting;
      try {
        sighting = redacted.get();
      } catch (BadInputException tooLargeToShare) {
        return;
      }
      sighting.ifPresent(outbox::add);
    }
  }

  void typed(String packageName, String text) {
    if (apps().contains(packageName)) {
      new FragmentStore(sql, packageName).add(TypedTextFilter.privateFragmentsOf(text));
    }
  }

  @Override
  public void close() {
    sql.close();
  }
}

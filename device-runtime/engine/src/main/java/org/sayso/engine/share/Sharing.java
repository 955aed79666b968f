package org.sayso.engine.share;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.engine.scene.Transition;
import org.sayso.engine.shipped.AppCopies;
import org.sayso.engine.shipped.KeptCopies;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.Sighting;

/** The user's choices about sharing, and the outbox, in a file of their own. */
public final class Sharing implements AutoCloseable {
  private final Sql sql;
  private final Outbox outbox;
  private final KeptCopies kept;

  public Sharing(Path home, Sql.Opener opener, Clock clock) {
    sql = SharingSchema.open(opener, file(home));
    outbox = new Outbox(sql, clock);
    kept = new KeptCopies(home);
  }

  /** False until the user first turns sharing on or enrols. */
  public static boolean isSetUp(Path home) {
    return Files.exists(file(home));
  }

  private static Path file(Path home) {
    return home.resolve("sharing.db");
  }

  public void turnOn(String packageName) {
    sql.execute("INSERT OR IGNORE INTO apps VALUES (?)", PackageNames.check(packageName));
  }

  /** Also empties the app's queue. */
  public void turnOff(String packageName) {
    sql.execute("DELETE FROM apps WHERE name = ?", packageName);
    kept.drop(packageName);
    emptyTheLog();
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
    kept.dropAll();
    emptyTheLog();
  }

  /** While a listener keeps the file open, deleted rows stay in its write-ahead log. */
  private void emptyTheLog() {
    sql.queryNumber("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  public List<String> apps() {
    return sql.query("SELECT name FROM apps ORDER BY name", row -> row.text(0));
  }

  public KeptCopies keptCopies() {
    return kept;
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

  /**
   * What would be queued for this screen. The names that the user taught there count only if the
   * second switch is on.
   */
  public Preview preview(Screen screen, Map<Node, String> names, AppCopies copies) {
    return Preview.of(
        screen, sharesNames(screen.packageName()) ? names : Map.of(), shippedBy(screen, copies));
  }

  void saw(Screen screen, AppCopies copies) {
    queue(screen, copies, shipped -> Optional.of(Redactor.redact(screen, shipped)));
  }

  void named(Screen screen, Supplier<Map<Node, String>> taught, AppCopies copies) {
    Map<Node, String> names = sharesNames(screen.packageName()) ? taught.get() : Map.of();
    if (!names.isEmpty()) {
      queue(screen, copies, shipped -> Optional.of(Redactor.redact(screen, names, shipped)));
    }
  }

  void stepped(Transition step, AppCopies copies) {
    queue(step.screens().before(), copies, shipped -> SharedSteps.redact(step, shipped));
  }

  private void queue(
      Screen screen, AppCopies copies, Function<ShippedText, Optional<Sighting>> redact) {
    if (apps().contains(screen.packageName())) {
      ShippedText shipped = shippedBy(screen, copies);
      Optional<Sighting> sighting;
      try {
        sighting = redact.apply(shipped);
      } catch (BadInputException tooLargeToShare) {
        return;
      }
      sighting.ifPresent(outbox::add);
    }
  }

  private ShippedText shippedBy(Screen screen, AppCopies copies) {
    String app = screen.packageName();
    return kept.named(app).plus(copies.textOf(app, screen.versionCode()));
  }

  @Override
  public void close() {
    sql.close();
  }
}

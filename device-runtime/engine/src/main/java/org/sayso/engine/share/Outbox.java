package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Bytes;
import org.sayso.core.sql.Sql;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.upload.IngestClient;
import org.sayso.proto.Sighting;

/** Redacted screens that wait to be sent. One leaves only after the server has acknowledged it. */
public final class Outbox {
  /** Past this the oldest go. A screen packs to a few kilobytes. */
  static final int CAPACITY = 1_000;

  /** Half of the fleet's window, so that a screen still in use never drops out of it. */
  static final Duration RESEND_AFTER = Sightings.KEPT.dividedBy(2);

  private static final Duration FIRST_BACKOFF = Duration.ofSeconds(30);

  /** Ends the doubling at about four hours. */
  private static final int MAX_DOUBLINGS = 9;

  /** {@code refused} counts the screens that the server will never take, which are dropped. */
  public record Delivery(int sent, int refused) {}

  private record Queued(String id, Sighting sighting) {}

  private final Sql sql;
  private final Clock clock;

  Outbox(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  void add(Sighting sighting) {
    String id = idOf(sighting);
    long now = clock.millis();
    if (sql.queryNumber(
            "SELECT (SELECT count(*) FROM sent WHERE id = ? AND at BETWEEN ? AND ?)"
                + " + (SELECT count(*) FROM outbox WHERE id = ?)",
            id,
            now - RESEND_AFTER.toMillis(),
            now,
            id)
        > 0) {
      return;
    }
    sql.transaction(
        () -> {
          insert(sql, sighting);
          sql.execute(
              "DELETE FROM outbox WHERE rowid IN"
                  + " (SELECT rowid FROM outbox ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
              CAPACITY);
        });
  }

  static void insert(Sql sql, Sighting sighting) {
    sql.execute(
        "INSERT OR IGNORE INTO outbox VALUES (?, ?, ?)",
        sighting.getOutline().getPackageName(),
        idOf(sighting),
        Base64.getEncoder().encodeToString(Bytes.gzip(sighting.toByteArray())));
  }

  private static String idOf(Sighting sighting) {
    return Bytes.sha256(sighting.toByteArray());
  }

  public long size() {
    return sql.queryNumber("SELECT count(*) FROM outbox");
  }

  /** When a scheduler should try next. After a failure, a random time that doubles with each. */
  public Instant nextAttempt() {
    // A time further off than any wait was noted by a clock that has since been set back.
    long latest = clock.millis() + (FIRST_BACKOFF.toMillis() << MAX_DOUBLINGS);
    return Instant.ofEpochMilli(
        sql.queryNumber("SELECT until FROM backoff WHERE until <= ?", latest));
  }

  /**
   * Sends everything, in batches.
   *
   * @param server throws {@link BadInputException} for a final refusal. Its {@link
   *     ServiceException} is passed on, and what is unsent stays.
   */
  public Delivery send(Consumer<List<Sighting>> server) {
    int sent = 0;
    int refused = 0;
    try {
      for (List<Queued> batch = nextBatch(); !batch.isEmpty(); batch = nextBatch()) {
        int taken = deliver(batch, server);
        sent += taken;
        refused += batch.size() - taken;
      }
    } catch (ServiceException e) {
      backOff();
      throw e;
    }
    sql.execute("DELETE FROM backoff");
    long now = clock.millis();
    sql.execute(
        "DELETE FROM sent WHERE at NOT BETWEEN ? AND ?", now - RESEND_AFTER.toMillis(), now);
    return new Delivery(sent, refused);
  }

  /** Halves a refused batch, so that one bad screen doesn't take the others with it. */
  private int deliver(List<Queued> batch, Consumer<List<Sighting>> server) {
    boolean taken = offer(batch.stream().map(Queued::sighting).collect(toList()), server);
    if (!taken && batch.size() > 1) {
      int half = batch.size() / 2;
      return deliver(batch.subList(0, half), server)
          + deliver(batch.subList(half, batch.size()), server);
    }
    sql.transaction(
        () -> {
          for (Queued queued : batch) {
            // From the queue's own row, so that a forget in the meantime leaves no trace here.
            sql.execute(
                "INSERT OR REPLACE INTO sent SELECT id, ? FROM outbox WHERE id = ?",
                clock.millis(),
                queued.id);
            sql.execute("DELETE FROM outbox WHERE id = ?", queued.id);
          }
        });
    return taken ? batch.size() : 0;
  }

  private static boolean offer(List<Sighting> sightings, Consumer<List<Sighting>> server) {
    try {
      server.accept(sightings);
      return true;
    } catch (BadInputException finalRefusal) {
      return false;
    }
  }

  private List<Queued> nextBatch() {
    List<Queued> batch = new ArrayList<>();
    int bytes = 0;
    for (Queued queued :
        sql.query(
            "SELECT id, gzipped_base64 FROM outbox ORDER BY rowid LIMIT ?",
            row -> new Queued(row.text(0), unpack(row.text(1))),
            Sightings.MAX_IN_REQUEST)) {
      if (bytes < IngestClient.BATCH_BYTES) {
        batch.add(queued);
        bytes += queued.sighting.getSerializedSize();
      }
    }
    return batch;
  }

  /** A damaged row reads as an empty sighting, which the server refuses, so it is dropped. */
  static Sighting unpack(String packed) {
    try {
      return Sighting.parseFrom(
          Bytes.gunzip(Base64.getDecoder().decode(packed), Sightings.MAX_BYTES)
              .orElse(new byte[0]));
    } catch (IOException | IllegalArgumentException e) {
      return Sighting.getDefaultInstance();
    }
  }

  private void backOff() {
    sql.transaction(
        () -> {
          long failures = sql.queryNumber("SELECT failures FROM backoff");
          long longest = FIRST_BACKOFF.toMillis() << Math.min(failures, MAX_DOUBLINGS);
          long wait = (long) (longest * (1 + Math.random()) / 2);
          sql.execute("DELETE FROM backoff");
          sql.execute("INSERT INTO backoff VALUES (?, ?)", failures + 1, clock.millis() + wait);
        });
  }
}

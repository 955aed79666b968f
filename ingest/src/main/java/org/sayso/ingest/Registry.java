package org.sayso.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.sayso.core.io.Bytes;
import org.sayso.core.sql.Sql;

/**
 * Invitations and tokens, both as hashes alone, and what each device wrote, so that it can be
 * erased. The operator's commands open the same SQLite file as the running server.
 */
public final class Registry implements AutoCloseable {
  private static final int TOKEN_BYTES = 24;
  private static final int CODE_BYTES = 12;
  private static final int ID_DIGITS = 8;

  /** A row of {@code writes} is one call, with its records' keys end to end. */
  private static final List<String> SCHEMA =
      List.of(
          "TABLE IF NOT EXISTS invitations (hash TEXT PRIMARY KEY, id TEXT UNIQUE, cap INTEGER, used INTEGER, revoked INTEGER)",
          "TABLE IF NOT EXISTS tokens (hash TEXT PRIMARY KEY, role TEXT NOT NULL, invitation TEXT) WITHOUT ROWID",
          "TABLE IF NOT EXISTS apps (token TEXT, app TEXT, PRIMARY KEY (token, app)) WITHOUT ROWID",
          "TABLE IF NOT EXISTS writes (token TEXT, at INTEGER, keys BLOB)",
          "INDEX IF NOT EXISTS writes_by_token ON writes (token)",
          "INDEX IF NOT EXISTS writes_by_age ON writes (at)");

  /** {@code id} names an invitation without giving its code away. */
  public record Invitation(String id, int cap, int used, boolean revoked) {}

  private final RegistryFile file;

  public Registry(Path path) {
    file = new RegistryFile(path);
    try {
      file.write(Registry::upgrade);
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** The first form of the file has a row for each record, in a table of that name. */
  private static int upgrade(Sql sql) {
    for (String part : SCHEMA) {
      sql.execute("CREATE " + part);
    }
    if (sql.queryNumber("SELECT 1 FROM sqlite_schema WHERE name = 'records'") == 0) {
      return 0;
    }
    sql.execute(
        "INSERT INTO writes SELECT token, at, unhex(group_concat(key, '')) FROM records GROUP BY token, at");
    return sql.execute("DROP TABLE records");
  }

  public static String newToken() {
    return random(TOKEN_BYTES);
  }

  /** Makes this the one publisher's token. */
  public void setPublisher(String token) {
    file.write(
        sql -> {
          sql.execute("DELETE FROM tokens WHERE role = 'PUBLISHER'");
          return sql.execute("INSERT INTO tokens VALUES (?, 'PUBLISHER', NULL)", hash(token));
        });
  }

  /** Returns a code that enrols up to {@code cap} devices. It can't be shown again. */
  public String invite(int cap) {
    String code = random(CODE_BYTES).replaceAll("(.{4})(?!$)", "$1-");
    file.write(
        sql ->
            sql.execute(
                "INSERT INTO invitations VALUES (?, ?, ?, 0, 0)", codeHash(code), idOf(code), cap));
    return code;
  }

  public static String idOf(String code) {
    return codeHash(code).substring(0, ID_DIGITS);
  }

  public List<Invitation> invitations() {
    return file.read(
        "SELECT id, cap, used, revoked FROM invitations ORDER BY rowid",
        row ->
            new Invitation(
                row.text(0), (int) row.number(1), (int) row.number(2), row.number(3) != 0));
  }

  /** Returns whether there is such an invitation. */
  public boolean revoke(String idOrCode, boolean itsDevicesToo) {
    String id = idOrCode.length() == ID_DIGITS ? idOrCode.toLowerCase(Locale.ROOT) : idOf(idOrCode);
    return file.write(
        sql -> {
          if (itsDevicesToo) {
            sql.execute("UPDATE tokens SET role = 'FORMER_DEVICE' WHERE invitation = ?", id);
          }
          return sql.execute("UPDATE invitations SET revoked = 1 WHERE id = ?", id) > 0;
        });
  }

  /** A new device's token, unless the code is unknown, used up or revoked. */
  Optional<String> enrol(String code) {
    return file.write(
        sql -> {
          if (sql.execute(
                  "UPDATE invitations SET used = used + 1 WHERE hash = ? AND used < cap AND NOT revoked",
                  codeHash(code))
              == 0) {
            return Optional.empty();
          }
          String token = newToken();
          sql.execute("INSERT INTO tokens VALUES (?, 'DEVICE', ?)", hash(token), idOf(code));
          return Optional.of(token);
        });
  }

  Optional<Caller> identify(String token) {
    String id = hash(token);
    return file
        .read(
            "SELECT role FROM tokens WHERE hash = ?",
            row -> new Caller(token, id, Caller.Role.valueOf(row.text(0))),
            id)
        .stream()
        .findFirst();
  }

  /**
   * Comes before the write to Kafka, so that nothing is there that can't be erased. Gives false if
   * the device was retired in the meantime.
   */
  CompletableFuture<Boolean> noteWrites(
      Caller device, Set<String> apps, List<String> keys, long now) {

    byte[] packed = HexFormat.of().parseHex(String.join("", keys));
    return file.submit(
        sql -> {
          if (sql.execute(
                  "INSERT INTO writes SELECT hash, ?, ? FROM tokens WHERE hash = ? AND role = 'DEVICE'",
                  now,
                  packed,
                  device.id())
              == 0) {
            return false;
          }
          for (String app : apps) {
            sql.execute("INSERT OR IGNORE INTO apps VALUES (?, ?)", device.id(), app);
          }
          return true;
        });
  }

  void dropWritesBefore(long time) {
    file.write(sql -> sql.execute("DELETE FROM writes WHERE at < ?", time));
    file.scrub();
  }

  void retire(Caller device) {
    file.write(
        sql -> sql.execute("UPDATE tokens SET role = 'FORMER_DEVICE' WHERE hash = ?", device.id()));
  }

  List<String> appsOf(Caller device) {
    return file.read("SELECT app FROM apps WHERE token = ?", row -> row.text(0), device.id());
  }

  List<String> recordKeysOf(Caller device) {
    String query = "SELECT DISTINCT lower(hex(keys)) FROM writes WHERE token = ?";
    return file.read(query, row -> row.text(0), device.id()).stream()
        .flatMap(Splitter.fixedLength(Caller.DIGITS).omitEmptyStrings()::splitToStream)
        .toList();
  }

  void dropWrites(Caller device) {
    file.write(
        sql ->
            sql.execute("DELETE FROM apps WHERE token = ?", device.id())
                + sql.execute("DELETE FROM writes WHERE token = ?", device.id()));
    file.scrub();
  }

  /** Tokens and codes are long and random, so a slow hash would add nothing. */
  static String hash(String secret) {
    return Bytes.sha256(secret.getBytes(UTF_8));
  }

  private static String codeHash(String code) {
    return hash(code.toLowerCase(Locale.ROOT).replaceAll("[\\s-]", ""));
  }

  private static String random(int count) {
    byte[] secret = new byte[count];
    new SecureRandom().nextBytes(secret);
    return Bytes.hex(secret, count);
  }

  @Override
  public void close() {
    file.close();
  }
}

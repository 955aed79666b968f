package org.sayso.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PriorStability;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.sql.Sql;

/**
 * VoiceOS's method, written plainly: the path rebuilt for each node, a lookup and a write for each
 * row in one transaction, and an SQL lookup of the command. It has the same tables, connection
 * settings and prepared statements as Sayso, and stores the same elements.
 */
final class PlainVoiceOs {
  private static final Gson GSON = new Gson();

  private static final String APP_ID = "plain";

  private final Sql sql;

  PlainVoiceOs(Sql sql) {
    this.sql = sql;
    // What its cascading deletes and its lookup of commands need.
    sql.execute("CREATE INDEX hierarchy_by_element ON scraped_hierarchy (element_hash)");
    sql.execute("CREATE INDEX hierarchy_by_parent ON scraped_hierarchy (parent_hash)");
    sql.execute("CREATE INDEX commands_by_text ON generated_commands (command_text)");
    sql.execute(
        "INSERT INTO scraped_apps (app_id, package_name, version_code) VALUES (?, ?, 42)",
        APP_ID,
        Screens.APP);
  }

  static String joined(Screen screen, Node node) {
    Deque<String> path = new ArrayDeque<>();
    for (Node step = node; step != null; step = step.parent()) {
      path.push("/" + step.view().className() + "[" + step.view().index() + "]");
    }
    View view = node.view();
    return Stream.of(
            node.packageName(),
            screen.versionCode(),
            view.resourceId(),
            view.className(),
            String.join("", path),
            view.text(),
            view.description(),
            view.is(Trait.CLICKABLE),
            view.isEditable(),
            !view.is(Trait.DISABLED))
        .map(String::valueOf)
        .filter(value -> !value.isEmpty())
        .collect(joining("|"));
  }

  static List<String> hashes(Screen screen) {
    MessageDigest sha256 = Bytes.newSha256();
    return screen.nodes().stream()
        .map(node -> Bytes.hex(sha256.digest(joined(screen, node).getBytes(UTF_8)), 6))
        .toList();
  }

  void store(Screen screen) {
    List<String> hashes = hashes(screen);
    long now = System.currentTimeMillis();
    sql.transaction(
        () -> {
          for (Node node : screen.nodes()) {
            String hash = hashes.get(node.position());
            if (sql.queryNumber("SELECT id FROM scraped_elements WHERE element_hash = ?", hash)
                > 0) {
              sql.execute(
                  "UPDATE scraped_elements SET scraped_at = ? WHERE element_hash = ?", now, hash);
            } else {
              Node parent = node.parent();
              insert(node, hash, parent == null ? null : hashes.get(parent.position()), now);
            }
          }
        });
  }

  private void insert(Node node, String hash, @Nullable String parentHash, long now) {
    View view = node.view();
    sql.execute(
        "INSERT INTO scraped_elements (element_hash, app_id, class_name, view_id_resource_name, text, content_description, bounds, is_clickable,"
            + " is_long_clickable, is_editable, is_scrollable, is_checkable, is_focusable, is_enabled, depth, index_in_parent, scraped_at,"
            + " stability_score) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
        hash,
        APP_ID,
        view.className(),
        view.resourceId(),
        view.text(),
        view.description(),
        view.bounds().toString(),
        view.is(Trait.CLICKABLE),
        view.is(Trait.LONG_CLICKABLE),
        view.isEditable(),
        view.is(Trait.SCROLLABLE),
        view.is(Trait.CHECKABLE),
        view.is(Trait.FOCUSABLE),
        !view.is(Trait.DISABLED),
        node.depth(),
        view.index(),
        now,
        PriorStability.of(node));
    sql.execute(
        "INSERT INTO scraped_hierarchy (element_hash, parent_hash) VALUES (?, ?)",
        hash,
        parentHash);
    if (view.is(Trait.CLICKABLE)) {
      String name =
          (node.title().isEmpty() ? view.idName() : node.title()).toLowerCase(Locale.ROOT);
      sql.execute(
          "INSERT INTO generated_commands (command_id, element_hash, command_text, command_variations, action_type, confidence, created_at) VALUES (?,?,?,?,'CLICK',1,?)",
          hash + ":CLICK",
          hash,
          "tap " + name,
          GSON.toJson(List.of(name)),
          now);
    }
  }

  /** Finds the command's row, and then its element on the screen. */
  int resolve(Screen screen, String words) {
    String hash =
        sql.query(
                "SELECT element_hash FROM generated_commands WHERE command_text = ?",
                row -> row.text(0),
                words.toLowerCase(Locale.ROOT))
            .get(0);
    sql.execute(
        "UPDATE generated_commands SET usage_count = usage_count + 1 WHERE element_hash = ?", hash);
    return hashes(screen).indexOf(hash);
  }
}

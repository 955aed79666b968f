package org.sayso.engine.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.sql.Sql;
import org.sayso.sqlite.JdbcOpener;

class PurgeTest {
  @TempDir Path home;

  /** As release 0.1.0 did: every word, and only the rows that are new. */
  private static void storeWhole(Sql sql, Screen screen, long time) {
    for (Node node : screen.nodes()) {
      View view = node.view();
      int added =
          sql.execute(
              "INSERT OR IGNORE INTO scraped_elements (element_hash, app_id, class_name, view_id_resource_name, text, is_clickable, index_in_parent, first_seen_at) VALUES (?,'a',?,?,?,?,?,?)",
              screen.hash(node),
              view.className(),
              view.resourceId(),
              view.text(),
              view.is(Trait.CLICKABLE),
              view.index(),
              time);
      if (added > 0 && node.parent() != null) {
        sql.execute(
            "INSERT INTO scraped_hierarchy (element_hash, parent_hash) VALUES (?,?)",
            screen.hash(node),
            screen.hash(node.parent()));
      }
    }
  }

  @Test
  void oldRowsAreJudgedByTheRulesForALiveScreen() throws IOException {
    Path file = home.resolve("device.db");
    try (Sql sql = DeviceSchema.open(new JdbcOpener(), file, warning -> {})) {
      sql.execute(
          "INSERT INTO scraped_apps (app_id, package_name, version_code) VALUES ('a', 'org.example', 1)");
      storeWhole(sql, screen(row(text("heronbasket"), text("Wachtwoord"))), 1);
      storeWhole(sql, screen(button("Thaw").tagged("row-6011000990139424"), button("Help")), 2);
      storeWhole(sql, screen(group(text("Door word"), row(text("Ptarmigan"))).id("door")), 3);
      storeWhole(sql, screen(group(text("Door word"), row(text("Capercaillie"))).id("door")), 4);
      Purge.request(sql, true);
      Purge.runIfDue(sql);
    }
    assertThat(Files.readString(file, ISO_8859_1))
        .contains("Help")
        .doesNotContain("heronbasket", "6011000990139424", "Ptarmigan", "Capercaillie");
  }
}

package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.io.Json;
import org.sayso.core.pack.PackArchive;
import org.sayso.core.sql.Sql;
import org.sayso.models.OnnxEncoder;
import org.sayso.sqlite.JdbcOpener;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.index.WikiSearcher;

/**
 * Opens home folders as earlier builds left them. Never regenerate one: when a format changes, add
 * another. The job's savepoint and records are frozen beside {@code FleetStateTest}.
 */
class FrozenFormatsTest {
  @TempDir Path home;

  private Cli thaw(String name) throws IOException {
    Path frozen = Path.of("src/test/resources/frozen", name);
    try (Stream<Path> files = Files.walk(frozen)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = home.resolve(frozen.relativize(file).toString());
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    return new Cli(home);
  }

  private List<Long> rowCounts() {
    try (Sql sql = new JdbcOpener().openReadOnly(home.resolve("device.db"))) {
      return Stream.of(
              "scraped_apps",
              "scraped_elements",
              "scraped_hierarchy",
              "generated_commands",
              "taught_commands")
          .map(table -> sql.queryNumber("SELECT count(*) FROM " + table))
          .toList();
    }
  }

  @Test
  void aDeviceDatabaseOfVersion4KeepsEveryRow() throws IOException {
    Cli cli = thaw("home-1");
    List<Long> before = rowCounts();

    Json phrase = cli.ok("phrases", "--json").json().objects("phrases").get(0);

    assertThat(phrase.string("phrase")).isEqualTo("write to mum");
    assertThat(phrase.number("uses")).isOne();
    assertThat(rowCounts()).isEqualTo(before).doesNotContain(0L);
  }

  @Test
  void aSnapshotWithoutAGraphStillCarriesAnExportedPhrase() throws IOException {
    Cli cli = thaw("home-1");
    cli.ok("phrases", "remove", "write to mum");
    cli.ok("phrases", "import", home.resolve("phrases.json"));

    Cli.Run run =
        cli.ok(
            "say",
            "write to mum",
            "--screen",
            Cli.sample("v2/contact.xml"),
            "--app-version",
            2,
            "--json");

    assertThat(run.target()).isEqualTo("New message");
    assertThat(cli.run("say", "font size large", "--screen", Cli.sample("v2/contact.xml")).err())
        .isEmpty();
  }

  @Test
  void aDeviceDatabaseOfVersion5KeepsItsSequencesAndItsGraph() throws IOException {
    Cli cli = thaw("home-2");
    Files.delete(home.resolve("snapshots/org.sayso.postbox.db"));

    assertThat(say(cli, "call Maria on Postbox", 1)).contains("\"Maria Lopez\", \"Call\"");
    assertThat(say(cli, "turn on dark theme", 1)).startsWith("Turned on");
  }

  @Test
  void aSnapshotWithAGraphStillGivesRoutes() throws IOException {
    Cli cli = thaw("home-2");
    Files.delete(home.resolve("device.db"));

    assertThat(say(cli, "font size large", 2)).contains("\"Large\", \"OK\"");
  }

  private static String say(Cli cli, String words, int version) {
    return cli.ok(
            "say",
            words,
            "--recording",
            Cli.sample("recordings/v" + version),
            "--app-version",
            version)
        .out();
  }

  @Test
  void theAssistantsRecordsKeepTheirReminder() throws IOException {
    Cli cli = thaw("home-2");

    // Still to come or long missed, depending on the day, and told either way.
    Cli.Run run =
        cli.runWithInput(
            "list my reminders\n", "listen", "--text", "--screen", Cli.sample("v1/inbox.xml"));

    assertThat(run.out()).contains("water the ferns");
  }

  @Test
  void aPackStillGivesItsCommandsAndIntents() throws IOException {
    Cli cli = thaw("home-2");
    Path installed = Files.createDirectories(home.resolve(".ava/core/de-DE"));
    byte[] archive = Files.readAllBytes(home.resolve("de-DE-v1.0.0.avapack"));
    for (Map.Entry<String, byte[]> file : PackArchive.read(archive, "de-DE").entrySet()) {
      Files.write(installed.resolve(file.getKey()), file.getValue());
    }
    cli.ok("pack", "use", "de");

    assertThat(
            cli.ok("say", "tippe auf Search", "--screen", Cli.sample("v1/inbox.xml"), "--json")
                .target())
        .isEqualTo("Search");
    assertThat(
            cli.ok("intent", "stell bitte einen Timer auf sieben Minuten", "--json")
                .json()
                .object("slots")
                .number("seconds"))
        .isEqualTo(420);
  }

  @Test
  void aWikiIndexStillAnswersWithoutItsPages() throws IOException {
    thaw("home-2");

    try (var wiki = WikiSearcher.open(home.resolve("wiki-index"), OnnxEncoder.shared())) {
      assertThat(wiki.size().pages()).isEqualTo(2);
      assertThat(wiki.ask("what is the kettle descaled with", Subject.NONE).text())
          .contains("citric acid");
      assertThat(wiki.ask("what's the warranty on the drill", Subject.NONE).text())
          .contains("2029");
    }
  }

  @Test
  void sharingOfVersion1KeepsItsChoicesAndItsQueue() throws IOException {
    Json sharing = thaw("home-1").ok("share", "--json").json();

    assertThat(sharing.strings("packages")).containsExactly("org.sayso.postbox");
    assertThat(sharing.strings("names")).isEmpty();
    assertThat(sharing.number("queued")).isOne();
  }
}

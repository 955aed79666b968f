package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.cli.Cli.sample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.io.Json;

class CommandLineTest {
  @TempDir Path folder;
  private Cli cli;

  @BeforeEach
  void makeHome() {
    cli = new Cli(folder.resolve("a home? 100%"));
  }

  @Test
  void scrapeListsEveryNode() {
    Json result = cli.ok("scrape", "--screen", sample("v1/contact.xml"), "--json").json();
    Json compose = result.objects("elements").get(9);
    assertThat(result.string("package")).isEqualTo("org.sayso.postbox");
    assertThat(result.objects("elements")).hasSize(10);
    assertThat(compose.numbers("bounds")).containsExactly(560L, 1960L, 1030L, 2110L);
    assertThat(compose.get("stability").getAsDouble()).isEqualTo(0.8);
    assertThat(compose.strings("commands")).contains("tap compose");
  }

  @Test
  void aTaughtPhraseOutlivesTheProcessAndComesBeforeALabel() {
    cli.ok("teach", "Call!", "--node", 9, "--screen", sample("v1/contact.xml"));
    assertThat(cli.ok("say", "call", "--screen", sample("v1/contact.xml"), "--json").target())
        .isEqualTo("Compose");
  }

  @Test
  void homeAndJsonCountBeforeASecondWordAndAfterIt() {
    Path other = folder.resolve("other");
    cli.ok("share", "--home", other, "on", "org.example.app");

    assertThat(cli.ok("share", "--json").json().strings("packages")).isEmpty();
    assertThat(
            cli.ok("share", "--json", "on", "org.example.more", "--home", other)
                .json()
                .strings("packages"))
        .containsExactly("org.example.app", "org.example.more");
  }

  @Test
  void noMatchExitsWithOne() {
    Cli.Run run = cli.run("say", "flux capacitor", "--screen", sample("v1/inbox.xml"), "--json");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.json().string("outcome")).isEqualTo("no_match");
  }

  @Test
  void badInputGetsOneLineAndExitsWithTwo() throws IOException {
    Path cut = Files.writeString(folder.resolve("cut.xml"), "<hierarchy><node");
    assertThat(cli.run("scrape", "--screen", cut))
        .isEqualTo(
            new Cli.Run(2, "", "sayso: " + cut + ": the dump is cut off before </hierarchy>\n"));
    for (Cli.Run run :
        List.of(
            cli.run("say", "--nope"),
            cli.run("say", "hello"),
            cli.run("sync", "../x"),
            cli.run("listen", "--text", "--wake-phrase", "!", "--screen", sample("v1/inbox.xml")),
            cli.run("intent", "wake me tomorrow", "--now", "+999999999-12-31T23:59"),
            cli.run("teach", "x", "--node", 99, "--screen", sample("v1/inbox.xml")),
            cli.run("sync", "--cdn", "http://cdn.example"))) {
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).hasLineCount(1);
    }
  }

  @Test
  void aDamagedDatabaseIsNamedAndLeftAlone() throws IOException {
    Path database =
        Files.writeString(
            Files.createDirectories(cli.home()).resolve("device.db"),
            "not a database, but precious");
    Cli.Run run = cli.run("scrape", "--screen", sample("v1/inbox.xml"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("device.db: file is not a database");
    assertThat(database).hasContent("not a database, but precious");
  }

  @Test
  void withoutAStackSyncAndUploadExitWithThree() {
    assertThat(cli.run("sync").exit()).isEqualTo(3);
    assertThat(cli.run("upload", sample("v1"), "--app-version", 1).exit()).isEqualTo(3);
  }

  @Test
  void aBatchGoesOnPastBadLines() {
    String good =
        "{\"id\":\"c\",\"say\":\"tap search\",\"screen\":\"" + sample("v1/inbox.xml") + "\"}";
    Cli.Run run =
        cli.runWithInput(
            "\uFEFFnonsense\r\n\r\n{\"id\":7,\"say\":\"x\",\"screen\":\"absent\"}\n" + good,
            "say",
            "--batch");
    assertThat(run.exit()).isZero();
    assertThat(
            run.out()
                .lines()
                .map(Json::parse)
                .map(line -> line.get("id") + " " + line.string("outcome")))
        .containsExactly("null error", "7 error", "\"c\" done");
  }

  @Test
  void diffPairsEveryNodeOfTheOldScreen() {
    List<Json> pairs =
        cli.ok("diff", sample("v1/contact.xml"), sample("v2/contact.xml"), "--json")
            .json()
            .objects("pairs");
    assertThat(pairs).hasSize(10);
    assertThat(pairs.get(9).object("new").string("label")).isEqualTo("New message");
  }
}

package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.cli.Cli.sample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.io.Json;

class VoiceCommandLineTest {
  @TempDir Path folder;

  @Test
  void listenHoldsAConversation() {
    Cli.Run run =
        new Cli(folder)
            .runWithInput(
                "tap subject\r\n\r\ntype Lunch question mark\npaper plane\nyes\n",
                "listen",
                "--text",
                "--screen",
                sample("v1/compose.xml"),
                "--json");
    assertThat(run.exit()).isZero();
    assertThat(
            run.out()
                .lines()
                .map(Json::parse)
                .map(
                    line ->
                        line.string("outcome")
                            + " "
                            + line.string("action")
                            + " "
                            + line.string("text", line.object("target").string("label"))))
        .containsExactly(
            "done CLICK Subject", "done SET_TEXT Lunch?", "confirm CLICK Send", "done CLICK Send");
  }

  @Test
  void phrasesAreRenamedMovedToAnotherDeviceAndRemoved() {
    var old = new Cli(folder.resolve("old"));
    var fresh = new Cli(folder.resolve("new"));
    Path file = folder.resolve("phrases.json");
    old.ok("teach", "write to mum", "--label", "compose", "--screen", sample("v1/contact.xml"));
    old.ok("teach", "ring her", "--label", "call", "--screen", sample("v1/contact.xml"));
    assertThat(old.run("phrases", "rename", "write to mum", "Ring her").exit()).isEqualTo(2);
    old.ok("phrases", "rename", "Write to Mum", "drop a line");
    assertThat(old.run("phrases", "export", old.home().resolve("device.db")).exit()).isEqualTo(2);
    old.ok("phrases", "export", file);
    old.ok("phrases", "export", file);

    fresh.ok("phrases", "import", file);
    assertThat(fresh.ok("phrases", "import", file).out()).contains("Imported 0 phrases", "Left 2");
    assertThat(
            fresh.ok("say", "drop a line", "--screen", sample("v1/contact.xml"), "--json").target())
        .isEqualTo("Compose");
    fresh.ok("phrases", "remove", "ring her");
    assertThat(fresh.run("phrases", "remove", "ring her").exit()).isEqualTo(1);
    assertThat(fresh.ok("phrases").out())
        .isEqualTo(
            "\"drop a line\" means \"Compose\" in org.sayso.postbox version 0, used 1 time\n");
  }

  @Test
  void phrasesHeedsAHomeThatIsNamedBeforeItsSecondWord() {
    var cli = new Cli(folder.resolve("usual"));
    cli.ok("teach", "ring her", "--label", "call", "--screen", sample("v1/contact.xml"));

    Cli.Run run =
        cli.run("phrases", "--home", folder.resolve("other"), "--json", "remove", "ring her");

    assertThat(run.json().number("removed")).isZero();
    assertThat(cli.ok("phrases").out()).contains("ring her");
  }

  @Test
  void explainPrintsTheProposalsTheChoiceAndTheCheck() {
    var cli = new Cli(folder);

    assertThat(
            cli.run("say", "tap the send button", "--screen", sample("v1/compose.xml"), "--explain")
                .out())
        .containsSubsequence(
            "Heard: tap the send button", "tap \"Send\"", "Chosen: description", "Check: ");
    var decision =
        cli.ok("say", "search", "--screen", sample("v1/inbox.xml"), "--explain", "--json")
            .json()
            .objects("decisions")
            .get(0);
    assertThat(decision.objects("proposals").get((int) decision.number("choice")).string("source"))
        .isEqualTo("label");
    assertThat(decision.string("check")).isEqualTo("act_as_said");
  }

  @Test
  void explainNeverPrintsAPassword() throws IOException {
    Path screen =
        Files.writeString(
            folder.resolve("login.xml"),
            """
            <hierarchy><node package="a.bank" class="android.widget.EditText" password="true"
              focused="true" enabled="true" clickable="true" bounds="[0,0][600,90]"/></hierarchy>
            """);

    for (String words : List.of("type marzipan and then press enter", "marzipan")) {
      var cli = new Cli(folder);
      assertThat(cli.run("say", words, "--screen", screen, "--explain").out())
          .contains("Check:")
          .doesNotContain("marzipan");
      assertThat(cli.run("say", words, "--screen", screen, "--explain", "--json").out())
          .contains("decisions")
          .doesNotContain("marzipan");
    }
  }

  @Test
  void aPasswordThatTheAppShowsIsNotPrinted() throws IOException {
    Path screen =
        Files.writeString(
            folder.resolve("shown.xml"),
            """
            <hierarchy><node package="a.bank" class="android.widget.EditText" hint="Password"
              text="marzi" focused="true" enabled="true" bounds="[0,0][600,90]"/></hierarchy>
            """);

    assertThat(new Cli(folder).run("say", "type pan", "--screen", screen, "--json").out())
        .contains("SET_TEXT")
        .doesNotContain("marzi", "pan");
  }
}

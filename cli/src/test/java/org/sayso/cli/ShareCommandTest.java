package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.io.Json;
import org.sayso.core.text.Digests;
import org.sayso.engine.share.Sharing;
import org.sayso.sqlite.JdbcOpener;

class ShareCommandTest {
  private static final String APP = "org.sayso.postbox";

  @TempDir Path folder;
  private Cli cli;

  /** With no strings beside it. */
  private Path loneScreen;

  @BeforeEach
  void copyAScreen() throws IOException {
    cli = new Cli(folder.resolve("home"));
    loneScreen = Files.copy(Path.of(Cli.sample("v1/contact.xml")), folder.resolve("contact.xml"));
  }

  private List<String> queuedWords() {
    List<String> words = new ArrayList<>();
    try (var sharing = new Sharing(cli.home(), new JdbcOpener(), Clock.systemUTC())) {
      sharing.outbox().send(batch -> batch.forEach(sent -> words.addAll(sent.getWordsList())));
    }
    return words;
  }

  @Test
  void theStringsThatLieWithAScreenDecideWhatLeaves() {
    Json preview =
        cli.ok("share", "preview", "--screen", Cli.sample("v1/contact.xml"), "--json").json();
    cli.ok("share", "on", APP);
    cli.ok("scrape", "--screen", Cli.sample("v1/contact.xml"));

    assertThat(preview.strings("words")).contains("Contact", "Compose").doesNotContain("Mum");
    assertThat(preview.objects("held_back")).isEmpty();
    assertThat(queuedWords()).isEqualTo(preview.strings("words"));
  }

  @Test
  void withoutACopyOnlyTheOutlineLeavesAndEachCommandSaysWhatToDo() {
    for (Cli.Run run :
        List.of(
            cli.ok("share", "on", APP),
            cli.ok("share"),
            cli.ok("share", "preview", "--screen", loneScreen))) {
      assertThat(run.out()).contains("only the outline leaves", "share on " + APP + " --app FILE");
    }
    Json preview = cli.ok("share", "preview", "--screen", loneScreen, "--json").json();
    cli.ok("scrape", "--screen", loneScreen);

    assertThat(queuedWords()).isEmpty();
    assertThat(preview.objects("nodes").stream().map(node -> node.string("text", "")))
        .containsOnly("", Digests.WITHHELD);
    assertThat(preview.objects("held_back").stream().map(held -> held.string("digest")))
        .contains(Digests.of(APP, "Compose"))
        .doesNotContain(Digests.of(APP, "Mum"));
  }

  @Test
  void aNamedCopyIsKeptUntilSharingIsTurnedOff() throws IOException {
    Path strings =
        Files.copy(Path.of(Cli.sample("v1/values/strings.xml")), folder.resolve("a.xml"));
    assertThat(
            cli.ok("share", "preview", "--screen", loneScreen, "--app", strings, "--json")
                .json()
                .strings("words"))
        .contains("Compose");
    assertThat(cli.ok("share", "on", APP, "--app", strings).out()).doesNotContain("outline");
    Files.delete(strings);

    cli.ok("scrape", "--screen", loneScreen);
    assertThat(queuedWords()).contains("Compose");

    cli.ok("share", "off", APP);
    assertThat(cli.home().resolve("shipped")).isEmptyDirectory();
  }

  @Test
  void aFileThatIsNoCopyOfAnAppIsRefusedAndSharingStaysOff() {
    Cli.Run run = cli.run("share", "on", APP, "--app", loneScreen);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("contact.xml: not an app's strings");
    assertThat(cli.ok("share", "--json").json().strings("packages")).isEmpty();
  }

  @Test
  void turningOffAMistypedAppFailsAndNamesTheOneThatIsStillOn() {
    cli.ok("share", "on", APP);

    Cli.Run run = cli.run("share", "off", "org.sayso.postbx");

    assertThat(run.exit()).isOne();
    assertThat(run.out()).contains("not on for org.sayso.postbx", "Sharing is on for " + APP);
    cli.ok("share", "off", APP);
    assertThat(cli.ok("share", "off", APP).out()).contains("off for every app");
  }
}

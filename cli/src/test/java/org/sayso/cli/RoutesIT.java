package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Json;
import org.sayso.core.screen.Screen;

/** What two groups of devices each saw of the sample app, joined by the real stack. */
@Timeout(value = 5, unit = TimeUnit.MINUTES)
class RoutesIT {
  private static final String APP = "org.sayso.postbox";
  private static final int K = 5;

  @TempDir static Path folder;
  private static Cli operator;
  private static Up up;

  @BeforeAll
  static void start() throws IOException {
    operator = new Cli(folder.resolve("operator"));
    up = new Up(operator);
  }

  @AfterAll
  static void stop() {
    up.close();
  }

  private static Cli.Run talk(Cli device, String from, String lines) {
    return device.runWithInput(
        lines,
        "listen",
        "--text",
        "--recording",
        Cli.sample("recordings/v1"),
        "--from",
        from,
        "--app-version",
        1);
  }

  /** As a batch, so that the device learns nothing from its own tries. */
  private static Json say(Cli device, String words) {
    return device
        .runWithInput(
            "{\"id\": 1, \"say\": \"" + words + "\"}",
            "say",
            "--batch",
            "--recording",
            Cli.sample("recordings/v1"),
            "--app-version",
            1,
            "--json")
        .json();
  }

  @Test
  void aNewDeviceRunsARouteThatNobodyWalkedWhole() {
    List<Cli> fleet = new ArrayList<>();
    for (int number = 0; number < 2 * K; number++) {
      Cli device = Phone.enrol(folder.resolve("phone" + number), operator, up).cli();
      device.ok("share", "on", APP);
      fleet.add(device);
    }
    Cli newcomer = Phone.enrol(folder.resolve("newcomer"), operator, up).cli();

    assertThat(say(newcomer, "font size large").string("outcome")).isEqualTo("no_match");

    for (Cli device : fleet) {
      boolean early = fleet.indexOf(device) < K;
      talk(
          device,
          early ? "inbox" : "settings",
          early ? "more options\nsettings\n" : "font size\ncancel\n");
      device.ok("share", "send");
    }
    Json result;
    do {
      newcomer.run("sync", APP);
      result = say(newcomer, "font size large");
    } while (!result.string("outcome").equals("done"));

    assertThat(result.objects("steps").stream().map(step -> step.object("target").string("label")))
        .containsExactly("More options", "Settings", "Font size Medium", "Large", "OK");
  }

  @Test
  void aTaughtPhraseFollowsAnUpdateThatOnlyDevicesReported() throws InterruptedException {
    Cli user = Phone.enrol(folder.resolve("user"), operator, up).cli();
    user.teachCompose("write to mum");
    Object[] say = {
      "say", "write to mum", "--screen", Cli.sample("v2/contact.xml"), "--app-version", 2, "--json"
    };
    assertThat(user.run(say).exit()).isOne();

    for (int number = 0; number < K; number++) {
      Cli device = Phone.enrol(folder.resolve("updater" + number), operator, up).cli();
      device.ok("share", "on", APP);
      for (int version = 1; version <= 2; version++) {
        String screen = Cli.sample("v" + version + "/contact.xml");
        device.ok("scrape", "--screen", screen, "--app-version", version);
      }
      device.ok("share", "send");
    }
    Cli.Run run;
    do {
      Thread.sleep(200);
      user.run("sync", APP);
      run = user.run(say);
    } while (run.exit() != 0);

    assertThat(run.target()).isEqualTo("New message");
  }

  @Test
  void whatKDevicesCalledAnIconBecomesItsNameForEveryone() throws Exception {
    Screen screen = screen(text("Inbox"), icon("b1"), icon("b2"));
    int icon = Sketch.find(screen, "b2").position();
    Phone stranger = Phone.enrol(folder.resolve("stranger"), operator, up);
    Object[] say = {
      "say", "tap fresh letter", "--screen", stranger.dump(screen), "--app-version", 1, "--json"
    };
    for (int number = 0; number < K; number++) {
      Phone phone = Phone.enrol(folder.resolve("teacher" + number), operator, up);
      phone.cli().ok("share", "on", Sketch.APP, "--names");
      phone
          .cli()
          .ok(
              "teach",
              "Fresh letter",
              "--node",
              icon,
              "--screen",
              phone.dump(screen),
              "--app-version",
              1);
      assertThat(stranger.cli().run(say).exit()).isOne();
      phone.use(List.of(screen));
    }
    stranger.awaitSnapshot(snapshot -> snapshot.contains("fresh letter"));

    assertThat(stranger.cli().ok(say).json().object("target").number("node")).isEqualTo(icon);
  }
}

package org.sayso.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Installed;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.route.ScreenStep;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.desktop.chromium.ChromiumDriver;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Point;
import org.sayso.engine.drive.UnsupportedActionException;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.report.ReleaseReport;
import org.sayso.infra.LoopbackServer;
import org.sayso.infra.console.ConsoleServer;
import org.sayso.jobs.packs.PackReport;

/** The console over HTTP and in real Chromium, with canned evidence. */
class ConsoleTest {
  private static final String MARKUP = "\"><img src=x><b>&amp;</svg><script>a</script>";
  private static final String APP = "/?app=" + Sketch.APP;
  private static final String OWN_HOST = "Host: localhost";
  private static final int K = AppSnapshot.DEFAULT_K;
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final CannedPipeline pipeline = new CannedPipeline();
  private LoopbackServer console;

  private static Screen inbox(long version, String compose) {
    return screen(
        version, text("Inbox"), button("Search").id("search"), button(compose).id("compose"));
  }

  private static Screen page(long version, String title, Sketch... more) {
    return screen(
        version, text(title).id("heading"), button("Help").id("help"), Sketch.group(more));
  }

  @BeforeEach
  void start() throws IOException {
    console = ConsoleServer.start(pipeline, 0);
  }

  @AfterEach
  void stop() {
    console.close();
  }

  private void publishARename(String to) {
    Screen now = inbox(2, to);
    Stream.of(inbox(1, "Compose"), now, page(2, to))
        .map(Scrapes::encode)
        .forEach(pipeline.scrapes::add);
    pipeline.scrapes.add(
        Scrapes.encode(new ScreenStep(now, Sketch.find(now, "compose"), page(2, to))));
  }

  private String renameId() {
    return ReleaseReport.of(pipeline.evidence(Sketch.APP), K, null)
        .orElseThrow()
        .find("Compose")
        .get(0)
        .id();
  }

  private void visit(int devices, Screen screen) {
    IntStream.range(0, devices)
        .forEach(device -> pipeline.reports.add(Outlines.record(device, 0, screen, true)));
  }

  /** By hand, as HTTP clients won't send a Host of the caller's choice. */
  private String send(String request, String body, String... headers) throws IOException {
    try (var socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(console.url()).getPort())) {
      socket
          .getOutputStream()
          .write(
              "%s HTTP/1.1\r\n%s\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
                  .formatted(request, String.join("\r\n", headers), body.length(), body)
                  .getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private String get(String path) throws IOException {
    return send("GET " + path, "", OWN_HOST);
  }

  @Test
  void inChromiumLabelsStayTextInEveryViewAndAMigrationIsVetoed(@TempDir Path profile) {
    Installed.requireProgram("chromium");
    publishARename(MARKUP);
    String id = renameId();
    String quoted = '"' + MARKUP + '"';
    try (var browser =
        new ChromiumDriver(
            console.url(), new ChromiumDriver.Settings(profile, true, 1, System.getenv()))) {
      tap(browser, Sketch.APP);
      find(browser, MARKUP);
      tap(browser, "Graph");
      find(browser, "Leads to");
      find(browser, MARKUP);
      tap(browser, "Migrations");
      find(browser, quoted);
      tap(browser, "Veto \"Compose\" → " + quoted);
      find(browser, "Veto this migration?");
      // The focus is on Cancel, so a stray Enter vetoes nothing.
      find(browser, "Cancel", node -> node.is(Trait.FOCUSED));
      browser.perform(Action.Key.ENTER);
      tap(browser, "Veto \"Compose\" → " + quoted);
      assertThat(pipeline.erased).isEmpty();
      tap(browser, "Veto for good");
      find(browser, "Vetoed \"Compose\" → " + quoted);
    }
    assertThat(pipeline.erased).containsExactly(id);
  }

  private static Node find(ChromiumDriver browser, String start) {
    return find(browser, start, node -> true);
  }

  private static Node find(ChromiumDriver browser, String start, Predicate<Node> ready) {
    Instant enough = Instant.now().plus(PATIENCE);
    while (true) {
      Screen screen = browser.read();
      Optional<Node> found =
          screen.nodes().stream()
              .filter(node -> node.view().ownLabel().startsWith(start) && ready.test(node))
              .findFirst();
      if (found.isPresent()) {
        return found.get();
      }
      assertThat(Instant.now())
          .as("%s on %s", start, screen.nodes().get(0).label())
          .isBefore(enough);
    }
  }

  /** A page that is still loading may change under the tap, which the driver then doesn't make. */
  private static void tap(ChromiumDriver browser, String label) {
    Instant enough = Instant.now().plus(PATIENCE);
    while (true) {
      Node node = find(browser, label);
      try {
        browser.perform(new Action.Tap(node, Point.centerOf(node.bounds())));
        return;
      } catch (UnsupportedActionException e) {
        assertThat(Instant.now()).as("%s: %s", label, e.getMessage()).isBefore(enough);
      }
    }
  }

  @Test
  void noViewHoldsMarkupFromOutside() throws IOException {
    publishARename(MARKUP);
    pipeline.packLines.add(
        new PackReport.Line("de-DE", PackReport.Status.FAILED, "", MARKUP, 0, 0));
    for (String path :
        List.of(
            "/?find=%22%3E%3Cimg",
            APP,
            APP + "&item=1",
            APP + "&view=graph",
            APP + "&view=migrations",
            APP + "&view=migrations&veto=" + renameId())) {
      assertThat(get(path))
          .as(path)
          .contains("&quot;&gt;&lt;img", "default-src 'none'")
          .doesNotContain("<img", "<script", "<b>");
    }
  }

  @Test
  void showsNeitherSendersNorWhatTooFewDevicesSaw() throws IOException {
    visit(K - 1, page(1, "Chat"));
    assertThat(get("/")).doesNotContain(Sketch.APP);
    assertThat(get(APP)).startsWith("HTTP/1.1 404");

    for (long version : List.of(1L, 2L)) {
      visit(2 * K, page(version, "Chat"));
      visit(K - 1, page(version, "Chat", button("Ann Lee")));
      visit(K - 1, page(version, "Diagnosis", button("Hospital")));
    }
    var all = new StringBuilder();
    for (String view : List.of("screens", "screens&item=1", "graph", "migrations")) {
      all.append(get(APP + "&view=" + view));
    }
    assertThat(all.toString())
        .contains("Help")
        .doesNotContain(
            "Ann",
            "Diagnosis",
            "Hospital",
            Outlines.pseudonym(0),
            Digests.of(Sketch.APP, "Ann Lee"));
  }

  @Test
  void otherSitesCanNeitherReadNorVeto() throws IOException {
    publishARename("Write");
    assertThat(send("GET /", "", "Host: localhost.example.org"))
        .startsWith("HTTP/1.1 403")
        .doesNotContain(Sketch.APP);
    assertThat(send("GET /", "", OWN_HOST, "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: image"))
        .startsWith("HTTP/1.1 403");
    assertThat(
            send("GET /", "", OWN_HOST, "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"))
        .startsWith("HTTP/1.1 200");

    Matcher token =
        Pattern.compile("name=\"token\" value=\"(.+?)\"")
            .matcher(get(APP + "&view=migrations&veto=" + renameId()));
    assertThat(token.find()).isTrue();
    String unsigned = "app=" + Sketch.APP + "&veto=" + renameId();
    String form = unsigned + "&token=" + token.group(1);
    assertThat(send("POST /veto", unsigned, OWN_HOST)).startsWith("HTTP/1.1 403");
    assertThat(
            send(
                "POST /veto",
                form,
                OWN_HOST,
                "Origin: http://localhost:8080",
                "Sec-Fetch-Dest: document"))
        .startsWith("HTTP/1.1 403");
    assertThat(get("/veto?" + form)).startsWith("HTTP/1.1 405");
    assertThat(send("POST /veto", form + "&veto=Compose", OWN_HOST)).startsWith("HTTP/1.1 404");
    assertThat(send("POST /veto", form + "&x=%zz", OWN_HOST)).startsWith("HTTP/1.1 400");
    assertThat(send("POST /veto", form + "x".repeat(5000), OWN_HOST)).startsWith("HTTP/1.1 413");
    assertThat(pipeline.erased).isEmpty();

    assertThat(send("POST /veto", form, OWN_HOST, "Origin: http://localhost"))
        .startsWith("HTTP/1.1 303");
    assertThat(pipeline.erased).containsExactly(renameId());
  }

  @Test
  void theOverviewCountsEachRejectOnceAndOutlivesAPartThatIsDown() throws IOException {
    for (int offset : List.of(3, 4, 3)) {
      pipeline.rejectNotes.add(
          "{\"topic\": \"sayso.scrapes\", \"partition\": 0, \"offset\": %1$d, \"reason\": \"node %1$d is odd\"}"
              .formatted(offset));
    }
    pipeline.rejectNotes.add("not a note");
    pipeline.packLines.add(
        new PackReport.Line("de-DE", PackReport.Status.PUBLISHED, "1.0.1", "", 495, 500));
    pipeline.cdnIsDown = true;
    assertThat(get("/"))
        .startsWith("HTTP/1.1 200")
        .contains("<td>a node is odd<td>2<", "99.0% of 500 phrases", "failing", "the CDN is down");
    assertThat(get(APP)).startsWith("HTTP/1.1 503");
  }

  @Test
  void aNewSnapshotShowsAtOnce() throws IOException {
    publishARename("Write");
    assertThat(get("/") + get(APP)).doesNotContain("version=3");
    pipeline.scrapes.add(Scrapes.encode(inbox(3, "Write")));
    assertThat(get("/")).contains("version=3");
    assertThat(get(APP + "&item=99")).contains("version=3");
  }
}

package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.cli.Cli.sample;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;

/** The console and the veto of a migration, on real Kafka and Flink. */
@Timeout(value = 5, unit = TimeUnit.MINUTES)
class ConsoleIT {
  private static final String APP = "org.sayso.postbox";
  private static final Pattern FIELD =
      Pattern.compile("type=\"hidden\" name=\"(\\w+)\" value=\"(.*?)\"");

  private final HttpClient http =
      HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL).build();

  @TempDir Path home;

  private String send(HttpRequest.Builder request) throws Exception {
    return http.send(request.build(), HttpResponse.BodyHandlers.ofString()).body();
  }

  private String get(String url) throws Exception {
    return send(HttpRequest.newBuilder(URI.create(url)));
  }

  private Path manifest() {
    return home.resolve("stack/cdn").resolve(Manifest.FILE_NAME);
  }

  private String published() throws IOException {
    return SignedManifest.parse(Files.readAllBytes(manifest()))
        .unverified()
        .snapshots()
        .get(APP)
        .sha256();
  }

  private String publishedAfter(String earlier) throws Exception {
    while (published().equals(earlier)) {
      Thread.sleep(100);
    }
    return published();
  }

  @Test
  void vetoesByCommandAndInTheConsoleReachTheDeviceAndOutlastARebuild() throws Exception {
    var cli = new Cli(home);
    cli.teachCompose("write to mum");
    Object[] say = {
      "say", "write to mum", "--screen", sample("v2/contact.xml"), "--app-version", 2
    };
    try (var up = new Up(cli)) {
      String console = up.address("console");
      cli.ok("upload", sample("v1/contact.xml"), "--app-version", 1);
      cli.ok("upload", sample("v2/contact.xml"), "--app-version", 2, "--wait");
      cli.ok("sync", APP);
      cli.ok(say);
      // A busy machine can miss a check's deadline.
      String overview = get(console);
      for (int retry = 0; retry < 5 && overview.contains("failing"); retry++) {
        overview = get(console);
      }
      assertThat(overview)
          .contains(APP, "Records: 2 written", "The fleet job", "rejected no record")
          .doesNotContain("failing");

      String plain = published();
      assertThat(cli.run("veto", APP, "--migration", "d0123456789abcdef").exit()).isEqualTo(1);
      assertThat(cli.ok("veto", APP, "--migration", "compose").out()).contains("New message");
      String once = publishedAfter(plain);
      cli.ok("sync", APP);
      assertThat(cli.run(say).exit()).isEqualTo(1);

      Matcher link =
          Pattern.compile("href=\"([^\"]*veto=[^\"]*)\"")
              .matcher(get(console + "/?view=migrations&app=" + APP));
      assertThat(link.find()).isTrue();
      String form =
          FIELD
              .matcher(get(console + link.group(1).replace("&amp;", "&")))
              .results()
              .map(field -> field.group(1) + "=" + field.group(2))
              .collect(Collectors.joining("&"));
      assertThat(
              send(
                  HttpRequest.newBuilder(URI.create(console + "/veto"))
                      .POST(HttpRequest.BodyPublishers.ofString(form))))
          .contains("Devices obey", "New message");
      String twice = publishedAfter(once);

      Files.delete(manifest());
      cli.ok("job", "run", "fleet");
      assertThat(published()).as("what the batch built").isEqualTo(twice);
    }
  }
}

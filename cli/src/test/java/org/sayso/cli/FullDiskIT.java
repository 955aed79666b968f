package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.cli.Cli.sample;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.proto.Scrape;
import org.sayso.publisher.BuiltSnapshot;
import org.sayso.publisher.CdnFolder;
import org.sayso.publisher.Publisher;
import org.sayso.publisher.SigningKeys;

/** A full disk loses nothing that was there, and work goes on once there is room. */
class FullDiskIT {
  private static final String APP = "org.sayso.postbox";

  @TempDir Path folder;

  @Test
  void aPublisherKeepsItsLastManifestAndEveryFileInIt() throws IOException {
    try (var disk = new SmallDisk(folder.resolve("cdn"))) {
      publish(1);
      Map<String, Manifest.Entry> before = publisher().snapshots();
      disk.fill();

      assertThatThrownBy(() -> publish(1, 2)).hasMessageContaining("No space");
      assertThat(publisher().snapshots()).isEqualTo(before);
      assertThat(disk.root().resolve(before.get(APP).url())).hasSize(before.get(APP).size());

      disk.free();
      publish(1, 2);
      assertThat(publisher().snapshots()).isNotEqualTo(before);
    }
  }

  @Test
  void aDeviceSaysSoInOneLineAndKeepsWhatWasTaught() throws IOException {
    HttpServer server = serve(folder.resolve("cdn"));
    try (var disk = new SmallDisk(folder.resolve("phone"))) {
      var device = new Cli(disk.root());
      String cdn = "http://127.0.0.1:" + server.getAddress().getPort();
      publish(1);
      assertThat(teach(device, "write to mum").exit()).isZero();
      device.ok("sync", "--cdn", cdn);
      publish(1, 2);
      disk.fill();

      for (Cli.Run refused :
          List.of(device.run("sync", "--cdn", cdn), teach(device, "drop a line"))) {
        assertThat(refused.exit()).as(refused.err()).isIn(2, 3);
        assertThat(refused.err().lines())
            .singleElement()
            .asString()
            .contains(disk.root().toString());
      }
      Cli.Run said =
          device.ok("say", "write to mum", "--screen", screen(1), "--app-version", 1, "--json");
      assertThat(said.target()).isEqualTo("Compose");
      assertThat(said.err().lines()).singleElement().asString().contains("the disk is full");

      disk.free();
      assertThat(say(device, 1)).isEqualTo("Compose");
      assertThat(device.ok("sync", "--cdn", cdn).out()).contains("updated");
      assertThat(say(device, 2)).isEqualTo("New message");
    } finally {
      server.stop(0);
    }
  }

  private static Cli.Run teach(Cli device, String phrase) {
    return device.run(
        "teach", phrase, "--label", "Compose", "--screen", screen(1), "--app-version", 1);
  }

  private static String say(Cli device, int version) {
    return device
        .ok("say", "write to mum", "--screen", screen(version), "--app-version", version, "--json")
        .target();
  }

  private static Path screen(int version) {
    return Path.of(sample("v" + version + "/contact.xml"));
  }

  private Publisher publisher() {
    return new Publisher(
        new CdnFolder(folder.resolve("cdn")),
        new SigningKeys(folder.resolve("key")),
        Clock.systemUTC());
  }

  private void publish(Integer... versions) throws IOException {
    List<Scrape> scrapes =
        Stream.of(versions)
            .map(version -> Scrapes.encode(ScreenFiles.read(screen(version), version)))
            .toList();
    byte[] snapshot =
        AppSnapshot.build(new Evidence(APP, scrapes, List.of(), Set.of()), AppSnapshot.DEFAULT_K)
            .orElseThrow();
    publisher().maintain();
    publisher().publish(List.of(new BuiltSnapshot(APP, snapshot, Map.of())));
  }

  private static HttpServer serve(Path root) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.sendResponseHeaders(200, 0);
            Files.copy(
                Path.of(root + exchange.getRequestURI().getPath()), exchange.getResponseBody());
          }
        });
    server.start();
    return server;
  }
}

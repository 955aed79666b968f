package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.cli.shell.Terminal;
import org.sayso.core.io.Json;

class ModelsCommandTest {
  @TempDir Path home;

  private static Cli.Run run(Map<String, String> environment, String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    var terminal =
        new Terminal(
            InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(err), environment);
    return new Cli.Run(Sayso.run(terminal, List.of(args)), out.toString(), err.toString());
  }

  @Test
  void listsTheCatalogueWithoutWritingAnything() {
    Json listed = new Cli(home).ok("models", "list", "--json").json();
    assertThat(listed.objects("models").get(0).flag("installed", true)).isFalse();
    assertThat(listed.string("folder")).isEqualTo(home.resolve("models").toString());
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void takesTheFolderAndTheHubFromTheEnvironment() throws IOException {
    var emptyHub = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    emptyHub.start();
    try {
      String address = "http://127.0.0.1:" + emptyHub.getAddress().getPort();
      var environment = Map.of("SAYSO_MODELS", home.toString(), "HF_ENDPOINT", address);
      assertThat(run(environment, "models", "list").out())
          .contains("Folder: " + home + System.lineSeparator());
      Cli.Run install = run(environment, "models", "install", "multilingual");
      assertThat(install.exit()).isEqualTo(3);
      assertThat(install.err()).contains(address, "404");
    } finally {
      emptyHub.stop(0);
    }
  }

  @Test
  void refusesAnUnknownModelOrAFolderWithoutItsFiles() {
    var cli = new Cli(home);
    assertThat(cli.run("models", "remove", "../other").err()).contains("no such model");
    Cli.Run install = cli.run("models", "install", "multilingual", "--from", home);
    assertThat(install.exit()).isEqualTo(2);
    assertThat(install.err()).contains("tokenizer.json: no such file");
    assertThat(cli.run("models", "remove", "multilingual").exit()).isEqualTo(1);
  }
}

package org.sayso.models.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Bytes;

class ModelStoreTest {
  private static final byte[] WEIGHTS = random(1);
  private static final Model MODEL =
      new Model(
          "tiny",
          "Tests",
          "MIT",
          "acme/tiny",
          "abc",
          List.of(new Model.File("weights.bin", WEIGHTS.length, Bytes.sha256(WEIGHTS))));

  @TempDir Path folder;
  private ModelStore store;
  private Path installed;
  private HttpServer server;
  private Hub hub;
  private final List<Integer> offsetsAsked = new CopyOnWriteArrayList<>();
  private final List<Long> progress = new ArrayList<>();
  private volatile byte[] served = WEIGHTS;
  private volatile int breaksOffAt = WEIGHTS.length;
  private volatile boolean knowsRanges = true;

  private static byte[] random(int seed) {
    byte[] bytes = new byte[1_000_000];
    new Random(seed).nextBytes(bytes);
    return bytes;
  }

  /** Like the real hub, it redirects to where the file is stored. */
  @BeforeEach
  void startHub() throws IOException {
    store = new ModelStore(folder.resolve("models"));
    installed = store.folderOf(MODEL).resolve("weights.bin");
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/mirror/acme/tiny/resolve/abc/weights.bin",
        exchange -> {
          exchange.getResponseHeaders().add("Location", "/blob");
          exchange.sendResponseHeaders(302, -1);
          exchange.close();
        });
    server.createContext("/blob", this::serve);
    server.start();
    hub = new Hub(address() + "/mirror/");
  }

  private String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private void serve(HttpExchange exchange) throws IOException {
    String range = exchange.getRequestHeaders().getFirst("Range");
    int asked = range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
    offsetsAsked.add(asked);
    int from = knowsRanges ? asked : 0;
    exchange.sendResponseHeaders(from == 0 ? 200 : 206, served.length - from);
    exchange.getResponseBody().write(served, from, breaksOffAt - from);
    exchange.getResponseBody().close();
  }

  @AfterEach
  void stopHub() {
    server.stop(0);
  }

  private boolean install(ModelSource source) {
    return store.install(MODEL, source, progress::add);
  }

  private void breakOffHalfWay() {
    breaksOffAt = WEIGHTS.length / 2;
    assertThatThrownBy(() -> install(hub))
        .isInstanceOf(ServiceException.class)
        .hasMessageContaining("broke off");
    breaksOffAt = WEIGHTS.length;
  }

  @Test
  void downloadsOnceAndTellsHowFarItIs() {
    assertThat(install(hub)).isTrue();
    assertThat(install(hub)).isFalse();
    assertThat(installed).hasBinaryContent(WEIGHTS);
    assertThat(offsetsAsked).containsExactly(0);
    assertThat(progress).hasSizeGreaterThan(2).isSorted().endsWith(MODEL.size());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void goesOnFromWhereADownloadBrokeOff(boolean ranges) {
    knowsRanges = ranges;
    breakOffHalfWay();
    assertThat(store.has(MODEL)).isFalse();
    assertThat(store.verified(MODEL)).isEmpty();
    install(hub);
    assertThat(offsetsAsked).hasSize(2);
    assertThat(offsetsAsked.get(1)).isPositive();
    assertThat(installed).hasBinaryContent(WEIGHTS);
  }

  @Test
  void startsAgainIfTheUnfinishedPartWasWrong() {
    served = random(2);
    breakOffHalfWay();
    served = WEIGHTS;
    install(hub);
    assertThat(installed).hasBinaryContent(WEIGHTS);
  }

  @Test
  void keepsNothingOfAFileWithAnotherChecksum() {
    served = random(2);
    assertThatThrownBy(() -> install(hub))
        .isInstanceOf(ServiceException.class)
        .hasMessageContaining("SHA-256");
    assertThat(store.folderOf(MODEL)).isEmptyDirectory();
  }

  @Test
  void saysThatTheHubIsOutOfReachOrLacksTheFile() {
    assertThatThrownBy(() -> install(new Hub(address()))).hasMessageContaining("answered 404");
    server.stop(0);
    assertThatThrownBy(() -> install(hub))
        .isInstanceOf(ServiceException.class)
        .hasMessageContainingAll("can't be reached", "--from");
  }

  @Test
  void copiesFromAFolderAndNamesAFileThatIsMissingOrWrong() throws IOException {
    var copy = new LocalCopy(folder);
    assertThatThrownBy(() -> install(copy))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("weights.bin: no such file");
    Files.writeString(folder.resolve("weights.bin"), "a pointer of Git LFS");
    assertThatThrownBy(() -> install(copy))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("weights.bin: its SHA-256");
    Files.write(folder.resolve("weights.bin"), WEIGHTS);
    install(copy);
    assertThat(store.verified(MODEL)).contains(store.folderOf(MODEL));
  }

  @Test
  void refusesToUseADamagedModelAndMendsIt() throws IOException {
    install(hub);
    Files.write(installed, random(2));
    assertThatThrownBy(() -> store.verified(MODEL)).hasMessageContaining("models install tiny");
    assertThat(install(hub)).isTrue();
    assertThat(installed).hasBinaryContent(WEIGHTS);
  }

  @Test
  void letsOneCommandAtATimeChangeAModel() {
    store.install(
        MODEL,
        hub,
        bytes ->
            assertThatThrownBy(() -> store.remove(MODEL)).hasMessageContaining("another command"));
    assertThat(store.has(MODEL)).isTrue();
  }

  @Test
  void removesItsOwnFilesAlone() throws IOException {
    install(hub);
    Path notes = Files.writeString(installed.resolveSibling("notes.txt"), "mine");
    assertThat(store.remove(MODEL)).isTrue();
    assertThat(store.remove(MODEL)).isFalse();
    assertThat(installed).doesNotExist();
    assertThat(notes).exists();
  }
}

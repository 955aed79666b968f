package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.grpc.InsecureServerCredentials;
import io.grpc.Server;
import io.grpc.Status;
import io.grpc.okhttp.OkHttpServerBuilder;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.io.Json;
import org.sayso.proto.IngestGrpc;
import org.sayso.proto.Receipt;
import org.sayso.proto.Scrape;
import org.sayso.proto.UploadRequest;
import org.sayso.proto.UploadResponse;

/** {@code upload} against a server that fails as it is told to. */
class UploadCommandTest {
  /** Of these, three fill the first request and the fourth goes in a second. */
  private static final int SCREENS = 4;

  @TempDir Path folder;
  private Server server;
  private final Queue<Status> answers = new ConcurrentLinkedQueue<>();
  private final List<Scrape> taken = new CopyOnWriteArrayList<>();

  @BeforeEach
  void serveAndSaveScreens() throws IOException {
    var ingest =
        new IngestGrpc.IngestImplBase() {
          @Override
          public void upload(UploadRequest request, StreamObserver<UploadResponse> answer) {
            Status status = Objects.requireNonNullElse(answers.poll(), Status.OK);
            if (!status.isOk()) {
              answer.onError(status.asException());
              return;
            }
            taken.addAll(request.getScrapesList());
            answer.onNext(
                UploadResponse.newBuilder()
                    .addAllReceipts(
                        Collections.nCopies(
                            request.getScrapesCount(), Receipt.getDefaultInstance()))
                    .build());
            answer.onCompleted();
          }
        };
    var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    server =
        OkHttpServerBuilder.forPort(address, InsecureServerCredentials.create())
            .addService(ingest)
            .build()
            .start();
    Files.createDirectory(folder.resolve("screens"));
    for (int screen = 0; screen < SCREENS; screen++) {
      String row =
          "<node class='android.widget.TextView' text='%s' bounds='[0,0][9,9]'/>"
              .formatted(Integer.toString(screen).repeat(500));
      Files.writeString(
          folder.resolve("screens/" + screen + ".xml"),
          "<hierarchy><node package='org.example.reader' bounds='[0,0][9,9]'>"
              + row.repeat(1_400)
              + "</node></hierarchy>");
    }
  }

  @AfterEach
  void stop() {
    server.shutdownNow();
  }

  private Cli.Run upload(Object... options) throws IOException {
    Path token = Files.writeString(folder.resolve("token"), "secret");
    Stream<Object> usual =
        Stream.of(
            "upload",
            folder.resolve("screens"),
            "--app-version",
            3,
            "--token-file",
            token,
            "--server",
            "127.0.0.1:" + server.getPort());
    return new Cli(folder.resolve("home")).run(Stream.concat(usual, Stream.of(options)).toArray());
  }

  @Test
  void aPassingFailureIsRetriedAndNothingThatArrivedIsSentAgain() throws IOException {
    answers.addAll(List.of(Status.RESOURCE_EXHAUSTED, Status.OK, Status.UNAVAILABLE));

    Cli.Run run = upload();

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .isEqualToIgnoringNewLines("Uploaded 4 screens of org.example.reader, version 3.");
    assertThat(run.err()).contains("trying again");
    assertThat(taken).hasSize(SCREENS).doesNotHaveDuplicates();
  }

  @Test
  void whenTheRetriesRunOutItSaysWhatDidAndDidNotArrive() throws IOException {
    answers.addAll(List.of(Status.OK, Status.UNAVAILABLE, Status.UNAVAILABLE));

    Cli.Run run = upload("--retries", 1, "--json");

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.json().number("screens")).isEqualTo(3);
    Json missing = run.json().object("missing");
    assertThat(missing.number("screens")).isOne();
    assertThat(missing.strings("paths"))
        .containsExactly(folder.resolve("screens/3.xml").toString());
  }

  @Test
  void aRefusalIsNotRetried() throws IOException {
    answers.add(Status.UNAUTHENTICATED);

    Cli.Run run = upload();

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).contains("Uploaded nothing.", "did not acknowledge 4 screens", "0.xml");
    assertThat(run.err()).contains("refused the token");
    assertThat(taken).isEmpty();
  }
}

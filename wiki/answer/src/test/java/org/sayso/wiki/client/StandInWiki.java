package org.sayso.wiki.client;

import io.grpc.InsecureServerCredentials;
import io.grpc.MethodDescriptor;
import io.grpc.Server;
import io.grpc.ServerInterceptors;
import io.grpc.Status;
import io.grpc.okhttp.OkHttpServerBuilder;
import io.grpc.stub.StreamObserver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.sayso.proto.wiki.ContainerPathElement;
import org.sayso.proto.wiki.InventoryContext;
import org.sayso.proto.wiki.PageManagementServiceGrpc;
import org.sayso.proto.wiki.ReadPageRequest;
import org.sayso.proto.wiki.ReadPageResponse;
import org.sayso.proto.wiki.RenderPageRequest;
import org.sayso.proto.wiki.RenderPageResponse;
import org.sayso.proto.wiki.SearchContentRequest;
import org.sayso.proto.wiki.SearchContentResponse;
import org.sayso.proto.wiki.SearchResult;
import org.sayso.proto.wiki.SearchServiceGrpc;

/** Answers as a simple_wiki does: with no Ask, and with templates expanded only in its HTML. */
final class StandInWiki implements AutoCloseable {
  record Entry(
      String id, String title, List<String> path, String toml, String markdown, String html) {}

  /** What each search finds, best first. */
  final List<Entry> pages = new CopyOnWriteArrayList<>();

  /** Each call as it came, such as "read drill". */
  final List<String> calls = new CopyOnWriteArrayList<>();

  /** By how a call starts. OK stands for no reply at all. */
  final Map<String, Status> faults = new ConcurrentHashMap<>();

  /** Whether its searches send bytes that are no message. */
  volatile boolean garbled;

  private final Server server;

  StandInWiki(int port) throws IOException {
    server =
        OkHttpServerBuilder.forPort(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), port),
                InsecureServerCredentials.create())
            .addService(
                ServerInterceptors.useMarshalledMessages(new Searching().bindService(), new Line()))
            .addService(new Reading())
            .build()
            .start();
  }

  int port() {
    return server.getPort();
  }

  private <A> void reply(String call, StreamObserver<A> caller, A response) {
    calls.add(call);
    Optional<Status> fault =
        faults.keySet().stream().filter(call::startsWith).findAny().map(faults::get);
    if (fault.isEmpty()) {
      caller.onNext(response);
      caller.onCompleted();
    } else if (!fault.get().isOk()) {
      caller.onError(fault.get().asException());
    }
  }

  private Entry entry(String id) {
    return pages.stream().filter(page -> page.id().equals(id)).findFirst().orElseThrow();
  }

  private final class Line implements MethodDescriptor.Marshaller<InputStream> {
    @Override
    public InputStream stream(InputStream message) {
      return garbled && !calls.isEmpty() ? new ByteArrayInputStream(new byte[] {-1, -1}) : message;
    }

    @Override
    public InputStream parse(InputStream message) {
      return message;
    }
  }

  private final class Searching extends SearchServiceGrpc.SearchServiceImplBase {
    @Override
    public void searchContent(
        SearchContentRequest request, StreamObserver<SearchContentResponse> caller) {
      var response = SearchContentResponse.newBuilder();
      for (Entry page : pages) {
        var inventory = InventoryContext.newBuilder();
        for (String title : page.path()) {
          inventory.addPath(
              ContainerPathElement.newBuilder()
                  .setIdentifier(title.toLowerCase(Locale.ROOT).replace(' ', '_'))
                  .setTitle(title)
                  .setDepth(inventory.getPathCount()));
        }
        response.addResults(
            SearchResult.newBuilder()
                .setIdentifier(page.id())
                .setTitle(page.title())
                .setInventoryContext(inventory));
      }
      reply("search " + request.getQuery(), caller, response.build());
    }
  }

  private final class Reading extends PageManagementServiceGrpc.PageManagementServiceImplBase {
    @Override
    public void readPage(ReadPageRequest request, StreamObserver<ReadPageResponse> caller) {
      Entry page = entry(request.getPage());
      reply(
          "read " + page.id(),
          caller,
          ReadPageResponse.newBuilder()
              .setContentMarkdown(page.markdown())
              .setFrontMatterToml(page.toml())
              .build());
    }

    @Override
    public void renderPage(RenderPageRequest request, StreamObserver<RenderPageResponse> caller) {
      reply(
          "render " + request.getPage(),
          caller,
          RenderPageResponse.newBuilder()
              .setRenderedContentHtml(entry(request.getPage()).html())
              .build());
    }
  }

  @Override
  public void close() throws InterruptedException {
    server.shutdownNow().awaitTermination();
  }
}

package org.sayso.wiki.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.ServerServiceDefinition;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.sayso.core.error.BadInputException;
import org.sayso.core.net.BearerToken;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.index.WikiSearcher;

/** The running gRPC server. Each call sees the index's latest commit. */
public final class WikiServer implements AutoCloseable {
  /** A request is a question or a page's name. */
  private static final int MAX_REQUEST_BYTES = 16 << 10;

  private static final int CALLS_ON_A_CONNECTION = 16;
  private static final int STOP_SECONDS = 3;

  /** Calls need only the processor, so further ones may as well wait. */
  private final ExecutorService handlers =
      Executors.newFixedThreadPool(2 * Runtime.getRuntime().availableProcessors());

  private final Access access;
  private final Server server;

  /** Port 0 takes a free one. The searcher stays the caller's to close. */
  public WikiServer(WikiSearcher searcher, Access access, int port) {
    this.access = access;
    List<ServerServiceDefinition> services = new WikiServices(searcher).definitions();
    NettyServerBuilder builder =
        listenOn(access, port)
            .executor(handlers)
            .maxInboundMessageSize(MAX_REQUEST_BYTES)
            .maxConcurrentCallsPerConnection(CALLS_ON_A_CONNECTION)
            .addServices(services)
            .addServices(Reflection.of(services));
    if (!access.token().isEmpty()) {
      builder.intercept(new TokenCheck(access.token()));
    }
    // Loads the encoder now, which on a slow machine would use up the first caller's deadline.
    searcher.ask("what is this", Subject.NONE);
    try {
      server = builder.build().start();
    } catch (IOException e) {
      String reason = Objects.requireNonNullElse(e.getCause(), e).getMessage();
      throw new BadInputException(
          access.url(port)
              + " can't be listened on ("
              + reason
              + "); choose another with --port, or --port 0 for a free one",
          e);
    }
  }

  private static NettyServerBuilder listenOn(Access access, int port) {
    InetSocketAddress address;
    try {
      address = new InetSocketAddress(access.address(), port);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(port + ": there is no such port", e);
    }
    try {
      return NettyServerBuilder.forAddress(address, access.credentials());
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException(
          access.certificate()
              + " and "
              + access.key()
              + ": not a certificate and its PKCS #8 key, as PEM",
          e);
    }
  }

  public String url() {
    return access.url(server.getPort());
  }

  @Override
  public void close() {
    try {
      server.shutdown().awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
      server.shutdownNow().awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    handlers.shutdown();
  }

  private record TokenCheck(String token) implements ServerInterceptor {
    @Override
    public <Q, A> ServerCall.Listener<Q> interceptCall(
        ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
      if (MessageDigest.isEqual(
          BearerToken.from(headers).orElse("").getBytes(UTF_8), token.getBytes(UTF_8))) {
        return next.startCall(call, headers);
      }
      call.close(
          Status.UNAUTHENTICATED.withDescription("the token is missing or wrong"), new Metadata());
      return new ServerCall.Listener<>() {};
    }
  }
}

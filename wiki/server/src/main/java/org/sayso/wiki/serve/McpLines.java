package org.sayso.wiki.serve;

import static java.util.Objects.requireNonNull;

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * MCP's stdio transport, driven by the caller's thread. The SDK's own reads on a thread that
 * doesn't tell when the input has ended, so the process could not end with it.
 */
final class McpLines implements McpServerTransportProvider {
  private static final String UNREADABLE =
      """
      {"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"not a JSON-RPC message"}}""";

  private final McpJsonMapper json = McpJsonDefaults.getMapper();
  private final Consumer<String> out;
  private @Nullable McpServerSession session;

  McpLines(Consumer<String> out) {
    this.out = out;
  }

  /** Returns once the reply, if one is due, has gone out. */
  void receive(String line) {
    McpSchema.JSONRPCMessage message;
    try {
      message = McpSchema.deserializeJsonRpcMessage(json, line);
    } catch (IOException | RuntimeException e) {
      out.accept(UNREADABLE);
      return;
    }
    // Not awaited: the SDK holds back a request that comes before the handshake's end.
    requireNonNull(session).handle(message).subscribe();
  }

  @Override
  public void setSessionFactory(McpServerSession.Factory sessions) {
    session = sessions.create(new Replies());
  }

  @Override
  public Mono<Void> notifyClients(String method, Object params) {
    return requireNonNull(session).sendNotification(method, params);
  }

  @Override
  public Mono<Void> closeGracefully() {
    return requireNonNull(session).closeGracefully();
  }

  private final class Replies implements McpServerTransport {
    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
      return Mono.fromCallable(() -> json.writeValueAsString(message)).doOnNext(out).then();
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
      return json.convertValue(data, type);
    }

    @Override
    public Mono<Void> closeGracefully() {
      return Mono.empty();
    }
  }
}

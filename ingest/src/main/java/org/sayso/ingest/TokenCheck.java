package org.sayso.ingest;

import io.grpc.Context;
import io.grpc.Contexts;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import java.util.Map;
import java.util.Set;
import org.sayso.core.net.BearerToken;

/**
 * Ends a call whose token is unknown, of the wrong kind or over its rate, before its body is read.
 */
final class TokenCheck implements ServerInterceptor {
  static final Context.Key<Caller> CALLER = Context.key("caller");

  private static final Map<String, Set<Caller.Role>> WHO_MAY =
      Map.of(
          "Upload", Set.of(Caller.Role.PUBLISHER),
          "Veto", Set.of(Caller.Role.PUBLISHER),
          "Share", Set.of(Caller.Role.DEVICE),
          "Forget", Set.of(Caller.Role.DEVICE, Caller.Role.FORMER_DEVICE));

  private final Registry registry;
  private final RateLimits limits;

  TokenCheck(Registry registry, RateLimits limits) {
    this.registry = registry;
    this.limits = limits;
  }

  @Override
  public <Q, A> ServerCall.Listener<Q> interceptCall(
      ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
    String method = String.valueOf(call.getMethodDescriptor().getBareMethodName());
    if (method.equals("Enrol")) {
      return next.startCall(call, headers);
    }
    Caller caller = BearerToken.from(headers).flatMap(registry::identify).orElse(null);
    Status refusal;
    if (caller == null) {
      refusal = Status.UNAUTHENTICATED.withDescription("unknown token");
    } else if (!WHO_MAY.getOrDefault(method, Set.of()).contains(caller.role())) {
      refusal =
          Status.PERMISSION_DENIED.withDescription("the token is revoked, or of another kind");
    } else if (!method.equals("Forget") && !limits.allow(caller)) {
      refusal = Status.RESOURCE_EXHAUSTED.withDescription("too many calls; try again later");
    } else {
      return Contexts.interceptCall(
          Context.current().withValue(CALLER, caller), call, headers, next);
    }
    call.close(refusal, new Metadata());
    return new ServerCall.Listener<>() {};
  }
}

package org.sayso.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import java.security.MessageDigest;
import org.sayso.core.io.Bytes;
import org.sayso.core.wire.BearerToken;

/** Ends a call without the publisher's token before its body is read. */
final class TokenCheck implements ServerInterceptor {
  private final byte[] expected;

  TokenCheck(String publisherToken) {
    expected = digest(publisherToken);
  }

  @Override
  public <Q, A> ServerCall.Listener<Q> interceptCall(
      ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
    if (BearerToken.from(headers)
        .filter(token -> MessageDigest.isEqual(expected, digest(token)))
        .isPresent()) {
      return next.startCall(call, headers);
    }
    call.close(Status.UNAUTHENTICATED.withDescription("unknown token"), new Metadata());
    return new ServerCall.Listener<>() {};
  }

  private static byte[] digest(String token) {
    return Bytes.newSha256().digest(token.getBytes(UTF_8));
  }
}

package org.sayso.core.net;

import io.grpc.Metadata;
import java.util.Optional;

/** How a token travels in a gRPC call. */
public final class BearerToken {
  private static final Metadata.Key<String> HEADER =
      Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);
  private static final String SCHEME = "Bearer ";

  private BearerToken() {}

  public static Metadata headers(String token) {
    var headers = new Metadata();
    headers.put(HEADER, SCHEME + token);
    return headers;
  }

  public static Optional<String> from(Metadata headers) {
    return Optional.ofNullable(headers.get(HEADER))
        .filter(value -> value.regionMatches(true, 0, SCHEME, 0, SCHEME.length()))
        .map(value -> value.substring(SCHEME.length()));
  }
}

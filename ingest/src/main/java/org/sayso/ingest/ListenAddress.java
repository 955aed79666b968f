package org.sayso.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.grpc.InsecureServerCredentials;
import io.grpc.ServerCredentials;
import io.grpc.TlsServerCredentials;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.TextFiles;

/** Where ingest listens, and with which certificate. Beyond loopback it needs one. */
public record ListenAddress(InetAddress address, ServerCredentials credentials) {
  public static final ListenAddress LOOPBACK = withoutTls(InetAddress.getLoopbackAddress());

  /** The certificate chain and its PKCS #8 key are PEM files. */
  public static ListenAddress of(
      InetAddress address, @Nullable Path certificate, @Nullable Path key) {
    if (certificate != null && key != null) {
      try {
        return new ListenAddress(address, TlsServerCredentials.create(pem(certificate), pem(key)));
      } catch (IOException e) {
        throw BadInputException.of(certificate, e);
      }
    }
    if (certificate != null || key != null || !address.isLoopbackAddress()) {
      throw new BadInputException(
          "TLS needs both a certificate and its key, and only loopback may go without TLS");
    }
    return withoutTls(address);
  }

  /** For loopback, or a private network whose load balancer has the certificate. */
  public static ListenAddress withoutTls(InetAddress address) {
    return new ListenAddress(address, InsecureServerCredentials.create());
  }

  private static InputStream pem(Path file) {
    return TextFiles.parse(
        file,
        text -> {
          if (!text.contains("-----BEGIN ")) {
            throw new BadInputException("not a PEM file");
          }
          return new ByteArrayInputStream(text.getBytes(UTF_8));
        });
  }

  /** How a client on this machine reaches it. */
  String url(int port) {
    if (credentials instanceof TlsServerCredentials) {
      return "https://"
          + (address.isAnyLocalAddress() ? "localhost" : address.getHostName())
          + ":"
          + port;
    }
    String host = address.getHostAddress();
    return (host.contains(":") ? "[::1]" : host) + ":" + port;
  }
}

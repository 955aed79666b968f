package org.sayso.wiki.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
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

/**
 * Where a wiki is served, and to whom. Beyond loopback it needs TLS and a token, or the owner's
 * word that the network is private.
 *
 * @param certificate a PEM chain, with its PKCS #8 {@code key}
 * @param token what every call must carry, or empty
 */
public record Access(
    InetAddress address,
    @Nullable Path certificate,
    @Nullable Path key,
    String token,
    boolean privateNetwork) {
  /** Too long to guess by trying. */
  private static final int MIN_TOKEN_CHARS = 16;

  public static final Access LOOPBACK =
      new Access(InetAddress.getLoopbackAddress(), null, null, "", false);

  public Access {
    if ((certificate == null) != (key == null)) {
      throw new BadInputException("TLS needs both a certificate and its key");
    }
    if (!token.isEmpty() && (token.length() < MIN_TOKEN_CHARS || !token.matches("[!-~]+"))) {
      throw new BadInputException(
          "the token must be " + MIN_TOKEN_CHARS + " or more ASCII characters, with no spaces");
    }
    if (!address.isLoopbackAddress()
        && !privateNetwork
        && (certificate == null || token.isEmpty())) {
      throw new BadInputException(
          address.getHostAddress()
              + ": beyond loopback a wiki needs TLS and a token, or --private-network (see --help)");
    }
  }

  ServerCredentials credentials() throws IOException {
    return certificate == null || key == null
        ? InsecureServerCredentials.create()
        : TlsServerCredentials.create(pem(certificate), pem(key));
  }

  private static InputStream pem(Path file) {
    return new ByteArrayInputStream(TextFiles.parse(file, text -> text.getBytes(UTF_8)));
  }

  String url(int port) {
    return (certificate == null ? "http://" : "https://")
        + InetAddresses.toUriString(address)
        + ":"
        + port;
  }

  /** Leaves out the token. */
  @Override
  public String toString() {
    return address.getHostAddress();
  }
}

package org.sayso.core.net;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;

/** A service's address. Anything that leaves this machine must use TLS. */
public record Address(URI uri) {
  private static final Pattern LOOPBACK =
      Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]", Pattern.CASE_INSENSITIVE);
  private static final int MAX_PORT = 65_535;

  /** Without a scheme, loopback gets {@code http} and every other host {@code https}. */
  public static Address parse(String text) {
    try {
      boolean hasScheme = text.contains("://");
      URI uri = new URI(hasScheme ? text.trim() : "https://" + text.trim());
      if (uri.getHost() == null
          || uri.getHost().contains("%")
          || uri.getPort() == 0
          || uri.getPort() > MAX_PORT
          || !uri.getScheme().matches("(?i)https?")) {
        throw new URISyntaxException(text, "no host");
      }
      boolean loopback = LOOPBACK.matcher(uri.getHost()).matches();
      var address = new Address(!hasScheme && loopback ? new URI("http://" + text.trim()) : uri);
      if (!address.usesTls() && !loopback) {
        throw new BadInputException(text + ": plain HTTP is allowed on loopback alone; use https");
      }
      return address;
    } catch (URISyntaxException e) {
      throw new BadInputException(text + ": not an address such as https://host:port", e);
    }
  }

  public boolean usesTls() {
    return uri.getScheme().equalsIgnoreCase("https");
  }

  public boolean isLoopback() {
    return LOOPBACK.matcher(host()).matches();
  }

  public String host() {
    return uri.getHost();
  }

  public int port() {
    return uri.getPort() >= 0 ? uri.getPort() : usesTls() ? 443 : 80;
  }
}

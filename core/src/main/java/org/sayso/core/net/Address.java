package org.sayso.core.net;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;

/** A service's address. Beyond loopback it must use TLS, or be on a private network. */
public record Address(URI uri) {
  private static final Pattern LOOPBACK =
      Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]", Pattern.CASE_INSENSITIVE);
  private static final int MAX_PORT = 65_535;

  /** DNS allows 63 characters between two dots, and OkHttp throws at more. */
  private static final Pattern OVERLONG_LABEL = Pattern.compile("[^.]{64}");

  /** For a service that must use TLS beyond loopback. */
  public static Address parse(String text) {
    Address address = read(text);
    if (address.isExposed()) {
      throw new BadInputException(text + ": plain HTTP is allowed on loopback alone; use https");
    }
    return address;
  }

  /** For the user's own server, which may be on a network that encrypts by itself. */
  public static Address parse(String text, boolean privateNetwork) {
    Address address = read(text);
    if (address.isExposed() && !privateNetwork) {
      throw new BadInputException(
          address.host()
              + ": plain HTTP would show everything to the network; use https, or say that the network is private (--private-network)");
    }
    return address;
  }

  /** Without a scheme, loopback gets {@code http} and every other host {@code https}. */
  private static Address read(String text) {
    try {
      boolean hasScheme = text.contains("://");
      URI uri = new URI(hasScheme ? text.trim() : "https://" + text.trim());
      if (uri.getHost() == null
          || uri.getHost().contains("%")
          || OVERLONG_LABEL.matcher(uri.getHost()).find()
          || uri.getPort() == 0
          || uri.getPort() > MAX_PORT
          || !uri.getScheme().matches("(?i)https?")) {
        throw new URISyntaxException(text, "no host");
      }
      boolean loopback = LOOPBACK.matcher(uri.getHost()).matches();
      return new Address(!hasScheme && loopback ? new URI("http://" + text.trim()) : uri);
    } catch (URISyntaxException e) {
      throw new BadInputException(text + ": not an address such as https://host:port", e);
    }
  }

  private boolean isExposed() {
    return !usesTls() && !isLoopback();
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

package org.sayso.infra.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import java.net.HttpURLConnection;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;

/** Stops CSRF and DNS rebinding: any site can make the operator's browser call loopback. */
final class CrossSiteProtection {
  /** Any port, so that an SSH tunnel works. A site that points its own name here still fails. */
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d{1,5})?");

  private static final Map<String, String> SECURITY_HEADERS =
      Map.of(
          "Content-Security-Policy",
              "default-src 'none'; style-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
          "Cross-Origin-Opener-Policy", "same-origin",
          "Cross-Origin-Resource-Policy", "same-origin",
          "X-Content-Type-Options", "nosniff",
          "Referrer-Policy", "same-origin",
          "Cache-Control", "no-store");

  private final String formToken = UUID.randomUUID().toString();

  /** The CSRF token: a form must send it back, and no other site can read it. */
  String formToken() {
    return formToken;
  }

  static void addHeaders(Headers response) {
    SECURITY_HEADERS.forEach(response::set);
  }

  /** Another site may link to the console, and nothing more. */
  static void checkRequest(Headers request) {
    if (!LOOPBACK.matcher(Objects.toString(request.getFirst("Host"), "")).matches()) {
      throw forbidden("The console answers only as 127.0.0.1 or localhost.");
    }
    if (isFromElsewhere(request) && !"document".equals(request.getFirst("Sec-Fetch-Dest"))) {
      throw forbidden("Other sites can't load the console.");
    }
  }

  void checkPost(Headers request, Query form) {
    if (isFromElsewhere(request)) {
      throw forbidden("Other sites can't post to the console.");
    }
    if (!MessageDigest.isEqual(formToken.getBytes(UTF_8), form.get("token").getBytes(UTF_8))) {
      throw forbidden("That form is out of date, so nothing was vetoed. Go back and reload it.");
    }
  }

  private static boolean isFromElsewhere(Headers request) {
    String origin = request.getFirst("Origin");
    String site = request.getFirst("Sec-Fetch-Site");
    return (origin != null && !origin.equalsIgnoreCase("http://" + request.getFirst("Host")))
        || (site != null && !site.equals("same-origin") && !site.equals("none"));
  }

  private static HttpError forbidden(String why) {
    return new HttpError(HttpURLConnection.HTTP_FORBIDDEN, why);
  }
}

package org.sayso.android.fleet;

import android.net.Uri;
import java.util.Optional;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.net.Address;

/** What the link {@code sayso://enrol?code=…&server=…&cdn=…} holds. */
public record Invitation(String code, String server, String cdn) {
  /** Nothing if it is no such link. A bad address in one is a {@link BadInputException}. */
  public static Optional<Invitation> parse(String link) {
    Uri uri = Uri.parse(link.trim());
    if (!"sayso".equalsIgnoreCase(uri.getScheme()) || !"enrol".equalsIgnoreCase(uri.getHost())) {
      return Optional.empty();
    }
    String code = uri.getQueryParameter("code");
    String server = uri.getQueryParameter("server");
    String cdn = uri.getQueryParameter("cdn");
    if (code == null || server == null || cdn == null) {
      return Optional.empty();
    }
    Stream.of(server, cdn).forEach(Address::parse);
    return Optional.of(new Invitation(code, server, cdn));
  }

  @Override
  public String toString() {
    return "Invitation to " + server;
  }
}

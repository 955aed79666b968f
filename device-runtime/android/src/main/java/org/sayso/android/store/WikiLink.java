package org.sayso.android.store;

import java.nio.file.Path;
import java.util.Optional;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.io.TextFiles;
import org.sayso.wiki.client.Wiki;
import org.sayso.wiki.client.WikiClient;

/** Where the user's wiki is. The token may be empty. The names are stored. */
public record WikiLink(String address, String token, boolean privateNetwork) {
  public static Optional<WikiLink> read(HomeFolder home) {
    return TextFiles.parseIfExists(
        file(home),
        text -> {
          Json json = Json.parse(text);
          return new WikiLink(
              json.string("address"),
              json.string("token", ""),
              json.flag("private_network", false));
        });
  }

  public Wiki open() {
    return new WikiClient(address, token, privateNetwork);
  }

  /** Refuses a link that can't be opened. An empty address forgets the wiki. */
  public void save(HomeFolder home) {
    if (address.isEmpty()) {
      TextFiles.delete(file(home));
    } else {
      open().close();
      TextFiles.write(file(home), JsonRecords.toObject(this).toString());
    }
  }

  private static Path file(HomeFolder home) {
    return home.folder().resolve("wiki.json");
  }

  @Override
  public String toString() {
    return "Wiki at " + address;
  }
}

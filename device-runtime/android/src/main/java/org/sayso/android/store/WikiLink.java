package org.sayso.android.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.Json;
import org.sayso.core.io.TextFiles;
import org.sayso.wiki.client.Wiki;
import org.sayso.wiki.client.WikiClient;

/** Where the user's wiki is. The token may be empty. */
public record WikiLink(String address, String token, boolean privateNetwork) {
  public static Optional<WikiLink> read(Home home) {
    return Files.exists(file(home))
        ? Optional.of(
            TextFiles.parse(
                file(home),
                text -> {
                  Json json = Json.parse(text);
                  return new WikiLink(
                      json.string("address"),
                      json.string("token", ""),
                      json.flag("private_network", false));
                }))
        : Optional.empty();
  }

  public Wiki open() {
    return new WikiClient(address, token, privateNetwork);
  }

  /** Refuses a link that can't be opened. An empty address forgets the wiki. */
  public void save(Home home) {
    var json = new JsonObject();
    json.addProperty("address", address);
    json.addProperty("token", token);
    json.addProperty("private_network", privateNetwork);
    try {
      if (address.isEmpty()) {
        Files.deleteIfExists(file(home));
      } else {
        open().close();
        AtomicFiles.write(file(home), json.toString().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw BadInputException.of(file(home), e);
    }
  }

  private static Path file(Home home) {
    return home.folder().resolve("wiki.json");
  }

  @Override
  public String toString() {
    return "Wiki at " + address;
  }
}

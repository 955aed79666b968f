package org.sayso.engine.home;

import com.google.gson.JsonObject;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.io.TextFiles;
import org.sayso.core.net.Address;

/**
 * Where the user's Home Assistant is, and the token for it. The token never leaves this package.
 */
public final class HomeLink {
  private static final String FILE_NAME = "home-assistant.json";

  /** What a header can carry, and far longer than Home Assistant's tokens. */
  private static final Pattern TOKEN = Pattern.compile("[!-~]{1,4096}");

  private final String address;
  private final String token;
  private final boolean privateNetwork;

  /** Plain HTTP is taken on loopback, and elsewhere only with {@code privateNetwork}. */
  public HomeLink(String address, String token, boolean privateNetwork) {
    this.address = checked(address.trim(), privateNetwork);
    this.token = token.trim();
    this.privateNetwork = privateNetwork;
    if (!TOKEN.matcher(this.token).matches()) {
      throw new BadInputException("the token is empty, or is not one word of printable ASCII");
    }
  }

  private static String checked(String address, boolean privateNetwork) {
    URI uri = Address.parse(address, privateNetwork).uri();
    if (uri.getRawUserInfo() != null || uri.getRawQuery() != null || uri.getRawFragment() != null) {
      throw new BadInputException("the address may have only a scheme, a host, a port and a path");
    }
    return uri.toString().replaceFirst("(/api)?/*$", "");
  }

  public static Optional<HomeLink> read(Path home) {
    return TextFiles.parseIfExists(home.resolve(FILE_NAME), HomeLink::parse);
  }

  private static HomeLink parse(String text) {
    Json json = Json.parse(text);
    return new HomeLink(
        json.string("address"), json.string("token"), json.flag("private_network", false));
  }

  /** The file is for its owner alone. */
  public void save(Path home) {
    var json = new JsonObject();
    json.addProperty("address", address);
    json.addProperty("token", token);
    json.addProperty("private_network", privateNetwork);
    TextFiles.write(home.resolve(FILE_NAME), json.toString());
  }

  /** Returns whether there was one. */
  public static boolean forget(Path home) {
    return TextFiles.delete(home.resolve(FILE_NAME));
  }

  public String address() {
    return address;
  }

  String token() {
    return token;
  }
}

package org.sayso.cli.device;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.InputLines;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.Terminal;
import org.sayso.core.error.BadInputException;
import org.sayso.engine.home.Entity;
import org.sayso.engine.home.HomeAssistant;
import org.sayso.engine.home.HomeLink;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso home-assistant}. */
@Command(description = "Connect your Home Assistant, or list the devices that it offers.")
public final class HomeAssistantCommand extends SaysoCommand {
  private static final String TOKEN_VARIABLE = "SAYSO_HOME_ASSISTANT_TOKEN";

  record Offered(String id, String name, @Nullable String room) {}

  @Parameters(
      paramLabel = "URL",
      arity = "0..1",
      description =
          "Connect to this address, with the token in $"
              + TOKEN_VARIABLE
              + " or on standard input.")
  private @Nullable String address;

  @Option(
      names = "--private-network",
      description = "Allow http:// beyond loopback, on a network that you trust with the token.")
  private boolean privateNetwork;

  @Option(names = "--forget", description = "Delete the address and the token from this device.")
  private boolean forget;

  @Override
  protected Result run(Context context) {
    if (forget) {
      return forget(context);
    }
    if (address == null) {
      return HomeLink.read(context.home())
          .map(HomeAssistantCommand::devices)
          .orElseGet(HomeAssistantCommand::notConnected);
    }
    var link = new HomeLink(address, token(context.terminal()), privateNetwork);
    // Tried first, so that a mistake leaves the link that worked.
    Result devices = devices(link);
    link.save(context.home());
    return devices;
  }

  private Result forget(Context context) {
    if (address != null) {
      throw new BadInputException("give either an address or --forget");
    }
    return HomeLink.forget(context.home())
        ? Result.done("Forgot the address and the token. Revoke the token in Home Assistant too.")
        : notConnected();
  }

  /** Never an argument, which other users and the shell's history would see. */
  private static String token(Terminal terminal) {
    return terminal
        .variable(TOKEN_VARIABLE)
        .or(
            () -> {
              terminal.progress(
                  "Paste a long-lived access token from your profile in Home Assistant:");
              return new InputLines(terminal.in()).next();
            })
        .orElse("");
  }

  private static Result notConnected() {
    return Result.nothingDone("Home Assistant isn't set up. Run: sayso home-assistant URL");
  }

  private static Result devices(HomeLink link) {
    var home = new HomeAssistant(link);
    List<Offered> devices = new ArrayList<>();
    var text = new StringBuilder("Connected to " + link.address() + ".");
    for (Entity entity :
        Stream.of(home.devices("light"), home.devices("climate"), home.entities("weather"))
            .flatMap(List::stream)
            .toList()) {
      String room = entity.room().isEmpty() ? null : entity.room();
      devices.add(new Offered(entity.id(), entity.name(), room));
      text.append(
          "\n  %-20s %s (%s)".formatted(room == null ? "-" : room, entity.name(), entity.id()));
    }
    return Result.done(text.toString()).with("address", link.address()).with("devices", devices);
  }
}

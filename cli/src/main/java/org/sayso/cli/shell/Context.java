package org.sayso.cli.shell;

import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.function.UnaryOperator;
import org.sayso.engine.Device;
import org.sayso.engine.fleet.FleetClient;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.share.SharingObserver;
import org.sayso.models.store.ModelStore;
import org.sayso.sqlite.JdbcOpener;

/** One run of a command: where it prints, in which form, and where its data is. */
public record Context(Terminal terminal, Path home, boolean json, CopiesAtHand copies) {
  public Context(Terminal terminal, Path home, boolean json) {
    this(terminal, home, json, new CopiesAtHand(home, terminal::warn));
  }

  /**
   * Prints the result now, and returns one that holds only its exit status. A command calls this
   * itself if it goes on running, or if what it closes afterwards may be slow or fail.
   */
  public Result show(Result result) {
    Result rest = Result.alreadyShown(result.exit());
    if (result.equals(rest)) {
      return rest;
    }
    if (json) {
      terminal.print(result.json());
    } else {
      terminal.print(result.text());
    }
    return rest;
  }

  public Device openDevice() {
    return new Device(
        home,
        new JdbcOpener(),
        Clock.system(ZoneId.systemDefault()),
        terminal::warn,
        new SharingObserver(home, new JdbcOpener(), Clock.systemUTC(), copies, terminal::warn));
  }

  /** {@code ingestAddress} turns the address that an enrolment stores into the one to call now. */
  public FleetClient fleet(UnaryOperator<String> ingestAddress) {
    return new FleetClient(home, new JdbcOpener(), Clock.systemUTC(), ingestAddress);
  }

  public ModelStore models() {
    return new ModelStore(
        terminal
            .variable(ModelStore.VARIABLE)
            .map(Path::of)
            .orElse(home.resolve("models"))
            .toAbsolutePath());
  }

  public Sharing openSharing() {
    return new Sharing(home, new JdbcOpener(), Clock.systemUTC());
  }
}

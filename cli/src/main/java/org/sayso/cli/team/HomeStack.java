package org.sayso.cli.team;

import java.nio.file.Path;
import org.sayso.cli.shell.RunningStack;
import org.sayso.core.error.BadInputException;
import org.sayso.infra.stack.LocalStack;
import org.sayso.ingest.ListenAddress;

/** The local stack in a home folder, where other commands with that home will find it. */
final class HomeStack implements AutoCloseable {
  private final Path home;
  private final LocalStack stack;

  HomeStack(Path home, int port, ListenAddress ingestAddress) {
    this.home = home;
    stack = new LocalStack(RunningStack.folder(home), port, ingestAddress);
    LocalStack.Endpoints at = stack.endpoints();
    try {
      new RunningStack(at.ingest(), at.cdn(), at.kafka(), stack.folder().manifestKey())
          .announce(home);
    } catch (BadInputException e) {
      stack.close();
      throw e;
    }
  }

  LocalStack local() {
    return stack;
  }

  @Override
  public void close() {
    try (stack) {
      RunningStack.withdraw(home);
    }
  }
}

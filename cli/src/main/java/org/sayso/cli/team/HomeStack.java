package org.sayso.cli.team;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.sayso.cli.shell.RunningStack;
import org.sayso.core.error.BadInputException;
import org.sayso.infra.LocalStack;

/** The local stack in a home folder, where other commands with that home will find it. */
final class HomeStack implements AutoCloseable {
  private final Path home;
  private final LocalStack stack;

  HomeStack(Path home, int port) {
    this.home = home;
    stack = new LocalStack(RunningStack.folder(home), port);
    try {
      new RunningStack(endpoints().ingest(), endpoints().cdn(), stack.publisherToken())
          .announce(home);
    } catch (BadInputException e) {
      stack.close();
      throw e;
    }
  }

  LocalStack.Endpoints endpoints() {
    return stack.endpoints();
  }

  CompletableFuture<String> failure() {
    return stack.failure();
  }

  @Override
  public void close() {
    try (stack) {
      RunningStack.withdraw(home);
    }
  }
}

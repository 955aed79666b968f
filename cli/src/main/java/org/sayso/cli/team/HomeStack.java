package org.sayso.cli.team;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.wiki.StackWiki;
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
    try {
      new RunningStack(
              endpoints().ingest(),
              endpoints().cdn(),
              endpoints().kafka(),
              stack.folder().manifestKey())
          .announce(home);
    } catch (BadInputException e) {
      stack.close();
      throw e;
    }
  }

  LocalStack.Endpoints endpoints() {
    return stack.endpoints();
  }

  /** Returns the server's URL. */
  String serveWiki(Path folder, Consumer<String> warnings) {
    String url = stack.serveWiki(folder, warnings);
    StackWiki.noteFolder(home, folder);
    StackWiki.announce(home, url);
    return url;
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

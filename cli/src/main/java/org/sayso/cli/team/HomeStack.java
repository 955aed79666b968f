package org.sayso.cli.team;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.wiki.StackWiki;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.LocalStack;
import org.sayso.infra.StackFolder;
import org.sayso.ingest.Exposure;
import org.sayso.jobs.packs.PackReport;

/** The local stack in a home folder, where other commands with that home will find it. */
final class HomeStack implements AutoCloseable {
  private final Path home;
  private final LocalStack stack;

  HomeStack(Path home, int port) {
    this(home, port, Exposure.LOOPBACK);
  }

  HomeStack(Path home, int port, Exposure ingestExposure) {
    this.home = home;
    stack = new LocalStack(RunningStack.folder(home), port, ingestExposure);
    try {
      new RunningStack(
              endpoints().ingest(), endpoints().cdn(), endpoints().kafka(), stack.manifestKey())
          .announce(home);
    } catch (BadInputException e) {
      stack.close();
      throw e;
    }
  }

  /** The folder of a stack that runs in the context's home, or once did. */
  static StackFolder folder(Context context) {
    Path root = RunningStack.folder(context.home());
    if (!Files.isDirectory(root)) {
      throw new ServiceException(
          "no stack has run in " + context.home() + "; start one with \"sayso up\"");
    }
    return new StackFolder(root);
  }

  LocalStack.Endpoints endpoints() {
    return stack.endpoints();
  }

  void buildPacksNightly(Path sources, Consumer<PackReport> built) {
    stack.buildPacksNightly(sources, built);
  }

  /** Returns the server's URL. */
  String serveWiki(Path folder, Consumer<String> warnings) {
    String url = stack.serveWiki(folder, WikiRun.settings(home), warnings);
    StackWiki.noteFolder(home, folder);
    StackWiki.announce(home, url);
    return url;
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

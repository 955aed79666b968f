package org.sayso.cli.wiki;

import com.google.gson.JsonObject;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.InputLines;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.StopSignals;
import org.sayso.core.error.BadInputException;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.client.Wiki;
import org.sayso.wiki.feed.FolderWatch;
import org.sayso.wiki.index.Commits;
import org.sayso.wiki.index.IndexedWiki;
import org.sayso.wiki.index.WikiSearcher;
import org.sayso.wiki.serve.Access;
import org.sayso.wiki.serve.McpWiki;
import org.sayso.wiki.serve.WikiServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso wiki serve}. */
@Command(
    name = "serve",
    description = "Serve a wiki over gRPC, or to an assistant over MCP, until stopped.")
final class ServeCommand extends SaysoCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description =
          "The wiki's folder, which is watched for edits. With --mcp, a server's URL will do.")
  private @Nullable String wiki;

  @Option(
      names = "--index",
      paramLabel = "DIR",
      description = "Instead of a folder, an index that the wiki job writes. Default: this home's.")
  private @Nullable Path index;

  @Option(names = "--mcp", description = "Speak MCP on standard input and output.")
  private boolean mcp;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "0 takes a free one. Default: ${DEFAULT-VALUE}.")
  private int port = 8050;

  @Option(
      names = "--listen",
      paramLabel = "HOST",
      description =
          "Default: loopback. Beyond it, give --private-network, or TLS and a token in $"
              + WikiOptions.TOKEN_VARIABLE
              + ".")
  private InetAddress listen = InetAddress.getLoopbackAddress();

  @Option(
      names = "--private-network",
      description = "The network encrypts by itself, and all who are on it may read the wiki.")
  private boolean privateNetwork;

  @Option(names = "--tls-cert", paramLabel = "FILE", description = "The certificate chain, as PEM.")
  private @Nullable Path certificate;

  @Option(names = "--tls-key", paramLabel = "FILE", description = "Its PKCS #8 key, as PEM.")
  private @Nullable Path key;

  @Override
  protected Result run(Context context) {
    if (wiki != null && index != null) {
      throw new BadInputException("give the wiki's folder or --index, not both");
    }
    if (wiki != null && WikiOptions.isUrl(wiki)) {
      if (!mcp) {
        throw new BadInputException(wiki + ": only --mcp can serve another server's wiki");
      }
      return serveMcp(context, WikiOptions.open(context, wiki, privateNetwork));
    }
    var access = new Access(listen, certificate, key, WikiOptions.token(context), privateNetwork);
    if (wiki == null) {
      return serve(context, jobIndex(context), access);
    }
    Path folder = Path.of(wiki);
    var local = new LocalWiki(context, folder);
    local.update();
    Path location = local.location();
    try (var unused =
        new FolderWatch(
            folder,
            Commits.stamps(location).orElse(Map.of()),
            local::apply,
            context.terminal()::warn)) {
      return serve(context, location, access);
    }
  }

  private Path jobIndex(Context context) {
    Path location = index != null ? index : StackWiki.index(context.home());
    if (!Files.isDirectory(location)) {
      throw new BadInputException(
          index != null ? index + ": no such folder" : "DIR is missing (see --help)");
    }
    return location;
  }

  private Result serve(Context context, Path location, Access access) {
    if (mcp) {
      return serveMcp(context, IndexedWiki.open(location));
    }
    try (WikiSearcher searcher = WikiSearcher.open(location, OnnxEncoder.shared());
        var server = new WikiServer(searcher, access, port)) {
      CompletableFuture<Void> stop = StopSignals.listen();
      var json = new JsonObject();
      json.addProperty("wiki", server.url());
      context.show(
          Result.done(json, "Serving the wiki at " + server.url() + ". Press Ctrl-C to stop."));
      stop.join();
    }
    return Result.alreadyShown(Exit.DONE);
  }

  private static Result serveMcp(Context context, Wiki wiki) {

    try (wiki) {
      McpWiki.serve(
          wiki, new InputLines(context.terminal().in())::next, context.terminal().out()::println);
    }
    return Result.alreadyShown(Exit.DONE);
  }
}

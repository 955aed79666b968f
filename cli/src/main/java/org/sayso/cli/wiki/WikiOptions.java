package org.sayso.cli.wiki;

import java.net.URL;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.wiki.client.Wiki;
import org.sayso.wiki.client.WikiClient;
import org.sayso.wiki.index.IndexedWiki;
import picocli.CommandLine.Option;

/**
 * Which wiki a command asks. Only a folder loads the index's classes, and only once it is opened.
 */
public final class WikiOptions {
  static final String TOKEN_VARIABLE = "SAYSO_WIKI_TOKEN";

  private static final Pattern URL =
      Pattern.compile("(?i)\\s*(?:[a-z]+://.*|(?:[\\w.-]+|\\[[\\da-f:]+]):\\d+/?)");

  @Option(
      names = "--wiki",
      paramLabel = "DIR|URL",
      description =
          "A folder of Markdown, simple_wiki's data folder, or a wiki server, whose token is in $"
              + TOKEN_VARIABLE
              + ". Default: the wiki that \"up\" serves.")
  private @Nullable String wiki;

  @Option(
      names = "--private-network",
      description =
          "Allow a wiki at http:// beyond loopback, on a network that encrypts by itself.")
  private boolean privateNetwork;

  /** Nothing, if no wiki was named and the stack in this home has none. */
  public Optional<Wiki> open(Context context) {
    return wiki != null
        ? Optional.of(open(context, wiki, privateNetwork))
        : StackWiki.open(context);
  }

  static Wiki open(Context context, String where, boolean privateNetwork) {
    if (isUrl(where)) {
      return new WikiClient(where, token(context), privateNetwork);
    }
    var folder = new LocalWiki(context, Path.of(where));
    folder.update();
    return IndexedWiki.open(folder.location());
  }

  static String token(Context context) {
    return context.terminal().variable(TOKEN_VARIABLE).orElse("").strip();
  }

  static boolean isUrl(String where) {
    return URL.matcher(where).matches();
  }
}

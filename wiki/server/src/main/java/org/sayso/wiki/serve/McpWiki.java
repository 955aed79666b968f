package org.sayso.wiki.serve;

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.wiki.briefing.Briefing;
import org.sayso.wiki.client.Fetched;
import org.sayso.wiki.client.Wiki;

/** Offers an assistant the {@code search_wiki} tool over MCP, with a message a line. */
public final class McpWiki {
  /** The version of the tool's contract. */
  private static final String VERSION = "1";

  private static final String INPUT_SCHEMA =
      """
      {"type": "object", "required": ["query"], "properties": {
        "query": {"type": "string",
          "description": "The user's question, with the names that 'it' or 'there' stand for filled in."},
        "budget": {"type": "integer", "minimum": %s, "maximum": %s, "default": %s,
          "description": "Tokens for the pages, of which %s are left for the prompt and the reply."}}}
      """
          .formatted(
              Briefing.MIN_BUDGET, Integer.MAX_VALUE, Briefing.DEFAULT_BUDGET, Briefing.RESERVED);

  private McpWiki() {}

  /** Replies to each line in turn, and returns when {@code in} has no more. */
  public static void serve(Wiki wiki, Supplier<Optional<String>> in, Consumer<String> out) {
    var lines = new McpLines(out);
    Tool tool =
        Tool.builder("search_wiki", McpJsonDefaults.getMapper(), INPUT_SCHEMA)
            .title("Search the wiki")
            .description(
                "Searches the user's own wiki: their notes, and the inventory of what they own and where it is kept. Returns the best pages as Markdown with JSON front matter.")
            .annotations(ToolAnnotations.builder().readOnlyHint(true).openWorldHint(false).build())
            .build();
    McpSyncServer server =
        McpServer.sync(lines)
            .serverInfo("sayso-wiki", VERSION)
            .capabilities(ServerCapabilities.builder().tools(false).build())
            .immediateExecution(true)
            .toolCall(tool, (exchange, request) -> call(wiki, request))
            .build();
    try {
      for (Optional<String> line = in.get(); line.isPresent(); line = in.get()) {
        lines.receive(line.get());
      }
    } finally {
      server.close();
    }
  }

  private static CallToolResult call(Wiki wiki, CallToolRequest request) {
    int budget =
        request.arguments().get("budget") instanceof Number given
            ? given.intValue()
            : Briefing.DEFAULT_BUDGET;
    try {
      Fetched<Briefing> fetched =
          wiki.brief(String.valueOf(request.arguments().get("query")), budget);
      return result(fetched.spoken(Briefing::text), fetched.value().isEmpty());
    } catch (BadInputException | ServiceException e) {
      return result(String.valueOf(e.getMessage()), true);
    }
  }

  private static CallToolResult result(String text, boolean failed) {
    return CallToolResult.builder().addTextContent(text).isError(failed).build();
  }
}

package org.sayso.wiki.serve;

import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.wiki.briefing.Briefing;
import org.sayso.wiki.client.Fetched;
import org.sayso.wiki.client.Wiki;

/** Offers an assistant the {@code search_wiki} tool over MCP, with a message a line. */
public final class McpWiki implements AutoCloseable {
  /** The version of the tool's contract. */
  private static final String VERSION = "1";

  private static final Map<String, Object> QUERY =
      Map.of(
          "type",
          "string",
          "description",
          "The user's question, with the names that 'it' or 'there' stand for filled in.");
  private static final Map<String, Object> BUDGET =
      Map.of(
          "type",
          "integer",
          "minimum",
          Briefing.MIN_BUDGET,
          "maximum",
          Integer.MAX_VALUE,
          "default",
          Briefing.DEFAULT_BUDGET,
          "description",
          "Tokens for the pages, of which "
              + Briefing.RESERVED
              + " are left for the prompt and the reply.");
  private static final Map<String, Object> INPUT_SCHEMA =
      Map.of(
          "type",
          "object",
          "required",
          List.of("query"),
          "properties",
          Map.of("query", QUERY, "budget", BUDGET));

  private final McpLines lines;
  private final McpSyncServer server;

  public McpWiki(Wiki wiki, Consumer<String> out) {
    lines = new McpLines(out);
    Tool tool =
        Tool.builder("search_wiki", INPUT_SCHEMA)
            .title("Search the wiki")
            .description(
                "Searches the user's own wiki: their notes, and the inventory of what they own and where it is kept. Returns the best pages as Markdown with JSON front matter.")
            .annotations(ToolAnnotations.builder().readOnlyHint(true).openWorldHint(false).build())
            .build();
    server =
        McpServer.sync(lines)
            .serverInfo("sayso-wiki", VERSION)
            .capabilities(ServerCapabilities.builder().tools(false).build())
            .immediateExecution(true)
            .toolCall(tool, (exchange, request) -> call(wiki, request))
            .build();
  }

  /** Returns once the reply, if one is due, has gone out. */
  public void receive(String line) {
    lines.receive(line);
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

  @Override
  public void close() {
    server.close();
  }
}

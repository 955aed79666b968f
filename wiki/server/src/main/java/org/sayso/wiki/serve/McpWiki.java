package org.sayso.wiki.serve;

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.util.function.Consumer;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.wiki.briefing.Briefing;

/** Offers an assistant the {@code search_wiki} tool over MCP, with a message a line. */
public final class McpWiki implements AutoCloseable {
  /** The version of the tool's contract. */
  private static final String VERSION = "1";

  private static final String INPUTS =
      """
      {"type": "object", "required": ["query"], "properties": {
        "query": {"type": "string", "description": "The user's question, with the names that 'it' or 'there' stand for filled in."},
        "budget": {"type": "integer", "minimum": %d, "maximum": %d, "default": %d,
          "description": "Tokens for the pages, of which %d are left for the prompt and the reply."}}}
      """
          .formatted(
              Briefing.LEAST_BUDGET, Integer.MAX_VALUE, Briefing.DEFAULT_BUDGET, Briefing.RESERVED);

  public interface Search {
    /**
     * A {@link Briefing}'s text. A {@link ServiceException}'s message is passed to the assistant.
     */
    String brief(String question, int budget);
  }

  private final McpLines lines;
  private final McpSyncServer server;

  public McpWiki(Search search, Consumer<String> out) {
    lines = new McpLines(out);
    Tool tool =
        Tool.builder("search_wiki", McpJsonDefaults.getMapper(), INPUTS)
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
            .toolCall(tool, (exchange, request) -> call(search, request))
            .build();
  }

  /** Returns once the reply, if one is due, has gone out. */
  public void receive(String line) {
    lines.receive(line);
  }

  private static CallToolResult call(Search search, CallToolRequest request) {
    int budget =
        request.arguments().get("budget") instanceof Number given
            ? given.intValue()
            : Briefing.DEFAULT_BUDGET;
    try {
      return result(search.brief(String.valueOf(request.arguments().get("query")), budget), false);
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

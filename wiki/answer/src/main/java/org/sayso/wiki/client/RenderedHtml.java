package org.sayso.wiki.client;

import java.util.Collections;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns the HTML that simple_wiki rendered back into Markdown: headings, lists, tables and
 * paragraphs. Other markup is dropped, and its words are kept.
 */
final class RenderedHtml {
  private static final Pattern TOKEN = Pattern.compile("<(/?)([a-zA-Z!][\\w-]*+)[^<>]*+>|[^<]++|<");
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final int MAX_LIST_DEPTH = 12;

  private final StringBuilder markdown = new StringBuilder();
  private int listDepth;
  private int rows;
  private int cells;
  private boolean inScript;
  private boolean inCode;

  private RenderedHtml() {}

  static String toMarkdown(String html) {
    var page = new RenderedHtml();
    for (Matcher token = TOKEN.matcher(html); token.find(); ) {
      String name = token.group(2);
      if (name == null) {
        page.text(token.group());
      } else {
        page.tag(name.toLowerCase(Locale.ROOT), "".equals(token.group(1)));
      }
    }
    return page.markdown.toString().trim();
  }

  /** Markdown reads entities too, so only the commonest are spelt out. */
  private void text(String html) {
    String text =
        html.replace("&quot;", "\"")
            .replace("&#34;", "\"")
            .replace("&#39;", "'")
            .replace("&amp; ", "& ");
    if (inCode) {
      markdown.append(text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"));
    } else if (!inScript) {
      String words = SPACES.matcher(text).replaceAll(" ");
      markdown.append(
          words.startsWith(" ") && (endsWith(" ") || endsWith("\n")) ? words.substring(1) : words);
    }
  }

  private void tag(String name, boolean opens) {
    switch (name) {
      case "script", "style" -> inScript = opens;
      case "h1", "h2", "h3", "h4", "h5", "h6" ->
          startBlock(opens ? "######".substring(0, name.charAt(1) - '0') + " " : "");
      case "p", "div", "blockquote", "hr" -> {
        if (listDepth == 0) {
          startBlock("");
        } else {
          text(" ");
        }
      }
      case "br" -> text(" ");
      case "pre" -> {
        inCode = opens;
        startLine("```\n");
      }
      case "ul", "ol" -> {
        listDepth = Math.max(0, listDepth + (opens ? 1 : -1));
        if (listDepth == 0) {
          startBlock("");
        }
      }
      case "li" -> {
        if (opens) {
          int indent = Math.min(MAX_LIST_DEPTH, Math.max(0, listDepth - 1));
          startLine(String.join("", Collections.nCopies(indent, "  ")) + "- ");
        }
      }
      default -> tableTag(name, opens);
    }
  }

  private void tableTag(String name, boolean opens) {
    if (name.equals("table")) {
      rows = 0;
      startBlock("");
    } else if (name.equals("tr") && opens) {
      cells = 0;
      startLine("| ");
    } else if (name.equals("tr") && rows++ == 0) {
      startLine("|" + String.join("", Collections.nCopies(cells, " --- |")));
    } else if ((name.equals("td") || name.equals("th")) && !opens) {
      cells++;
      markdown.append(" | ");
    }
  }

  private void startLine(String start) {
    while (endsWith(" ")) {
      markdown.setLength(markdown.length() - 1);
    }
    markdown.append(endsWith("\n") ? "" : "\n").append(start);
  }

  private void startBlock(String start) {
    startLine("");
    markdown.append(endsWith("\n\n") ? "" : "\n").append(start);
  }

  private boolean endsWith(String end) {
    int from = markdown.length() - end.length();
    return from >= 0 && markdown.indexOf(end, from) == from;
  }
}

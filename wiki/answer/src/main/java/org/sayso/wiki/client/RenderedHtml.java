package org.sayso.wiki.client;

import java.util.Collections;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/**
 * Turns the HTML that simple_wiki rendered back into Markdown: headings, lists, tables and
 * paragraphs. Other markup is dropped, and its words are kept.
 */
final class RenderedHtml implements NodeVisitor {
  private static final int MAX_LIST_DEPTH = 12;

  private final StringBuilder markdown = new StringBuilder();
  private int listDepth;
  private int rows;
  private boolean inCode;

  private RenderedHtml() {}

  static String toMarkdown(String html) {
    var page = new RenderedHtml();
    Jsoup.parseBodyFragment(html).body().traverse(page);
    return page.markdown.toString().trim();
  }

  @Override
  public void head(Node node, int depth) {
    if (node instanceof Element element) {
      tag(element, true);
    } else if (node instanceof TextNode text && inCode) {
      markdown.append(text.getWholeText());
    } else if (node instanceof TextNode text) {
      // Markdown would take a bare < for the start of a tag.
      text(text.text().replace("<", "&lt;"));
    }
  }

  @Override
  public void tail(Node node, int depth) {
    if (node instanceof Element element) {
      tag(element, false);
    }
  }

  private void text(String words) {
    markdown.append(
        words.startsWith(" ") && (endsWith(" ") || endsWith("\n")) ? words.substring(1) : words);
  }

  private void tag(Element element, boolean opens) {
    String name = element.normalName();
    switch (name) {
      case "h1", "h2", "h3", "h4", "h5", "h6" ->
          startBlock(opens ? repeat("#", name.charAt(1) - '0') + " " : "");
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
        listDepth += opens ? 1 : -1;
        if (listDepth == 0) {
          startBlock("");
        }
      }
      case "li" -> {
        if (opens) {
          startLine(repeat("  ", Math.min(MAX_LIST_DEPTH, Math.max(0, listDepth - 1))) + "- ");
        }
      }
      case "table" -> {
        rows = 0;
        startBlock("");
      }
      case "tr" -> {
        if (opens) {
          startLine("| ");
        } else if (rows++ == 0) {
          startLine("|" + repeat(" --- |", element.childrenSize()));
        }
      }
      case "td", "th" -> markdown.append(opens ? "" : " | ");
      default -> {}
    }
  }

  private static String repeat(String text, int times) {
    return String.join("", Collections.nCopies(times, text));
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

package org.sayso.wiki.answer.page;

import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;

/** Reads the HTML that a Markdown page may hold. */
final class EmbeddedHtml {
  private static final String BLOCKS =
      "p, div, li, tr, h1, h2, h3, h4, h5, h6, br, summary, details, blockquote, pre";

  /** Unicode's paragraph separator, to stand where a block begins or ends. */
  private static final String BREAK = "\u2029";

  private EmbeddedHtml() {}

  /** Whether one tag opens or closes a block. */
  static boolean partsWords(String tag) {
    return paragraphs(tag.replace("</", "<")).size() > 1;
  }

  /** The visible text between the edges of blocks, which may itself be Markdown. */
  static List<String> paragraphs(String html) {
    // A blank line ends an HTML block, so this may be half a table, whose tags HTML's rules drop.
    Parser parser = Parser.xmlParser();
    // In a script, "a<b" opens no tag.
    parser.tagSet().valueOf("script", Parser.NamespaceXml).set(Tag.Data);
    // To a browser, </br> is <br>.
    Element fragment = Jsoup.parse(html.replace("</br>", "<br>"), "", parser);
    fragment.select("script, style").remove();
    fragment.select("td, th").forEach(cell -> cell.appendText(" "));
    fragment.select(BLOCKS).forEach(block -> block.prependText(BREAK).appendText(BREAK));
    return List.of(fragment.wholeText().replace("<", "&lt;").split(BREAK, -1));
  }
}

package org.sayso.wiki.answer.page;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/** Takes the markup out of running text, including what wikis add to CommonMark. */
final class InlineText {
  /** A line that ends this early was ended on purpose, rather than wrapped. */
  private static final int SHORT_LINE = 50;

  private static final Pattern WIKI_LINK =
      Pattern.compile("!?\\[\\[([^\\[\\]|\\n]{1,200}?)(?:\\\\?\\|([^\\[\\]\\n]{1,200}))?]]");
  private static final Pattern SHORTCODE = Pattern.compile("\\{\\{[<%]([^{}\\n]{0,500})[>%]\\}\\}");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");
  private static final Pattern FOLDING_HEADING = Pattern.compile("(?m)^(#{1,6})\\^");

  /** Callouts, task boxes, footnote marks and block ids. */
  private static final Pattern MARKS =
      Pattern.compile(
          "(?m)(?<=>\\s?)\\[![\\w-]{1,30}][+-]?|(?<=[-*+.] )\\[[ xX]] |\\[\\^[\\w-]{1,30}]:?| \\^[\\w-]{1,30}$");

  /** Highlights, strike-throughs, Obsidian's comments, emoji codes and a tag's hash. */
  private static final Pattern WRAPPERS =
      Pattern.compile(
          "(?<!\\S)(?:==|~~)(?=\\S)|(?<=\\S)(?:==|~~)(?!\\w)|%%|(?<!\\S)#(?=\\p{L})|(?<!\\S):([a-z_]{3,30}):(?!\\w)");

  private InlineText() {}

  static String withoutDialects(String source) {
    String text = replace(source.replace('\u00a0', ' '), WIKI_LINK, InlineText::linkText);
    text = replace(text, SHORTCODE, InlineText::quotedArguments);
    return MARKS.matcher(FOLDING_HEADING.matcher(text).replaceAll("$1")).replaceAll("");
  }

  private static String linkText(Matcher link) {
    String label = link.group(2);
    return label != null ? label : requireNonNull(link.group(1)).replaceAll("[#_^]+", " ").trim();
  }

  private static String quotedArguments(Matcher shortcode) {
    var arguments = new StringJoiner(" ");
    for (Matcher quoted = QUOTED.matcher(shortcode.group()); quoted.find(); ) {
      arguments.add(quoted.group(1));
    }
    return arguments.toString();
  }

  private static String replace(String text, Pattern pattern, Function<Matcher, String> with) {
    var replaced = new StringBuilder();
    int end = 0;
    for (Matcher found = pattern.matcher(text); found.find(); end = found.end()) {
      replaced.append(text, end, found.start()).append(with.apply(found));
    }
    return replaced.append(text, end, text.length()).toString();
  }

  /** The text inside a block. Two spaces mark where a line was ended on purpose. */
  static String text(Node block) {
    var text = new StringBuilder();
    int lineStart = 0;
    for (Node node : leaves(block)) {
      if (node instanceof Text words) {
        text.append(
            replace(
                words.getLiteral(),
                WRAPPERS,
                found -> found.group(1) == null ? "" : found.group(1).replace('_', ' ')));
      } else if (node instanceof Code code) {
        text.append(code.getLiteral());
      } else if (node instanceof HtmlInline tag && EmbeddedHtml.partsWords(tag.getLiteral())) {
        text.append(' ');
      } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
        text.append(
            node instanceof HardLineBreak || text.length() - lineStart < SHORT_LINE ? "  " : " ");
        lineStart = text.length();
      }
    }
    return text.toString();
  }

  /** In reading order. The parser limits how deeply they nest. */
  private static List<Node> leaves(Node parent) {
    List<Node> leaves = new ArrayList<>();
    for (Node node : children(parent)) {
      leaves.addAll(node.getFirstChild() == null ? List.of(node) : leaves(node));
    }
    return leaves;
  }

  static List<Node> children(Node parent) {
    List<Node> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      children.add(child);
    }
    return children;
  }
}

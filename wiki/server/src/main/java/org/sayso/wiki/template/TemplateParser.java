package org.sayso.wiki.template;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a template into text and actions, and nests its blocks. */
final class TemplateParser {
  private static final int MAX_NESTING = 50;
  private static final int MAX_ACTION_CHARS = 4000;

  /** After this many, the rest is taken for text: each costs a search for its end. */
  private static final int MAX_UNCLOSED = 100;

  /** Braces inside a string or a comment don't end an action. */
  private static final Pattern ACTION =
      Pattern.compile(
          "\\{\\{(-\\s)?\\s*+(?:/\\*.*?\\*/\\s*?|((?:\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|`[^`]*+`|(?!\\s-}})[^{}])*+))(\\s-)?}}",
          Pattern.DOTALL);

  private static final Pattern KEYWORD =
      Pattern.compile("(?s)(if|with|range|else|end|break|continue)\\b\\s*(.*)");

  private record Token(boolean isAction, String text) {}

  private final Deque<Token> tokens = new ArrayDeque<>();
  private final Consumer<String> faults;
  private int openLoops;

  private TemplateParser(Consumer<String> faults) {
    this.faults = faults;
  }

  static List<Node> parse(String source, Consumer<String> faults) {
    var parser = new TemplateParser(faults);
    parser.cut(source);
    List<Node> nodes = parser.nodes(0);
    while (parser.tokens.poll() != null) {
      faults.accept("an \"end\" or \"else\" belongs to no block");
      nodes.addAll(parser.nodes(0));
    }
    return nodes;
  }

  private void cut(String source) {
    Matcher action = ACTION.matcher(source);
    int at = 0;
    int unclosed = 0;
    for (int open = source.indexOf("{{");
        open >= 0 && unclosed < MAX_UNCLOSED;
        open = source.indexOf("{{", at)) {
      String text = source.substring(at, open);
      if (!action.region(open, Math.min(source.length(), open + MAX_ACTION_CHARS)).lookingAt()) {
        faults.accept("\"{{\" is never closed");
        tokens.add(new Token(false, text));
        at = open + 2;
        unclosed++;
        continue;
      }
      tokens.add(new Token(false, action.group(1) == null ? text : text.stripTrailing()));
      if (action.group(2) != null) {
        tokens.add(new Token(true, action.group(2).strip()));
      }
      at = action.end();
      while (action.group(3) != null
          && at < source.length()
          && Character.isWhitespace(source.charAt(at))) {
        at++;
      }
    }
    tokens.add(new Token(false, source.substring(at)));
  }

  /** Up to the next {@code else} or {@code end} of the enclosing block. */
  private List<Node> nodes(int depth) {
    List<Node> nodes = new ArrayList<>();
    while (!tokens.isEmpty() && !nextIs("else") && !nextIs("end")) {
      Token token = tokens.remove();
      nodes.add(token.isAction() ? action(token.text(), depth) : new Node.Text(token.text()));
    }
    return nodes;
  }

  private boolean nextIs(String word) {
    if (tokens.isEmpty() || !tokens.element().isAction()) {
      return false;
    }
    Matcher keyword = KEYWORD.matcher(tokens.element().text());
    return keyword.matches() && word.equals(keyword.group(1));
  }

  private Node action(String text, int depth) {
    Matcher keyword = KEYWORD.matcher(text);
    if (!keyword.matches()) {
      return ActionParser.parse(text);
    }
    String word = keyword.group(1);
    if (word.equals("break") || word.equals("continue")) {
      return openLoops > 0 ? new Node.Jump(word.equals("break")) : ActionParser.parse(text);
    }
    if (depth >= MAX_NESTING) {
      faults.accept("blocks are nested deeper than the limit of " + MAX_NESTING);
      return new Node.Text("");
    }
    Node.Action head = ActionParser.parse(keyword.group(2));
    int loop = word.equals("range") ? 1 : 0;
    openLoops += loop;
    List<Node> body = nodes(depth + 1);
    openLoops -= loop;
    List<Node> otherwise = List.of();
    if (nextIs("else")) {
      String chained = tokens.remove().text().substring("else".length()).strip();
      if (!chained.isEmpty()) {
        // "else if" shares its "end" with the first "if".
        return new Node.Block(word, head, body, List.of(action(chained, depth + 1)));
      }
      otherwise = nodes(depth + 1);
    }
    if (tokens.poll() == null) {
      faults.accept("\"" + word + "\" has no \"end\"");
    }
    return new Node.Block(word, head, body, otherwise);
  }
}

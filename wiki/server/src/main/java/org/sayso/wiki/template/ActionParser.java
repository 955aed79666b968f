package org.sayso.wiki.template;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.wiki.template.Node.Expression;

/** Parses what stands between one pair of double braces. */
final class ActionParser {
  private static final int MAX_TOKENS = 200;
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\G\\s*+(\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`|:=|[=|(,]|\\)(?:\\.\\w++)*+|[-+$.\\w]++)",
          Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,18}(?:\\.\\d{1,18})?");

  private static final Pattern FUNCTION = Pattern.compile("(?!(?:true|false|nil)$)\\p{L}.*");

  private final List<String> tokens = new ArrayList<>();
  private int at;

  private ActionParser(String action) {
    int end = 0;
    for (Matcher token = TOKEN.matcher(action); token.find(); end = token.end()) {
      tokens.add(token.group(1));
    }
    if (!action.substring(end).isBlank() || tokens.size() > MAX_TOKENS) {
      throw new TemplateException("an action can't be read");
    }
  }

  static Node.Action parse(String action) {
    try {
      return new ActionParser(action).action();
    } catch (TemplateException e) {
      // A fault counts only if its action is reached.
      return new Node.Action(
          List.of(),
          false,
          template -> {
            throw e;
          });
    }
  }

  private Node.Action action() {
    at = Math.max(tokens.indexOf(":="), tokens.indexOf("=")) + 1;
    List<String> variables =
        tokens.subList(0, at).stream().filter(token -> token.startsWith("$")).toList();
    Expression value = pipeline();
    if (at < tokens.size()) {
      throw new TemplateException("a bracket was never opened");
    }
    return new Node.Action(variables, tokens.contains(":="), value);
  }

  private Expression pipeline() {
    Expression value = command(null);
    while (next().equals("|")) {
      at++;
      value = command(value);
    }
    return value;
  }

  /** What is piped in becomes the last argument. */
  private Expression command(@Nullable Expression piped) {
    String name = next();
    Expression first = operand();
    List<Expression> arguments = new ArrayList<>();
    while (!next().isEmpty() && !next().equals("|") && !next().startsWith(")")) {
      arguments.add(operand());
    }
    if (piped != null) {
      arguments.add(piped);
    }
    if (arguments.isEmpty()) {
      return first;
    }
    if (!FUNCTION.matcher(name).matches()) {
      throw new TemplateException("only a function takes arguments");
    }
    return template -> template.call(name, arguments);
  }

  private Expression operand() {
    String token = next();
    at++;
    if (token.equals("(")) {
      Expression inner = pipeline();
      String closing = next();
      at++;
      if (!closing.startsWith(")")) {
        throw new TemplateException("a bracket is never closed");
      }
      return fields(inner, closing);
    }
    if (token.startsWith("\"") || token.startsWith("`")) {
      return literal(unquote(token));
    }
    if (NUMBER.matcher(token).matches()) {
      return literal(new BigDecimal(token));
    }
    if (token.startsWith("$") || token.startsWith(".")) {
      String name = token.startsWith(".") ? "." : token.split("\\.", -1)[0];
      return fields(template -> template.variable(name), token);
    }
    if (FUNCTION.matcher(token).matches()) {
      return template -> template.call(token, List.of());
    }
    return switch (token) {
      case "true", "false" -> literal(Boolean.valueOf(token));
      case "nil" -> literal(null);
      default -> throw new TemplateException("a value is missing");
    };
  }

  private static Expression literal(@Nullable Object value) {
    return template -> value;
  }

  /** Looks up each name that follows a dot in the token. */
  private static Expression fields(Expression start, String token) {
    List<String> names =
        Stream.of(token.split("\\.", -1)).skip(1).filter(name -> !name.isEmpty()).toList();
    return template -> Values.index(start.valueIn(template), names);
  }

  private static String unquote(String token) {
    String inner = token.substring(1, token.length() - 1);
    try {
      return token.startsWith("`") ? inner : inner.translateEscapes();
    } catch (IllegalArgumentException e) {
      throw new TemplateException("a string has an unknown escape");
    }
  }

  private String next() {
    return at < tokens.size() ? tokens.get(at) : "";
  }
}

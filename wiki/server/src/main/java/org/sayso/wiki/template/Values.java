package org.sayso.wiki.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Go's rules for values, and its built-in functions. */
final class Values {
  private static final Pattern VERB = Pattern.compile("%[-+ #0-9]{0,8}(?:\\.(\\d))?([a-zA-Z%])");

  private Values() {}

  static boolean isTrue(@Nullable Object value) {
    if (value instanceof Boolean flag) {
      return flag;
    }
    return value instanceof Number number
        ? number.doubleValue() != 0
        : value != null && length(value) > 0;
  }

  /** Go prints "&lt;no value&gt;" for a missing key, which is no use to a listener. */
  static String print(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(Values::print).collect(joining(" ", "[", "]"));
    }
    return value == null ? "" : value.toString();
  }

  /** Looks up each key in what the one before it gave. */
  static @Nullable Object index(@Nullable Object collection, List<?> keys) {
    Object value = collection;
    for (Object key : keys) {
      if (value instanceof Map<?, ?> map) {
        value = map.get(print(key));
      } else if (value instanceof List<?> list
          && key instanceof Number at
          && at.intValue() >= 0
          && at.intValue() < list.size()) {
        value = list.get(at.intValue());
      } else if (value != null) {
        throw new TemplateException("there is no \"" + print(key) + "\" to look up");
      }
    }
    return value;
  }

  static @Nullable Object call(String function, List<@Nullable Object> arguments) {
    if (arguments.isEmpty()) {
      throw new TemplateException("\"" + function + "\" is no function, or lacks an argument");
    }
    Object first = arguments.get(0);
    List<@Nullable Object> rest = arguments.subList(1, arguments.size());
    return switch (function) {
      case "not" -> !isTrue(first);
      case "len" -> length(first);
      case "index" -> index(first, rest);
      case "eq" -> rest.stream().anyMatch(other -> compare(first, other) == 0);
      case "ne" -> compare(first, only(rest)) != 0;
      case "lt" -> compare(first, only(rest)) < 0;
      case "le" -> compare(first, only(rest)) <= 0;
      case "gt" -> compare(first, only(rest)) > 0;
      case "ge" -> compare(first, only(rest)) >= 0;
      case "print", "html", "js" -> arguments.stream().map(Values::print).collect(joining());
      case "println" -> arguments.stream().map(Values::print).collect(joining(" ", "", "\n"));
      case "printf" -> format(print(first), rest.iterator());
      case "urlquery" -> URLEncoder.encode(print(first), UTF_8);
      default -> throw new TemplateException("there is no function \"" + function + "\"");
    };
  }

  private static @Nullable Object only(List<@Nullable Object> rest) {
    if (rest.size() != 1) {
      throw new TemplateException("a comparison takes two values");
    }
    return rest.get(0);
  }

  private static int length(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return list.size();
    }
    return value instanceof Map<?, ?> map ? map.size() : print(value).length();
  }

  private static int compare(@Nullable Object one, @Nullable Object other) {
    return one instanceof Number a && other instanceof Number b
        ? Double.compare(a.doubleValue(), b.doubleValue())
        : print(one).compareTo(print(other));
  }

  private static String format(String format, Iterator<@Nullable Object> arguments) {
    return VERB.matcher(format)
        .replaceAll(
            verb -> {
              if (verb.group(2).equals("%")) {
                return "%";
              }
              Object value = arguments.hasNext() ? arguments.next() : null;
              return Matcher.quoteReplacement(
                  verb.group(1) != null && value instanceof Number number
                      ? String.format(Locale.ROOT, "%." + verb.group(1) + "f", number.doubleValue())
                      : print(value));
            });
  }
}

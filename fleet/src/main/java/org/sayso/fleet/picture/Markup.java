package org.sayso.fleet.picture;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;
import java.util.stream.Stream;

/** HTML or SVG in the making. Text from a screen is someone else's, and stays text. */
public final class Markup {
  private final StringBuilder source = new StringBuilder();

  /** Each value is escaped unless it is a number or markup. Attributes need double quotes. */
  @FormatMethod
  @CanIgnoreReturnValue
  public Markup add(String template, Object... values) {
    source.append(
        String.format(Locale.ROOT, template, Stream.of(values).map(Markup::inert).toArray()));
    return this;
  }

  @CanIgnoreReturnValue
  public Markup include(Markup more) {
    source.append(more.source);
    return this;
  }

  private static Object inert(Object value) {
    return value instanceof Number || value instanceof Markup
        ? value
        : value
            .toString()
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;");
  }

  @Override
  public String toString() {
    return source.toString();
  }
}

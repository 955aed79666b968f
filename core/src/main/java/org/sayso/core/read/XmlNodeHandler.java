package org.sayso.core.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Builds a screen from XML elements. uiautomator calls each one {@code node}, and Appium names it
 * after its class; their attributes are the same.
 */
final class XmlNodeHandler extends DefaultHandler {
  private static final Set<String> WRAPPERS = Set.of("hierarchy", "displays", "display", "window");
  private static final Pattern BOUNDS =
      Pattern.compile("\\[(-?\\d{1,10}), ?(-?\\d{1,10})] ?\\[(-?\\d{1,10}), ?(-?\\d{1,10})]");

  private static final class Open {
    final int position;
    int children;

    Open(int position) {
      this.position = position;
    }
  }

  private final Screen.Builder builder;
  private final Deque<Open> open = new ArrayDeque<>();
  private int count;

  XmlNodeHandler(long versionCode) {
    builder = new Screen.Builder(versionCode);
  }

  Screen screen() {
    return builder.build();
  }

  @Override
  public void startElement(String uri, String localName, String tag, Attributes attributes) {
    Open parent = open.peek();
    if (parent == null && WRAPPERS.contains(tag)) {
      return;
    }
    View view = view(tag, attributes, parent == null ? 0 : parent.children++);
    int position =
        parent == null
            ? builder.addWindow(value(attributes, "package"), view)
            : builder.addChild(parent.position, view);
    open.push(new Open(position));
    count++;
  }

  @Override
  public void endElement(String uri, String localName, String tag) {
    open.poll();
  }

  private View view(String tag, Attributes attributes, int place) {
    int traits =
        Trait.CLICKABLE.bitIf(flag(attributes, "clickable", false))
            | Trait.LONG_CLICKABLE.bitIf(flag(attributes, "long-clickable", false))
            | Trait.SCROLLABLE.bitIf(flag(attributes, "scrollable", false))
            | Trait.CHECKABLE.bitIf(flag(attributes, "checkable", false))
            | Trait.CHECKED.bitIf(flag(attributes, "checked", false))
            | Trait.FOCUSABLE.bitIf(flag(attributes, "focusable", false))
            | Trait.FOCUSED.bitIf(flag(attributes, "focused", false))
            | Trait.SELECTED.bitIf(flag(attributes, "selected", false))
            | Trait.PASSWORD.bitIf(flag(attributes, "password", false))
            | Trait.SHOWING_HINT.bitIf(flag(attributes, "showing-hint", false))
            | Trait.DISABLED.bitIf(!flag(attributes, "enabled", true))
            | Trait.HIDDEN.bitIf(
                !flag(attributes, "displayed", true) || !flag(attributes, "visible-to-user", true));
    boolean namedByTag = attributes.getValue("class") == null && !tag.equals("node");
    return new View(
        namedByTag ? tag : value(attributes, "class"),
        value(attributes, "resource-id"),
        value(attributes, "text"),
        value(attributes, "content-desc"),
        value(attributes, "hint"),
        bounds(value(attributes, "bounds").trim()),
        index(value(attributes, "index").trim(), place),
        traits);
  }

  private static String value(Attributes attributes, String name) {
    return Objects.requireNonNullElse(attributes.getValue(name), "");
  }

  private boolean flag(Attributes attributes, String name, boolean otherwise) {
    return switch (value(attributes, name).trim().toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      case "" -> otherwise;
      default -> throw wrong(name, "true or false");
    };
  }

  private int index(String value, int place) {
    return value.isEmpty() ? place : number("index", value);
  }

  private Bounds bounds(String value) {
    if (value.isEmpty()) {
      return Bounds.NONE;
    }
    Matcher corners = BOUNDS.matcher(value);
    if (!corners.matches()) {
      throw wrong("bounds", "[left,top][right,bottom]");
    }
    int[] edges =
        IntStream.rangeClosed(1, 4)
            .map(edge -> number("bounds", requireNonNull(corners.group(edge))))
            .toArray();
    return new Bounds(edges[0], edges[1], edges[2], edges[3]);
  }

  private int number(String name, String value) {
    try {
      return Integer.parseInt(value);
    } catch (NumberFormatException e) {
      throw wrong(name, "in whole numbers");
    }
  }

  private BadInputException wrong(String attribute, String expected) {
    return new BadInputException("node " + count + ": \"" + attribute + "\" must be " + expected);
  }
}

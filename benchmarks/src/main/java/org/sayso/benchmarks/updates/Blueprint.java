package org.sayso.benchmarks.updates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.core.io.Bytes;

/** A made-up app: what is on its pages, and the words that its releases may use for each thing. */
record Blueprint(String name, List<Page> pages) {
  /** The apps of {@code apps.txt}, which explains its own form. */
  static final List<Blueprint> ALL = read();

  /** A part of a page. */
  enum Slot {
    BAR,
    MENU,
    DRAWER,
    TABS,
    FAB,
    TEXT,
    BUTTONS,
    ICONS,
    KEYS,
    FORM,
    PREFS,
    OPTIONS,
    /** The content of a list. */
    ROWS,
    /** The controls in each row of that list. */
    EACH
  }

  record Page(List<String> titles, boolean isDialog, Map<Slot, List<Thing>> things) {}

  /**
   * @param lookAlike something else that a release may put in its place; may be empty
   * @param values what it may show; "on" for a switch
   * @param idWord what its id is made of; if empty, some words of a label
   */
  record Thing(List<String> labels, String lookAlike, List<String> values, String idWord) {
    private static final Pattern FORM = Pattern.compile("(.+?)(?: ~(.+?))?(?: =(.+?))?(?: #(.+))?");

    static Thing parse(String text) {
      Matcher parts = FORM.matcher(text);
      Preconditions.checkArgument(parts.matches(), text);
      return new Thing(
          split(parts.group(1), '|'),
          Strings.nullToEmpty(parts.group(2)),
          split(Strings.nullToEmpty(parts.group(3)), '/'),
          Strings.nullToEmpty(parts.group(4)));
    }

    boolean isSwitch() {
      return values.contains("on");
    }
  }

  /** What other apps have in such a place, and this one has nowhere. */
  List<Thing> thingsOfOtherApps(Slot slot) {
    Set<String> own =
        pages.stream()
            .flatMap(page -> page.things.values().stream().flatMap(List::stream))
            .flatMap(thing -> thing.labels.stream())
            .collect(toSet());
    return ALL.stream()
        .flatMap(app -> app.pages.stream())
        .flatMap(page -> page.things.getOrDefault(slot, List.of()).stream())
        .filter(thing -> Collections.disjoint(own, thing.labels))
        .toList();
  }

  private static List<Blueprint> read() {
    List<Blueprint> apps = new ArrayList<>();
    List<Page> pages = List.of();
    Map<Slot, List<Thing>> things = Map.of();
    for (String line : split(resource("apps.txt"), '\n')) {
      String rest = line.substring(line.indexOf(' ') + 1);
      switch (line.charAt(0)) {
        case '#' -> {}
        case '=' -> {
          pages = new ArrayList<>();
          apps.add(new Blueprint(rest, pages));
        }
        case '-', '*' -> {
          things = new LinkedHashMap<>();
          pages.add(new Page(split(rest, '|'), line.startsWith("*"), things));
        }
        default ->
            things.put(
                Slot.valueOf(line.substring(0, line.indexOf(':')).toUpperCase(Locale.ROOT)),
                split(rest, ';').stream().map(Thing::parse).toList());
      }
    }
    return apps;
  }

  static String resource(String name) {
    return new String(Bytes.ofResource(Blueprint.class, name), UTF_8);
  }

  private static List<String> split(String text, char separator) {
    return Splitter.on(separator).trimResults().omitEmptyStrings().splitToList(text);
  }
}

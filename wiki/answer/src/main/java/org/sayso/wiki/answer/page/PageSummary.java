package org.sayso.wiki.answer.page;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.sayso.wiki.answer.Source;

/**
 * A page without its text: its names, its front matter and its place in an inventory. The index
 * stores it as JSON, under these components' names.
 *
 * @param facts the front matter by dotted key, with a list's entries joined by commas
 * @param path the containers that it is in, outermost first
 * @param contents the names of what it holds, whether or not they have pages
 */
public record PageSummary(
    Source source,
    List<String> aliases,
    Map<String, String> facts,
    List<Source> path,
    List<String> contents) {

  /** Where a description stops saying what the item is, and turns to others. */
  private static final Pattern ASIDES =
      Pattern.compile(
          "(?is)(?:[.;(](?!\\d)|\\b(?:for|with|that|which|takes?|uses?|needs?|fits?|holds?|not|runs?)\\b).*");

  private static final List<String> KIND_KEYS =
      List.of("tags", "brand", "manufacturer", "model", "color", "colour", "category");

  public String description() {
    return fact("description");
  }

  /** The value at a key in any letter case, or nothing. */
  public String fact(String key) {
    for (Map.Entry<String, String> fact : facts.entrySet()) {
      if (fact.getKey().equalsIgnoreCase(key)) {
        return fact.getValue();
      }
    }
    return "";
  }

  /** The text whose embedding finds this page by another name for the same item. */
  public String embeddedText() {
    return description().isEmpty() ? source.title() : source.title() + ": " + description();
  }

  public boolean isContainer() {
    return !contents.isEmpty() || fact("inventory.is_container").equals("true");
  }

  public boolean isInventory() {
    return !path.isEmpty()
        || !contents.isEmpty()
        || facts.keySet().stream().anyMatch(key -> key.startsWith("inventory."));
  }

  public List<String> names() {
    List<String> names = new ArrayList<>(aliases);
    names.add(0, source.title());
    return names;
  }

  /** What kind of item it is: the start of its description, its tags, brand and so on. */
  public String kind() {
    return KIND_KEYS.stream()
        .map(this::fact)
        .collect(joining(" ", ASIDES.matcher(description()).replaceAll("") + " ", ""));
  }
}

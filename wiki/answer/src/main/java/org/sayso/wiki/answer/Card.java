package org.sayso.wiki.answer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What is known of a page for certain: its names, its front matter and its place in an inventory.
 *
 * @param facts the front matter by dotted key, with a list's entries joined by commas
 * @param path the containers that it is in, outermost first
 * @param contents the names of what it holds, whether or not they have pages
 */
public record Card(
    Source source,
    List<String> aliases,
    Map<String, String> facts,
    List<Source> path,
    List<String> contents) {

  /** Where a description stops saying what the thing is, and turns to other things. */
  private static final Pattern ASIDES =
      Pattern.compile(
          "(?is)(?:[.;(](?!\\d)|\\b(?:for|with|that|which|takes?|uses?|needs?|fits?|holds?|not|runs?)\\b).*");

  private static final List<String> KIND_KEYS =
      List.of("tags", "brand", "manufacturer", "model", "color", "colour", "category");

  public String description() {
    return fact("description");
  }

  /** The value at a key in any letter case, or nothing. */
  String fact(String key) {
    for (Map.Entry<String, String> fact : facts.entrySet()) {
      if (fact.getKey().equalsIgnoreCase(key)) {
        return fact.getValue();
      }
    }
    return "";
  }

  /** The text whose vector finds this page by the meaning of a name. */
  public String gist() {
    return description().isEmpty() ? source.title() : source.title() + ": " + description();
  }

  boolean isContainer() {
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

  /** What it is, in other words than its name. */
  String kind() {
    return KIND_KEYS.stream()
        .map(this::fact)
        .collect(joining(" ", ASIDES.matcher(description()).replaceAll("") + " ", ""));
  }

  /** The keys by which {@link Library#cards} must find this page first. */
  public Set<String> nameKeys() {
    return Name.keysOf(names());
  }

  /** Further such keys, for a page whose place has no page of its own to list it. */
  public Set<String> placeKeys() {
    return Name.keysOf(List.of(Thing.of(this).container().map(Source::title).orElse("")));
  }

  /** The keys by which it must find this page when no page has them as its name. */
  public Set<String> otherKeys() {
    List<String> texts = new ArrayList<>(contents);
    texts.addAll(List.of(description(), kind()));
    return Name.keysOf(texts);
  }
}

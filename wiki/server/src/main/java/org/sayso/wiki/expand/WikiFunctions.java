package org.sayso.wiki.expand;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.sayso.wiki.answer.page.FrontMatter;
import org.sayso.wiki.read.Identifiers;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.template.TemplateException;

/** The functions that simple_wiki gives a page's template. Widgets give their words as Markdown. */
final class WikiFunctions {
  /** As in simple_wiki. */
  private static final int MAX_DEPTH = 10;

  private static final List<String> WORDLESS =
      List.of("Map", "GoogleMapsEmbed", "MapEmbed", "KeepConnect", "GoogleTasksConnect");

  private final Page page;
  private final Lookups lookups;
  private final Map<String, String> inventories = new HashMap<>();

  WikiFunctions(Page page, Lookups lookups) {
    this.page = page;
    this.lookups = lookups;
  }

  /** The lists that {@code ShowInventoryContentsOf} wrote. */
  Collection<String> inventories() {
    return inventories.values();
  }

  Map<String, Object> context() {
    FrontMatter frontMatter = lookups.frontMatter(page);
    String container = Catalog.containerOf(page);
    return Map.of(
        "Identifier",
            frontMatter.text("identifier").isEmpty() ? page.id() : frontMatter.text("identifier"),
        "Title", frontMatter.text("title"),
        "Description", frontMatter.text("description"),
        "Map", frontMatter.values(),
        "Inventory",
            Map.of(
                "Container",
                lookups.isHidden(container) ? "" : container,
                "Items",
                List.copyOf(lookups.contents(page).keySet())));
  }

  Map<String, Function<List<String>, Object>> functions() {
    Map<String, Function<List<String>, Object>> functions = new HashMap<>();
    WORDLESS.forEach(name -> functions.put(name, arguments -> ""));
    functions.put("LinkTo", arguments -> linkTo(at(arguments, 0)));
    functions.put(
        "IsContainer", arguments -> lookups.isContainer(Identifiers.munge(at(arguments, 0))));
    functions.put(
        "ShowInventoryContentsOf",
        arguments ->
            inventories.computeIfAbsent(Identifiers.munge(at(arguments, 0)), this::inventory));
    functions.put("FindBy", arguments -> find(at(arguments, 0), at(arguments, 1)::equals));
    functions.put(
        "FindByPrefix",
        arguments -> find(at(arguments, 0), value -> value.startsWith(at(arguments, 1))));
    functions.put("FindByKeyExistence", arguments -> findHaving(at(arguments, 0), any -> true));
    functions.put("Checklist", arguments -> checklist(at(arguments, 0)));
    functions.put("Survey", arguments -> survey(at(arguments, 0)));
    functions.put("Blog", arguments -> blog(at(arguments, 0), at(arguments, 1)));
    return functions;
  }

  private static String at(List<String> arguments, int index) {
    if (index >= arguments.size()) {
      throw new TemplateException("a function lacks an argument");
    }
    return arguments.get(index);
  }

  private String linkTo(String reference) {
    String key = Identifiers.munge(reference);
    return key.isEmpty() || lookups.isHidden(key) ? "N/A" : link(lookups.title(reference), key);
  }

  private static String link(String title, String key) {
    return "[" + title.replaceAll("[\\[\\]*_`<\\\\]", "\\\\$0") + "](/" + key + ")";
  }

  private String inventory(String key) {
    var list = new StringBuilder();
    list(key, 0, new HashSet<>(Set.of(key)), list);
    return list.toString();
  }

  /** Each container is opened once, so cycles end. */
  private void list(String container, int depth, Set<String> opened, StringBuilder list) {
    lookups
        .live(container)
        .map(lookups::contents)
        .orElse(Collections.emptySortedMap())
        .forEach(
            (key, title) -> {
              boolean holds = lookups.isContainer(key);
              String bold = holds ? "**" : "";
              list.append("  ".repeat(depth)).append("- " + bold + link(title, key) + bold + "\n");
              if (holds && depth < MAX_DEPTH && opened.add(key)) {
                list(key, depth + 1, opened, list);
              }
            });
  }

  private List<String> find(String key, Predicate<String> wanted) {
    return findHaving(key, frontMatter -> frontMatter.strings(key).stream().anyMatch(wanted));
  }

  /** As in simple_wiki, the key "identifier" and the value false are never found. */
  private List<String> findHaving(String key, Predicate<FrontMatter> test) {
    Predicate<FrontMatter> hasKey =
        frontMatter ->
            !key.equals("identifier")
                && frontMatter.get(key).filter(value -> !value.equals(false)).isPresent();
    return lookups.having(key, hasKey.and(test)).stream().map(Page::id).toList();
  }

  private String checklist(String name) {
    var list = new StringBuilder("\n\n" + Titles.ofName(name) + ":\n\n");
    Optional<Object> items =
        page.frontMatter()
            .get("wiki.checklists." + name + ".items")
            .or(() -> page.frontMatter().get("checklists." + name + ".items"));
    for (Map<?, ?> item : tables(items)) {
      boolean done = Objects.equals(item.get("checked"), true);
      list.append(done ? "- [x] " : "- [ ] ")
          .append(Objects.toString(item.get("text"), ""))
          .append(done ? " (done)\n" : "\n");
    }
    return list + "\n";
  }

  private String survey(String name) {
    String key = "wiki.surveys." + name;
    var text = new StringBuilder("\n\n" + page.frontMatter().text(key + ".question") + "\n\n");
    for (Map<?, ?> response : tables(page.frontMatter().get(key + ".responses"))) {
      text.append("- ")
          .append(response.toString().replaceAll("[{}]", "").replace("=", ": "))
          .append('\n');
    }
    return text + "\n";
  }

  private static List<Map<?, ?>> tables(Optional<Object> value) {
    List<?> entries = value.orElse(null) instanceof List<?> list ? list : List.of();
    return entries.stream().filter(Map.class::isInstance).<Map<?, ?>>map(Map.class::cast).toList();
  }

  private String blog(String id, String count) {
    return lookups
        .having("blog", frontMatter -> frontMatter.text("blog.identifier").equals(id))
        .stream()
        .sorted(Comparator.comparing(WikiFunctions::published).reversed())
        .limit(count.matches("[1-9]\\d{0,8}") ? Integer.parseInt(count) : Integer.MAX_VALUE)
        .map(post -> "- " + link(Titles.of(post), post.key()) + " " + published(post) + "\n")
        .collect(joining("", "\n\n", "\n"));
  }

  private static String published(Page post) {
    return post.frontMatter().text("blog.published-date");
  }
}

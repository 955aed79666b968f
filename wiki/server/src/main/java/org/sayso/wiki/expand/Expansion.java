package org.sayso.wiki.expand;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.page.FrontMatter;
import org.sayso.wiki.answer.page.Markdown;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.answer.page.Section;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.read.WikiFolder;
import org.sayso.wiki.template.Template;

/**
 * A live page with all that it takes from other pages filled in.
 *
 * @param frontMatter without the names of pages that stay out
 * @param markdown the body with its templates expanded
 * @param sections its prose, without the lists of contents, which the summary has
 * @param listed whether its container has a page, which lists it
 * @param dependencies when {@link Catalog} reports one of these as affected, this is out of date
 */
public record Expansion(
    PageSummary summary,
    FrontMatter frontMatter,
    String markdown,
    List<Section> sections,
    boolean listed,
    Set<String> dependencies) {
  public static Expansion of(Page page, Catalog catalog, Consumer<String> warnings) {
    var lookups = new Lookups(catalog);
    String markdown = page.body();
    String prose = markdown;
    if (page.isTemplated()) {
      var functions = new WikiFunctions(page, lookups);
      Set<String> faults = new LinkedHashSet<>();
      markdown =
          Template.expand(page.body(), functions.context(), functions.functions(), faults::add);
      markdown = markdown.substring(0, Math.min(markdown.length(), WikiFolder.MAX_PAGE_BYTES));
      if (!faults.isEmpty()) {
        warnings.accept(
            page.label() + ": part of the template was left out: " + faults.iterator().next());
      }
      prose = markdown;
      for (String inventory : functions.inventories()) {
        prose = prose.replace(inventory, "");
      }
    }
    PageSummary summary = summary(page, lookups);
    return new Expansion(
        summary,
        lookups.frontMatter(page),
        markdown,
        Markdown.parse(prose).sections(summary.source().title()),
        lookups.live(Catalog.containerOf(page)).isPresent(),
        lookups.dependencies());
  }

  private static PageSummary summary(Page page, Lookups lookups) {
    String title = Titles.of(page);
    // Hugo's aliases are paths to redirect from.
    List<String> aliases =
        Stream.of(
                page.frontMatter().strings("aliases"),
                page.frontMatter().strings("alias"),
                List.of(Titles.ofName(page.fileTitle())))
            .flatMap(List::stream)
            .filter(
                alias -> !alias.contains("/") && !Folding.fold(alias).equals(Folding.fold(title)))
            .distinct()
            .toList();
    Map<String, String> facts = lookups.frontMatter(page).flat();
    facts.replaceAll(
        (key, value) -> key.equalsIgnoreCase("description") ? Markdown.plain(value) : value);
    return new PageSummary(
        new Source(page.id(), title),
        aliases,
        facts,
        lookups.path(page),
        List.copyOf(lookups.contents(page).values()));
  }
}

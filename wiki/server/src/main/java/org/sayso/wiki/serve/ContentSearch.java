package org.sayso.wiki.serve;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sayso.proto.wiki.ContainerPathElement;
import org.sayso.proto.wiki.InventoryContext;
import org.sayso.proto.wiki.SearchContentRequest;
import org.sayso.proto.wiki.SearchContentResponse;
import org.sayso.proto.wiki.SearchResult;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.index.PageText;
import org.sayso.wiki.index.WikiSearcher;

/** simple_wiki's search. As there, filters apply to the ten best hits. */
final class ContentSearch {
  private static final int HITS = 10;

  /** A tag is looked for among this many pages that have the query's words. */
  private static final int HITS_BEFORE_TAGS = 100;

  private static final Pattern TAG = Pattern.compile("(?<!\\S)#([\\p{L}\\p{N}_-]+)");

  private ContentSearch() {}

  static SearchContentResponse search(
      WikiSearcher searcher, String query, SearchContentRequest request) {
    Set<String> tags = tagsIn(query);
    List<PageText.Found> hits =
        searcher.search(query, tags.isEmpty() ? HITS : HITS_BEFORE_TAGS).stream()
            .filter(hit -> tags.isEmpty() || tagsOf(hit).containsAll(tags))
            .limit(HITS)
            .toList();
    List<String> included = request.getFrontmatterKeyIncludeFiltersList();
    List<String> excluded = request.getFrontmatterKeyExcludeFiltersList();
    return SearchContentResponse.newBuilder()
        .addAllResults(
            hits.stream()
                .filter(hit -> included.stream().allMatch(key -> has(hit.summary(), key)))
                .filter(hit -> excluded.stream().noneMatch(key -> has(hit.summary(), key)))
                .map(hit -> result(hit, request))
                .toList())
        .setTotalUnfilteredCount(included.isEmpty() && excluded.isEmpty() ? 0 : hits.size())
        .build();
  }

  private static Set<String> tagsIn(String text) {
    return TAG.matcher(text)
        .results()
        .map(tag -> tag.group().toLowerCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }

  private static Set<String> tagsOf(PageText.Found page) {
    String listed = "#" + page.summary().facts().getOrDefault("tags", "").replace(", ", " #");
    return tagsIn(listed + " " + page.expanded());
  }

  /** A table counts as a key that exists, and the value false doesn't. */
  private static boolean has(PageSummary summary, String key) {
    return !summary.facts().getOrDefault(key, "false").equals("false")
        || summary.facts().keySet().stream().anyMatch(inner -> inner.startsWith(key + "."));
  }

  private static SearchResult result(PageText.Found hit, SearchContentRequest request) {
    PageSummary summary = hit.summary();
    Fragment fragment = Fragment.of(hit.bestSentence(request.getQuery()), request.getQuery());
    SearchResult.Builder result =
        SearchResult.newBuilder()
            .setIdentifier(summary.source().page())
            .setTitle(summary.source().title())
            .setFragment(fragment.text())
            .addAllHighlights(fragment.highlights());
    request.getFrontmatterKeysToReturnInResultsList().stream()
        .filter(summary.facts()::containsKey)
        .forEach(key -> result.putFrontmatter(key, summary.facts().get(key)));
    if (!summary.path().isEmpty()) {
      InventoryContext.Builder inventory =
          InventoryContext.newBuilder().setIsInventoryRelated(true);
      for (Source container : summary.path()) {
        inventory.addPath(
            ContainerPathElement.newBuilder()
                .setIdentifier(container.page())
                .setTitle(container.title())
                .setDepth(inventory.getPathCount()));
      }
      result.setInventoryContext(inventory);
    }
    return result.build();
  }
}

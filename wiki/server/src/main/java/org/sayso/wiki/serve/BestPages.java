package org.sayso.wiki.serve;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.List;
import org.sayso.wiki.answer.Picker;
import org.sayso.wiki.briefing.FoundPage;
import org.sayso.wiki.index.Hit;
import org.sayso.wiki.index.PageText;
import org.sayso.wiki.index.WikiSearcher;

/** Reads the pages of an index that best fit a question. */
public final class BestPages {
  /** Further pages seldom hold the answer, and would crowd out those that do. */
  private static final int PAGES = 5;

  private static final Gson GSON = new Gson();

  private BestPages() {}

  public static List<FoundPage> of(WikiSearcher searcher, String question) {
    List<FoundPage> pages = new ArrayList<>();
    for (Hit hit : searcher.search(Picker.check(question), PAGES)) {
      if (searcher.read(hit.card().source().page()) instanceof PageText.Found page) {
        pages.add(
            new FoundPage(
                page.card().source(),
                GSON.toJsonTree(page.frontMatter()).getAsJsonObject(),
                page.card().path(),
                page.expanded()));
      }
    }
    return pages;
  }
}

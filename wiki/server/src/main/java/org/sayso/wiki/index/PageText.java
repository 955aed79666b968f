package org.sayso.wiki.index;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import org.sayso.wiki.answer.page.FrontMatter;
import org.sayso.wiki.answer.page.Markdown;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.answer.question.Terms;

/** What reading a page gives. */
public sealed interface PageText {
  /**
   * A live page.
   *
   * @param body as it was written, without the front matter
   * @param frontMatter without the names of hidden pages
   * @param expanded the body with its templates expanded
   */
  record Found(PageSummary summary, String body, FrontMatter frontMatter, String expanded)
      implements PageText {
    /** The sentence that has most of the query's terms, free of markup. */
    public String bestSentence(String query) {
      Set<String> wanted = new HashSet<>(Terms.of(query));
      return Markdown.parse(expanded).sections(summary.source().title()).stream()
          .flatMap(section -> section.sentences().stream())
          .max(
              Comparator.comparing(
                  text -> Terms.of(text).stream().distinct().filter(wanted::contains).count()))
          .orElse(summary.description());
    }
  }

  record Restricted() implements PageText {}

  /** There is no such page, or it is trashed, a template or the wiki's own. */
  record Absent() implements PageText {}
}

package org.sayso.wiki.index;

import org.sayso.wiki.answer.Terms;
import java.util.HashSet;
import java.util.Comparator;
import java.util.Set;
import org.sayso.wiki.answer.Markdown;
import org.sayso.wiki.answer.FrontMatter;
import java.util.Map;
import org.sayso.wiki.answer.Card;

/** What reading a page gives. */
public sealed interface PageText {
  /**
   * A live page.
   *
   * @param body as it was written, without the front matter
   * @param frontMatter without the names of hidden pages
   * @param expanded the body with its templates expanded
   */
  record Found(
      Card card, String body, FrontMatter frontMatter, String expanded)
      implements PageText {
    /** The sentence that has most of the query's terms, free of markup. */
    public String bestSentence(String query) {
      Set<String> wanted = new HashSet<>(Terms.of(query));
      return Markdown.parse(expanded).sections(card.source().title()).stream()
          .flatMap(section -> section.sentences().stream())
          .max(Comparator.comparing(text -> Terms.of(text).stream().distinct().filter(wanted::contains).count()))
          .orElse(card.description());
    }
  }

  record Restricted() implements PageText {}

  /** There is no such page, or it is trashed, a template or the wiki's own. */
  record Absent() implements PageText {}
}

package org.sayso.wiki.index;

import java.util.Map;
import org.sayso.wiki.answer.Card;

/** What reading a page gives. */
public sealed interface PageText {
  /**
   * A live page.
   *
   * @param body as it was written, without the front matter
   * @param frontMatter as maps, lists, strings, numbers and booleans
   * @param toml the same without fences, whatever it was written in
   * @param expanded the body with its templates expanded
   */
  record Found(
      Card card, String body, Map<String, Object> frontMatter, String toml, String expanded)
      implements PageText {}

  record Restricted() implements PageText {}

  /** There is no such page, or it is trashed, a template or the wiki's own. */
  record Absent() implements PageText {}
}

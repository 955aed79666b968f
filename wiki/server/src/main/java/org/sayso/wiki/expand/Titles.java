package org.sayso.wiki.expand;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.Stream;
import org.sayso.wiki.answer.page.Markdown;
import org.sayso.wiki.read.Page;

/** What a page is called. */
final class Titles {
  /** Longer, it is a paragraph that was marked as a title. */
  private static final int MAX_CHARS = 200;

  /** An opening heading lies within this much of a page's start. */
  private static final int OPENING_CHARS = 1000;

  private Titles() {}

  /** The front matter's title, else the heading that the page opens with, else the file's name. */
  static String of(Page page) {
    String title = Markdown.plain(page.frontMatter().text("title"));
    if (title.isEmpty()) {
      String opening = page.body().substring(0, Math.min(page.body().length(), OPENING_CHARS));
      title =
          Markdown.parse(opening)
              .title()
              .filter(heading -> !(page.isTemplated() && heading.contains("{{")))
              .orElseGet(() -> ofName(page.fileTitle()));
    }
    return title.substring(0, Math.min(title.length(), MAX_CHARS));
  }

  /** "wall_bin_c1" gives "Wall Bin C1"; a name with spaces stays as it was written. */
  static String ofName(String name) {
    String plain = name.startsWith("[[") ? Markdown.plain(name) : name.strip();
    String words =
        Stream.of(plain.split("_", -1))
            .filter(word -> !word.isEmpty())
            .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
            .collect(joining(" "));
    return words.isEmpty() || plain.contains(" ") ? plain : words;
  }
}

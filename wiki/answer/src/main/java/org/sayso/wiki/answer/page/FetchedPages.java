package org.sayso.wiki.answer.page;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.question.Terms;

/** A few pages held in memory, such as a wiki server's best hits. They have no embeddings. */
public final class FetchedPages implements Corpus {
  private static final Pattern CONTENTS =
      Pattern.compile("(?im)^#*\\s*contents:?\\s*\\n((?:[ \\t]*+(?:[-*] .*+)?\\n?)++)");
  private static final Pattern OUTER_ITEM = Pattern.compile("(?m)^[-*] (.+)$");

  private final List<PageSummary> summaries = new ArrayList<>();
  private final List<Passage> passages = new ArrayList<>();
  private final Map<String, Integer> frequencies = new HashMap<>();

  /**
   * Adds a page. Its contents are the outer bullets under a "Contents" heading.
   *
   * @param frontMatter by dotted key, with a list's entries joined by commas
   * @param path the containers that it is in, outermost first
   * @param markdown with templates expanded; plain text will do
   */
  public FetchedPages add(
      Source source, Map<String, String> frontMatter, List<Source> path, String markdown) {
    List<String> contents = new ArrayList<>();
    String prose = markdown;
    Matcher list = CONTENTS.matcher(markdown);
    if (frontMatter.keySet().stream().anyMatch(key -> key.startsWith("inventory")) && list.find()) {
      for (Matcher item = OUTER_ITEM.matcher(requireNonNull(list.group(1))); item.find(); ) {
        contents.add(Markdown.plain(requireNonNull(item.group(1))));
      }
      prose = markdown.substring(0, list.start()) + markdown.substring(list.end());
    } else {
      contents.addAll(entries(frontMatter.getOrDefault("inventory.items", "").replace('_', ' ')));
    }
    var summary =
        new PageSummary(
            source, entries(frontMatter.getOrDefault("aliases", "")), frontMatter, path, contents);
    summaries.add(summary);
    for (Passage passage :
        Passage.cut(summary, "", Markdown.parse(prose).sections(source.title()))) {
      passages.add(passage);
      new HashSet<>(Terms.of(passage.text()))
          .forEach(term -> frequencies.merge(term, 1, Integer::sum));
    }
    return this;
  }

  private static List<String> entries(String list) {
    return list.isEmpty() ? List.of() : List.of(list.split(",\\s*", -1));
  }

  @Override
  public List<Passage> passages(String question, float @Nullable [] embedding) {
    return passages;
  }

  @Override
  public List<PageSummary> summaries(Set<String> keys) {
    return summaries;
  }

  @Override
  public List<Near> nearest(float[] embedding) {
    return List.of();
  }

  @Override
  public int size() {
    return passages.size();
  }

  @Override
  public int frequency(String term) {
    return frequencies.getOrDefault(term, 0);
  }

  @Override
  public List<String> terms(String text, String language) {
    return Terms.of(text);
  }
}

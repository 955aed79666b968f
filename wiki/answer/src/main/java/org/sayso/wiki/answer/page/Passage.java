package org.sayso.wiki.answer.page;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import org.sayso.wiki.answer.Source;

/**
 * Sentences that follow each other under one heading.
 *
 * @param language the code that {@link Corpus#terms} takes
 * @param inventory whether the page is an item's or a container's
 * @param vectors one for each of {@link #textsToEncode}, or none at all
 */
public record Passage(
    Source source,
    String language,
    boolean inventory,
    String heading,
    List<String> sentences,
    List<float[]> vectors) {

  /** About a screenful: more would blur what the passage is about. */
  private static final int MAX_CHARS = 2000;

  /** simple_wiki's heading for an item's container, of which the summary gives a fuller account. */
  private static final String GOES_IN = "Goes in:";

  /** Cuts a page along its headings, and a long section into even parts. */
  public static List<Passage> cut(PageSummary summary, String language, List<Section> sections) {
    List<Section> all = new ArrayList<>(sections);
    List<String> description = Sentences.of(summary.description());
    if (sections.stream().noneMatch(section -> section.sentences().containsAll(description))) {
      all.add(0, new Section("", description));
    }
    List<Passage> passages = new ArrayList<>();
    for (Section section : all) {
      List<String> sentences = new ArrayList<>(section.sentences());
      sentences.removeIf(sentence -> summary.isInventory() && sentence.startsWith(GOES_IN));
      String heading =
          summary.isInventory() && section.heading().startsWith(GOES_IN) ? "" : section.heading();
      for (List<String> part : parts(sentences)) {
        passages.add(
            new Passage(
                summary.source(), language, summary.isInventory(), heading, part, List.of()));
      }
    }
    return passages;
  }

  private static List<List<String>> parts(List<String> sentences) {
    int chars = sentences.stream().mapToInt(String::length).sum();
    int share = chars / (chars / MAX_CHARS + 1);
    List<List<String>> parts = new ArrayList<>();
    int filled = share + 1;
    for (String sentence : sentences) {
      if (filled > share) {
        parts.add(new ArrayList<>());
        filled = 0;
      }
      parts.get(parts.size() - 1).add(sentence);
      filled += sentence.length();
    }
    return parts;
  }

  /** Each sentence with the title in front, since "it" and "he" mostly mean the page's subject. */
  public List<String> textsToEncode() {
    return sentences.stream().map(sentence -> source.title() + ": " + sentence).collect(toList());
  }

  public Passage with(List<float[]> encoded) {
    return new Passage(source, language, inventory, heading, sentences, encoded);
  }

  /** All that the passage can be found by. */
  public String text() {
    return source.title() + "\n" + heading + "\n" + String.join("\n", sentences);
  }
}

package org.sayso.wiki.answer.page;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.sayso.wiki.answer.page.InlineText.children;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** A page's Markdown as sentences under headings, with every word and none of the markup. */
public final class Markdown {
  /** Deeper quotes and lists are read as text, so that no page can exhaust the stack. */
  private static final int MAX_NESTING = 40;

  private static final List<Extension> TABLES = List.of(TablesExtension.create());
  private static final Parser PARSER =
      Parser.builder().extensions(TABLES).maxOpenBlockParsers(MAX_NESTING).build();

  /** List entries up to this long make no sentence alone, and are read out together. */
  private static final int SHORT_ENTRY = 40;

  private static final int MAX_JOINED_CHARS = 250;

  /** A heading with nothing under it says something itself if it has this many words. */
  private static final int SELF_CONTAINED_HEADING = 3;

  private record Part(int level, String heading, List<String> sentences) {}

  private final List<Part> parts = new ArrayList<>(List.of(new Part(0, "", new ArrayList<>())));
  private final List<String> entries = new ArrayList<>();

  private Markdown() {}

  public static Markdown parse(String source) {
    var markdown = new Markdown();
    markdown.read(PARSER.parse(InlineText.withoutDialects(source)));
    markdown.endEntries();
    return markdown;
  }

  /** A title or a value without its markup. */
  public static String plain(String source) {
    Node block = PARSER.parse("# " + InlineText.withoutDialects(source).replace('\n', ' '));
    return InlineText.text(block).replaceAll("\\s+", " ").trim();
  }

  /** Safe to show: the page's own HTML is escaped. */
  public static String toHtml(String source) {
    return HtmlRenderer.builder()
        .extensions(TABLES)
        .escapeHtml(true)
        .sanitizeUrls(true)
        .build()
        .render(PARSER.parse(source));
  }

  /** The first-level heading that the page opens with. */
  public Optional<String> title() {
    return parts.size() > 1 && parts.get(1).level() == 1 && parts.get(0).sentences().isEmpty()
        ? Optional.of(parts.get(1).heading()).filter(heading -> !heading.isEmpty())
        : Optional.empty();
  }

  /** The sections in order. A heading that only repeats the title is left out of theirs. */
  public List<Section> sections(String title) {
    List<Section> sections = new ArrayList<>();
    Deque<Part> open = new ArrayDeque<>();
    for (int at = 0; at < parts.size(); at++) {
      Part part = parts.get(at);
      while (!open.isEmpty() && open.getLast().level() >= part.level()) {
        open.removeLast();
      }
      boolean isLeaf = at + 1 == parts.size() || parts.get(at + 1).level() <= part.level();
      boolean isTitle = part.heading().isEmpty() || part.heading().equals(title);
      if (part.sentences().isEmpty()
          && isLeaf
          && !isTitle
          && Sentences.countWords(part.heading()) >= SELF_CONTAINED_HEADING) {
        sections.add(section(open, Sentences.of(part.heading())));
        continue;
      }
      if (!isTitle) {
        open.add(part);
      }
      sections.add(section(open, part.sentences()));
    }
    return sections;
  }

  private static Section section(Deque<Part> open, List<String> sentences) {
    return new Section(open.stream().map(Part::heading).collect(joining(": ")), sentences);
  }

  private void read(Node block) {
    if (block instanceof Heading heading) {
      endEntries();
      String text =
          String.join(
              " ", Sentences.of(InlineText.text(heading)).stream().limit(2).collect(toList()));
      parts.add(new Part(heading.getLevel(), text, new ArrayList<>()));
    } else if (block instanceof Paragraph && block.getParent() instanceof ListItem) {
      addEntry(InlineText.text(block));
    } else if (block instanceof Paragraph) {
      add(InlineText.text(block));
    } else if (block instanceof FencedCodeBlock code) {
      addLines(code.getLiteral());
    } else if (block instanceof IndentedCodeBlock code) {
      addLines(code.getLiteral());
    } else if (block instanceof HtmlBlock html) {
      EmbeddedHtml.paragraphs(html.getLiteral()).forEach(text -> add(plain(text)));
    } else if (block instanceof TableBlock) {
      addTable(block);
    } else {
      children(block).forEach(this::read);
    }
  }

  private void addLines(String code) {
    endEntries();
    Stream.of(code.split("\n", -1)).forEach(this::addEntry);
    endEntries();
  }

  /** Each row is a sentence, with each cell after its column's name. */
  private void addTable(Node table) {
    List<String> columns = cells(table.getFirstChild().getFirstChild());
    Node body = table.getFirstChild().getNext();
    if (body == null) {
      add(String.join(", ", columns));
      return;
    }
    for (Node row : children(body)) {
      List<String> cells = cells(row);
      var sentence = new StringJoiner(", ");
      for (int at = 0; at < cells.size(); at++) {
        if (!cells.get(at).isEmpty()) {
          sentence.add((columns.get(at).isEmpty() ? "" : columns.get(at) + ": ") + cells.get(at));
        }
      }
      endEntries();
      last().addAll(Sentences.whole(sentence.toString()));
    }
  }

  private static List<String> cells(Node row) {
    return children(row).stream().map(cell -> InlineText.text(cell).trim()).collect(toList());
  }

  private void addEntry(String text) {
    String entry = text.trim();
    if (entry.length() > SHORT_ENTRY || entry.contains(": ") || entry.endsWith(".")) {
      add(entry);
    } else if (!entry.isEmpty()) {
      entries.add(entry);
      if (entries.stream().mapToInt(String::length).sum() > MAX_JOINED_CHARS) {
        endEntries();
      }
    }
  }

  /** The entries join the sentence that announced them with a colon. */
  private void endEntries() {
    if (entries.isEmpty()) {
      return;
    }
    List<String> sentences = last();
    boolean announced = !sentences.isEmpty() && sentences.get(sentences.size() - 1).endsWith(":");
    String opening = announced ? sentences.remove(sentences.size() - 1) + " " : "";
    sentences.addAll(Sentences.whole(opening + String.join(", ", entries)));
    entries.clear();
  }

  private void add(String paragraph) {
    endEntries();
    last().addAll(Sentences.of(paragraph));
  }

  private List<String> last() {
    return parts.get(parts.size() - 1).sentences();
  }
}

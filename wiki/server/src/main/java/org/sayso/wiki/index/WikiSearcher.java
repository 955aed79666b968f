package org.sayso.wiki.index;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexNotFoundException;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.FieldExistsQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOFunction;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.answer.page.FrontMatter;
import org.sayso.wiki.answer.pick.AnswerPicker;
import org.sayso.wiki.read.Identifiers;
import org.sayso.wiki.read.Page;

/** Reads an index. Each call sees the latest commit, and any number of threads may call at once. */
public final class WikiSearcher implements AutoCloseable {
  private final Path folder;
  private final SentenceEncoder encoder;
  private final Directory directory;
  private final SearcherManager commits;

  private WikiSearcher(Path folder, SentenceEncoder encoder) throws IOException {
    this.folder = folder;
    this.encoder = encoder;
    directory = FSDirectory.open(folder);
    DirectoryReader reader = DirectoryReader.open(directory);
    if (!Schema.isCurrent(reader.getIndexCommit())) {
      reader.close();
      throw new BadInputException(
          folder + ": the index is of another version; index the wiki again");
    }
    commits = new SearcherManager(reader, null);
  }

  /** The index must have had a commit, if only an empty one. */
  public static WikiSearcher open(Path folder, SentenceEncoder encoder) {
    try {
      return new WikiSearcher(folder, encoder);
    } catch (IndexNotFoundException e) {
      throw new BadInputException(folder + ": there is no index here yet", e);
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }

  public Answer ask(String question, Subject before) {
    return withLatest(
        index -> new AnswerPicker(new IndexCorpus(index), encoder).ask(question, before));
  }

  /** The pages that answer the words as a question, and then those that have most of them. */
  public List<PageText.Found> search(String words, int count) {
    return withLatest(
        index -> {
          var corpus = new IndexCorpus(index);
          List<PageText> hits = new ArrayList<>();
          Answer answer = new AnswerPicker(corpus, encoder).ask(words, Subject.NONE);
          if (answer.found()) {
            hits.add(read(index, answer.sources().get(0).page()));
          }
          for (int doc : corpus.pagesWith(words, count)) {
            hits.add(read(index.getIndexReader(), doc));
          }
          Map<String, PageText.Found> byId = new LinkedHashMap<>();
          for (PageText hit : hits) {
            if (hit instanceof PageText.Found page) {
              byId.putIfAbsent(page.summary().source().page(), page);
            }
          }
          return byId.values().stream().limit(count).toList();
        });
  }

  /** A page by the name that answers cite, or by an identifier in any spelling. */
  public PageText read(String page) {
    return withLatest(index -> read(index, page));
  }

  private static PageText read(IndexSearcher index, String name) throws IOException {
    for (Term term :
        List.of(Schema.term(Schema.ID, name), Schema.term(Schema.KEY, Identifiers.munge(name)))) {
      ScoreDoc[] hits = index.search(new TermQuery(term), 1).scoreDocs;
      if (hits.length > 0) {
        return read(index.getIndexReader(), hits[0].doc);
      }
    }
    return new PageText.Absent();
  }

  private static PageText read(IndexReader reader, int doc) throws IOException {
    Document stored = reader.storedFields().document(doc);
    Page page = Page.parse(Schema.raw(reader, doc, stored), warning -> {});
    return switch (page.visibility()) {
      case RESTRICTED -> new PageText.Restricted();
      case LEFT_OUT -> new PageText.Absent();
      case LIVE ->
          new PageText.Found(
              Schema.summary(reader, doc),
              page.body(),
              FrontMatter.fromToml(stored.get(Schema.TOML)).orElse(FrontMatter.NONE),
              stored.get(Schema.EXPANDED));
    };
  }

  /** The live pages, the files that stay out, and the passages. "wiki index --json" prints it. */
  public record Size(int pages, int leftOut, int passages) {}

  public Size size() {
    return withLatest(
        index -> {
          int pages = index.count(new FieldExistsQuery(Schema.SUMMARY));
          return new Size(
              pages,
              index.count(new FieldExistsQuery(Schema.STAMP)) - pages,
              index.count(new FieldExistsQuery(Schema.PASSAGE)));
        });
  }

  private <T> T withLatest(IOFunction<IndexSearcher, T> reading) {
    try {
      // Without waiting for another call's refresh, this one could read a page that is now hidden.
      commits.maybeRefreshBlocking();
      IndexSearcher index = commits.acquire();
      try {
        return reading.apply(index);
      } finally {
        commits.release(index);
      }
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    } catch (UncheckedIOException e) {
      throw BadInputException.of(folder, requireNonNull(e.getCause()));
    }
  }

  @Override
  public void close() {
    try (directory) {
      commits.close();
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }
}

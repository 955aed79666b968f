package org.sayso.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.QueryBuilder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.index.FolderIndex;
import org.sayso.wiki.index.WikiSearcher;

/**
 * Answering a question, beside plain BM25 and the encoder alone. The indexes are kept for reruns.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 3)
@Measurement(iterations = 3, time = 3)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class WikiBenchmark {
  private static final Path KEPT = Path.of("benchmarks/target/wikis");
  private static final String TEXT = "text";
  private static final int ITEMS_ASKED_ABOUT = 40;

  @Param({"1000", "10000"})
  public int pages;

  private final SentenceEncoder encoder = OnnxEncoder.shared();
  private final QueryBuilder queries = new QueryBuilder(new EnglishAnalyzer());
  private List<MadeUpWiki.Case> cases;
  private WikiSearcher wiki;
  private IndexSearcher plain;
  private int asked;

  @Setup
  public void indexAndCheckTheAnswers() throws IOException {
    var madeUp = new MadeUpWiki(pages);
    Path folder = KEPT.resolve("pages-" + pages);
    madeUp.writeTo(folder);
    var index = new FolderIndex(KEPT, folder);
    index.update(
        encoder,
        warning -> {
          throw new IllegalStateException(warning);
        },
        (done, of) -> {});
    wiki = WikiSearcher.open(index.location(), encoder);
    cases = madeUp.cases(ITEMS_ASKED_ABOUT);
    for (MadeUpWiki.Case each : cases) {
      Answer answer = wiki.ask(each.question(), Subject.NONE);
      if (!each.page().equals(answer.found() ? answer.sources().get(0).page() : "")) {
        throw new IllegalStateException(each + " got " + answer);
      }
    }
    var directory = new ByteBuffersDirectory();
    try (var writer = new IndexWriter(directory, new IndexWriterConfig(queries.getAnalyzer()))) {
      for (int page = 0; page < pages; page++) {
        writer.addDocument(List.of(new TextField(TEXT, madeUp.text(page), Field.Store.NO)));
      }
    }
    plain = new IndexSearcher(DirectoryReader.open(directory));
  }

  @TearDown
  public void close() {
    wiki.close();
  }

  private String question() {
    return cases.get(asked++ % cases.size()).question();
  }

  @Benchmark
  public Answer sayso() {
    return wiki.ask(question(), Subject.NONE);
  }

  @Benchmark
  public TopDocs plainBm25() throws IOException {
    return plain.search(queries.createBooleanQuery(TEXT, question()), 3);
  }

  @Benchmark
  public float[] encoderAlone() {
    return encoder.encode(question());
  }
}

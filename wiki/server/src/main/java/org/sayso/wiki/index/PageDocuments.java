package org.sayso.wiki.index;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.answer.page.Passage;
import org.sayso.wiki.expand.Catalog;
import org.sayso.wiki.expand.Expansion;
import org.sayso.wiki.read.Page;

/** A page as the index's documents, with the lookups of other pages that they depend on. */
record PageDocuments(List<Document> documents, Set<String> dependencies) {
  /** The rest of a longer page is found by its words alone, so that no page takes minutes. */
  private static final int MAX_ENCODED_SENTENCES = 1000;

  /** Sentences that {@code before} has for this page are not encoded again. */
  static PageDocuments of(
      Page page,
      Catalog catalog,
      SentenceEncoder encoder,
      IndexSearcher before,
      Consumer<String> warnings)
      throws IOException {
    boolean current = catalog.isCurrent(page);
    Set<String> dependencies = new TreeSet<>(Set.of(Catalog.named(page.key())));
    if (!current || !page.isLive()) {
      return new PageDocuments(List.of(Schema.file(page, current, dependencies)), dependencies);
    }
    Expansion expansion = Expansion.of(page, catalog, warnings);
    dependencies.addAll(expansion.dependencies());
    PageSummary summary = expansion.summary();
    String language =
        Languages.of(
            page,
            expansion.sections().stream()
                .flatMap(section -> section.sentences().stream())
                .collect(joining("\n", summary.embeddedText() + "\n", "")));
    // The encoder knows only English.
    boolean english = language.equals(Languages.ENGLISH);
    Map<String, float[]> vectors = vectorsIn(before, page.raw().path());
    UnaryOperator<Passage> encode =
        passage ->
            passage.with(
                passage.textsToEncode().stream()
                    .map(text -> vectors.computeIfAbsent(text, encoder::encode))
                    .toList());
    List<Document> documents = new ArrayList<>();
    int sentences = 0;
    for (Passage passage : Passage.cut(summary, language, expansion.sections())) {
      sentences += passage.sentences().size();
      documents.add(
          Schema.passage(
              page.raw().path(),
              english && sentences <= MAX_ENCODED_SENTENCES ? encode.apply(passage) : passage));
    }
    float[] embedding =
        english && summary.isInventory()
            ? vectors.computeIfAbsent(summary.embeddedText(), encoder::encode)
            : null;
    documents.add(Schema.page(page, expansion, dependencies, language, embedding));
    return new PageDocuments(documents, dependencies);
  }

  private static Map<String, float[]> vectorsIn(IndexSearcher index, String path)
      throws IOException {
    Map<String, float[]> vectors = new HashMap<>();
    var ofPage = new TermQuery(new Term(Schema.PATH, path));
    for (ScoreDoc hit : index.search(ofPage, MAX_ENCODED_SENTENCES).scoreDocs) {
      Schema.passage(index.getIndexReader(), hit.doc)
          .ifPresent(
              passage -> {
                List<String> texts = passage.textsToEncode();
                for (int at = 0; at < passage.vectors().size(); at++) {
                  vectors.put(texts.get(at), passage.vectors().get(at));
                }
              });
    }
    return vectors;
  }
}

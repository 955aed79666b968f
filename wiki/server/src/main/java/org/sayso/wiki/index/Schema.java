package org.sayso.wiki.index;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.KnnFloatVectorField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.IndexCommit;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.inventory.Item;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.answer.page.Passage;
import org.sayso.wiki.answer.question.WrittenName;
import org.sayso.wiki.expand.Expansion;
import org.sayso.wiki.read.FolderKind;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.read.RawPage;

/**
 * The index's format. Each file has one page document, and a live page also has one document for
 * each passage. All of them carry the file's path, so that they are replaced together. Of a page
 * that is not live, only its name and its visibility are kept.
 */
final class Schema {
  /** Raised whenever documents, analysis or the encoder change; an older index is rebuilt. */
  static final String VERSION = "3";

  /** In the commit data. */
  static final String VERSION_KEY = "sayso.wiki.format";

  static final String PATH = "path";

  // A page's fields.
  static final String STAMP = "stamp";
  private static final String KIND = "kind";
  private static final String RAW = "raw";
  private static final String DEPENDENCY = "topic";
  static final String ID = "id";
  static final String KEY = "key";
  static final String EXPANDED = "expanded";
  static final String TOML = "toml";
  static final String SUMMARY = "card";
  static final String NAME_KEYS = "name";
  static final String OTHER_KEYS = "about";
  static final String TITLE = "title";
  static final String BODY = "body";
  static final String PAGE_EMBEDDING = "gist";

  // A passage's fields.
  static final String LANGUAGE = "language";
  static final String TERMS = "terms";
  static final String PASSAGE = "passage";
  private static final String SENTENCE_VECTORS = "vectors";
  static final String PASSAGE_EMBEDDING = "meaning";

  /** Sentence vectors are quantised to bytes. The encoder's components stay below 127 / 200. */
  private static final float SCALE = 200;

  /** Lucene refuses a term of 32 KB, and no word or identifier comes near this. */
  private static final int MAX_TERM_CHARS = 250;

  private static final Gson GSON = new Gson();

  private Schema() {}

  static boolean isCurrent(IndexCommit commit) throws IOException {
    return VERSION.equals(commit.getUserData().get(VERSION_KEY));
  }

  static Term term(String field, String text) {
    return new Term(field, text.substring(0, Math.min(text.length(), MAX_TERM_CHARS)));
  }

  /** The document of a file, whatever its visibility. */
  static Document file(Page page, boolean current, Set<String> dependencies) {
    var document = new Document();
    RawPage raw = page.raw();
    document.add(new StringField(PATH, raw.path(), Field.Store.NO));
    document.add(new BinaryDocValuesField(STAMP, new BytesRef(raw.stamp() + "\n" + raw.path())));
    document.add(new StoredField(KIND, raw.kind().name()));
    document.add(new StoredField(RAW, page.withoutSecrets()));
    dependencies.forEach(dependency -> document.add(new StoredField(DEPENDENCY, dependency)));
    if (current) {
      document.add(new StringField(ID, term(ID, page.id()).text(), Field.Store.NO));
      document.add(new StringField(KEY, term(KEY, page.key()).text(), Field.Store.NO));
    }
    return document;
  }

  static Document page(
      Page page,
      Expansion expansion,
      Set<String> dependencies,
      String language,
      float @Nullable [] embedding) {
    Document document = file(page, true, dependencies);
    PageSummary summary = expansion.summary();
    document.add(new StoredField(TOML, expansion.frontMatter().toToml()));
    document.add(new StoredField(EXPANDED, expansion.markdown()));
    document.add(new BinaryDocValuesField(SUMMARY, new BytesRef(GSON.toJson(summary))));
    document.add(words(NAME_KEYS, WrittenName.keysOf(summary.names())));
    List<String> otherNames = new ArrayList<>(summary.contents());
    otherNames.addAll(List.of(summary.description(), summary.kind()));
    document.add(words(OTHER_KEYS, WrittenName.keysOf(otherNames)));
    if (!expansion.listed()) {
      // No page lists this one, so it must be found by the name of its place.
      String place = Item.of(summary).container().map(Source::title).orElse("");
      document.add(words(OTHER_KEYS, WrittenName.keysOf(List.of(place))));
    }
    document.add(words(TITLE, Languages.terms(String.join("\n", summary.names()), language)));
    String facts = String.join("\n", summary.facts().values());
    document.add(words(BODY, Languages.terms(facts + "\n" + expansion.markdown(), language)));
    if (embedding != null) {
      document.add(
          new KnnFloatVectorField(PAGE_EMBEDDING, embedding, VectorSimilarityFunction.COSINE));
    }
    return document;
  }

  static Document passage(String path, Passage passage) {
    var document = new Document();
    document.add(new StringField(PATH, path, Field.Store.NO));
    document.add(new StringField(LANGUAGE, passage.language(), Field.Store.NO));
    document.add(words(TERMS, Languages.terms(passage.text(), passage.language())));
    document.add(
        new BinaryDocValuesField(PASSAGE, new BytesRef(GSON.toJson(passage.with(List.of())))));
    if (!passage.vectors().isEmpty()) {
      float[] sum = new float[passage.vectors().get(0).length];
      ByteBuffer bytes = ByteBuffer.allocate(sum.length * passage.vectors().size());
      for (float[] vector : passage.vectors()) {
        for (int at = 0; at < sum.length; at++) {
          byte component = (byte) Math.max(-127, Math.min(127, Math.round(vector[at] * SCALE)));
          bytes.put(component);
          sum[at] += component;
        }
      }
      document.add(new BinaryDocValuesField(SENTENCE_VECTORS, new BytesRef(bytes.array())));
      document.add(
          new KnnFloatVectorField(PASSAGE_EMBEDDING, sum, VectorSimilarityFunction.COSINE));
    }
    return document;
  }

  private static Field words(String field, Collection<String> terms) {
    return new TextField(field, String.join(" ", terms), Field.Store.NO);
  }

  /** Each file's stamp by its path. */
  static Map<String, String> stamps(IndexReader reader) throws IOException {
    Map<String, String> stamps = new HashMap<>();
    files(reader).values().forEach(file -> stamps.put(file[1], file[0]));
    return stamps;
  }

  /** The page documents' numbers, each with its stamp and its path. */
  private static Map<Integer, String[]> files(IndexReader reader) throws IOException {
    Map<Integer, String[]> files = new TreeMap<>();
    BinaryDocValues stamps = MultiDocValues.getBinaryValues(reader, STAMP);
    Bits live = MultiBits.getLiveDocs(reader);
    while (stamps != null && stamps.nextDoc() != BinaryDocValues.NO_MORE_DOCS) {
      if (live == null || live.get(stamps.docID())) {
        files.put(stamps.docID(), stamps.binaryValue().utf8ToString().split("\n", 2));
      }
    }
    return files;
  }

  /** What a page document keeps of its file. */
  record StoredFile(RawPage raw, boolean indexedAsLive, Set<String> dependencies) {}

  static List<StoredFile> storedFiles(IndexReader reader) throws IOException {
    List<StoredFile> files = new ArrayList<>();
    StoredFields fields = reader.storedFields();
    for (int doc : files(reader).keySet()) {
      Document stored = fields.document(doc);
      files.add(
          new StoredFile(
              raw(reader, doc, stored),
              stored.get(EXPANDED) != null,
              Set.of(stored.getValues(DEPENDENCY))));
    }
    return files;
  }

  static RawPage raw(IndexReader reader, int doc, Document stored) throws IOException {
    String[] file = requireNonNull(value(reader, doc, STAMP)).utf8ToString().split("\n", 2);
    return new RawPage(file[1], FolderKind.valueOf(stored.get(KIND)), file[0], stored.get(RAW));
  }

  static PageSummary summary(IndexReader reader, int doc) throws IOException {
    return GSON.fromJson(
        requireNonNull(value(reader, doc, SUMMARY)).utf8ToString(), PageSummary.class);
  }

  /** Nothing, for a page document. */
  static Optional<Passage> passage(IndexReader reader, int doc) throws IOException {
    BytesRef json = value(reader, doc, PASSAGE);
    if (json == null) {
      return Optional.empty();
    }
    Passage passage = GSON.fromJson(json.utf8ToString(), Passage.class);
    BytesRef bytes = value(reader, doc, SENTENCE_VECTORS);
    List<float[]> vectors = new ArrayList<>();
    for (int read = 0; bytes != null && read < bytes.length; ) {
      float[] vector = new float[bytes.length / passage.sentences().size()];
      for (int at = 0; at < vector.length; at++) {
        vector[at] = bytes.bytes[bytes.offset + read++] / SCALE;
      }
      vectors.add(vector);
    }
    return Optional.of(passage.with(vectors));
  }

  private static @Nullable BytesRef value(IndexReader reader, int doc, String field)
      throws IOException {
    BinaryDocValues values = MultiDocValues.getBinaryValues(reader, field);
    return values != null && values.advanceExact(doc) ? values.binaryValue() : null;
  }
}

package org.sayso.wiki.index;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.index.ConcurrentMergeScheduler;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFileNames;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.Lock;
import org.apache.lucene.store.LockObtainFailedException;
import org.apache.lucene.store.SleepingLockWrapper;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.wiki.expand.Catalog;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.read.RawPage;

/**
 * Keeps an index in step with a wiki. Changes are noted as they come, and take effect together at
 * {@link #commit}; what was not committed is dropped on closing. Giving a change twice is harmless.
 * One thread uses an indexer, and one indexer writes an index.
 */
public final class WikiIndexer implements AutoCloseable {
  /** How long to wait for another process that is writing the same index. */
  private static final Duration LOCK_TIMEOUT = Duration.ofMinutes(10);

  private static final Duration LOCK_POLL = Duration.ofMillis(100);

  /** Told of each page that a commit has written, from any thread, one call at a time. */
  public interface Progress {
    void wrote(int pages, int of);
  }

  private final Path folder;
  private final SentenceEncoder encoder;
  private final Consumer<String> warnings;
  private final Directory directory;
  private final ConcurrentMergeScheduler merges = new ConcurrentMergeScheduler();
  private final IndexWriter writer;
  private final Catalog catalog = new Catalog();
  private final Map<String, Set<String>> dependenciesByPath = new ConcurrentHashMap<>();

  private final Set<String> changed = new HashSet<>();
  private final Set<String> affected = new HashSet<>();
  private int written;

  /** Whether a live page has gone or been hidden, whose text must then leave the disk too. */
  private boolean needsPurge;

  private WikiIndexer(Path folder, SentenceEncoder encoder, Consumer<String> warnings)
      throws IOException {
    this.folder = folder;
    this.encoder = encoder;
    this.warnings = warnings;
    Directory files = FSDirectory.open(folder);
    try {
      files.obtainLock(IndexWriter.WRITE_LOCK_NAME).close();
    } catch (LockObtainFailedException e) {
      warnings.accept(folder + ": waiting for another process that is writing this index");
    }
    directory = new SleepingLockWrapper(files, LOCK_TIMEOUT.toMillis(), LOCK_POLL.toMillis());
    discardIfUnusable();
    writer =
        new IndexWriter(
            directory,
            new IndexWriterConfig(new WhitespaceAnalyzer())
                .setCommitOnClose(false)
                .setMergeScheduler(merges)
                .setMergePolicy(new TieredMergePolicy().setForceMergeDeletesPctAllowed(0)));
    try (DirectoryReader reader = DirectoryReader.open(writer)) {
      for (Schema.StoredFile file : Schema.storedFiles(reader)) {
        Page page = Page.parse(file.raw(), warning -> {});
        catalog.put(page);
        needsPurge |= file.indexedAsLive() && !page.isLive();
        dependenciesByPath.put(file.raw().path(), file.dependencies());
      }
    }
  }

  /**
   * An index that is damaged or of another format is started afresh. A page that it holds as live,
   * but that today's rules hide, is taken out at once.
   */
  public static WikiIndexer open(Path folder, SentenceEncoder encoder, Consumer<String> warnings) {
    try {
      var indexer = new WikiIndexer(folder, encoder, warnings);
      try {
        indexer.dropHiddenPages();
      } catch (RuntimeException e) {
        indexer.close();
        throw e;
      }
      return indexer;
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }

  private void dropHiddenPages() {
    if (needsPurge) {
      // Any page may quote a hidden one. Their sentences are not encoded again.
      changed.addAll(stamps().keySet());
      commit((pages, of) -> {});
    }
  }

  private void discardIfUnusable() throws IOException {
    try (Lock lock = directory.obtainLock(IndexWriter.WRITE_LOCK_NAME)) {
      if (DirectoryReader.indexExists(directory) && Commits.stamps(directory).isEmpty()) {
        warnings.accept(folder + ": the index is damaged or of another version, so it is rebuilt");
        lock.ensureValid();
        for (String file : directory.listAll()) {
          if (file.startsWith("_") || file.contains(IndexFileNames.SEGMENTS)) {
            directory.deleteFile(file);
          }
        }
      }
    }
  }

  /** Each page's stamp by its path, for {@link WikiFolder#since}. */
  public Map<String, String> stamps() {
    return catalog.pages().map(Page::raw).collect(Collectors.toMap(RawPage::path, RawPage::stamp));
  }

  public void upsert(RawPage raw) {
    Optional<Page> before = catalog.at(raw.path());
    if (before.map(Page::raw).filter(raw::equals).isPresent()) {
      return;
    }
    Page page = Page.parse(raw, warnings);
    needsPurge |= !page.isLive() && before.filter(Page::isLive).isPresent();
    Set<String> dependencies = catalog.put(page);
    if (before.filter(old -> Catalog.lookAlike(old, page)).isEmpty()) {
      affected.addAll(dependencies);
    }

    changed.add(raw.path());
  }

  public void delete(String path) {
    needsPurge |= catalog.at(path).filter(Page::isLive).isPresent();
    affected.addAll(catalog.remove(path));

    changed.add(path);
  }

  /**
   * Expands and encodes the pages that changed and those that depend on them, and makes it all
   * visible in one step.
   *
   * @return the number of pages written or taken out
   */
  public int commit(Progress progress) {
    Set<String> stale = new TreeSet<>(changed);
    dependenciesByPath.forEach(
        (path, dependencies) -> {
          if (dependencies.stream().anyMatch(affected::contains)) {
            stale.add(path);
          }
        });
    written = 0;
    try (DirectoryReader reader = DirectoryReader.open(writer)) {
      var before = new IndexSearcher(reader);
      List.copyOf(stale).parallelStream()
          .forEach(
              path -> {
                write(path, before);
                report(progress, stale.size());
              });
      if (needsPurge) {
        purge();
      }
      writer.setLiveCommitData(Map.of(Schema.VERSION_KEY, Schema.VERSION).entrySet());
      writer.commit();
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
    changed.clear();
    affected.clear();
    needsPurge = false;
    return stale.size();
  }

  /**
   * Rewrites each segment that holds deleted text. Lucene passes over a segment that it is merging
   * already, and would commit it as it is, so those merges must end first.
   */
  private void purge() throws IOException {
    writer.flush();
    merges.sync();
    writer.forceMergeDeletes();
  }

  private void write(String path, IndexSearcher before) {
    var ofPage = new Term(Schema.PATH, path);
    try {
      Optional<Page> page = catalog.at(path);
      if (page.isEmpty()) {
        writer.deleteDocuments(ofPage);
        dependenciesByPath.remove(path);
        return;
      }
      Consumer<String> ownWarnings = changed.contains(path) ? this::warn : again -> {};
      PageDocuments documents = PageDocuments.of(page.get(), catalog, encoder, before, ownWarnings);
      writer.updateDocuments(ofPage, documents.documents());
      dependenciesByPath.put(path, documents.dependencies());
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }

  private synchronized void warn(String warning) {
    warnings.accept(warning);
  }

  private synchronized void report(Progress progress, int of) {
    progress.wrote(++written, of);
  }

  @Override
  public void close() {
    try (directory) {
      writer.close();
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }
}

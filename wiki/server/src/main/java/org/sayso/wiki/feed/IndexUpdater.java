package org.sayso.wiki.feed;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.wiki.index.Commits;
import org.sayso.wiki.index.WikiIndexer;
import org.sayso.wiki.read.RawPage;

/** Holds an index open, and applies page changes to it. Applying them twice is harmless. */
public final class IndexUpdater implements AutoCloseable {
  /**
   * So that a crash costs only seconds of encoding, and a large wiki answers while it is indexed.
   */
  private static final int CHANGES_PER_COMMIT = 100;

  private final WikiIndexer indexer;
  private final Map<String, String> pathsByKey = new HashMap<>();

  public IndexUpdater(Path index, SentenceEncoder encoder) {
    Commits.ensureOne(index, encoder);
    // Warnings name pages, so they stay out of a cluster's logs. "sayso wiki index" shows them.
    indexer = WikiIndexer.open(index, encoder, warning -> {});
    indexer.stamps().keySet().forEach(path -> pathsByKey.put(PageChange.keyOf(path), path));
  }

  /** Returns once all are committed. */
  public void apply(List<PageChange> changes) throws InterruptedException {
    for (List<PageChange> part : Lists.partition(changes, CHANGES_PER_COMMIT)) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      boolean changed = false;
      for (PageChange change : part) {
        changed |= stage(change);
      }
      if (changed) {
        indexer.commit((pages, of) -> {});
      }
    }
  }

  /** False for the deletion of a page that isn't there. */
  private boolean stage(PageChange change) {
    Optional<RawPage> page = change.page();
    if (page.isPresent()) {
      pathsByKey.put(change.key(), page.get().path());
      indexer.upsert(page.get());
      return true;
    }
    String path = pathsByKey.remove(change.key());
    if (path != null) {
      indexer.delete(path);
    }
    return path != null;
  }

  @Override
  public void close() {
    indexer.close();
  }
}

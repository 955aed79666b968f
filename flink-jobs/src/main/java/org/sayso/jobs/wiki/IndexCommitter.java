package org.sayso.jobs.wiki;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.flink.api.connector.sink2.Committer;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.index.Commits;
import org.sayso.wiki.index.WikiIndexer;
import org.sayso.wiki.read.RawPage;

/** Holds the index open, and applies each checkpoint's changes to it. */
final class IndexCommitter implements Committer<PageChange> {
  /**
   * A checkpoint with more pages is committed in parts, so that a crash costs only seconds of
   * encoding, and a large wiki answers while it is being indexed.
   */
  private static final int PAGES_PER_COMMIT = 100;

  private final WikiIndexer indexer;
  private final Map<String, String> pathsByKey = new HashMap<>();

  IndexCommitter(Path index) {
    Commits.ensureOne(index, OnnxEncoder.shared());
    // Warnings name pages, so they stay out of a cluster's logs. "sayso wiki index" shows them.
    indexer = WikiIndexer.open(index, OnnxEncoder.shared(), warning -> {});
    indexer.stamps().keySet().forEach(path -> pathsByKey.put(PageChange.keyOf(path), path));
  }

  @Override
  public void commit(Collection<CommitRequest<PageChange>> requests) throws InterruptedException {
    int pending = 0;
    for (CommitRequest<PageChange> request : requests) {
      if (apply(request.getCommittable()) && ++pending == PAGES_PER_COMMIT) {
        commit();
        pending = 0;
      }
    }
    if (pending > 0) {
      commit();
    }
  }

  private void commit() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    indexer.commit((pages, of) -> {});
  }

  /** False for the deletion of a page that isn't there. */
  private boolean apply(PageChange change) {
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

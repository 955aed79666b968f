package org.sayso.wiki.index;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.SentenceEncoder;

/** What an index holds, for those who don't write it. */
public final class Commits {
  private Commits() {}

  /** Each page's stamp by its path; nothing, if no commit can be used. Takes no lock. */
  public static Optional<Map<String, String>> stamps(Path index) {
    if (!Files.isDirectory(index)) {
      return Optional.empty();
    }
    try (Directory directory = FSDirectory.open(index)) {
      return WikiIndexer.stampsIn(directory);
    } catch (IOException e) {
      throw BadInputException.of(index, e);
    }
  }

  /**
   * Makes an empty commit if there is none, so that a searcher can be opened ahead of the pages.
   */
  public static void ensureOne(Path index, SentenceEncoder encoder) {
    if (stamps(index).isEmpty()) {
      try (WikiIndexer indexer = WikiIndexer.open(index, encoder, warning -> {})) {
        indexer.commit((pages, of) -> {});
      }
    }
  }
}

package org.sayso.wiki.index;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.read.WikiFolder;

/** Reads what an index's last commit holds, without taking its lock. */
public final class Commits {
  private Commits() {}

  /** Each page's stamp by its path; nothing, if no commit can be used. */
  public static Optional<Map<String, String>> stamps(Path index) {
    if (!Files.isDirectory(index)) {
      return Optional.empty();
    }
    try (Directory directory = FSDirectory.open(index)) {
      return stamps(directory);
    } catch (IOException e) {
      throw BadInputException.of(index, e);
    }
  }

  static Optional<Map<String, String>> stamps(Directory directory) {
    try (DirectoryReader reader = DirectoryReader.open(directory)) {
      return Schema.isCurrent(reader.getIndexCommit())
          ? Optional.of(Schema.stamps(reader))
          : Optional.empty();
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** Whether the index holds each page of the wiki that can be read, as it is now. */
  public static boolean isUpToDate(Path index, Path wiki) {
    WikiFolder folder = WikiFolder.list(wiki, warning -> {});
    WikiFolder.Changes due = folder.since(stamps(index).orElse(Map.of()));
    return due.deleted().isEmpty()
        && due.changed().stream().allMatch(path -> folder.read(path).isEmpty());
  }

  /** Whether it holds a page as live that today's rules restrict. */
  static boolean showsHiddenPages(Directory directory) throws IOException {
    try (DirectoryReader reader = DirectoryReader.open(directory)) {
      return Schema.storedFiles(reader).stream()
          .anyMatch(file -> file.indexedAsLive() && Page.isRestricted(file.raw()));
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

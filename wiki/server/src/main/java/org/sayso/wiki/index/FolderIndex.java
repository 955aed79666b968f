package org.sayso.wiki.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.Folders;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.wiki.read.WikiFolder;

/** The index of a wiki's folder, kept under the home folder and brought up to date on request. */
public final class FolderIndex {
  /**
   * What an update did: the files that had changed or gone, and the pages that this reached. "wiki
   * index --json" prints it.
   */
  public record Update(int changed, int deleted, int rewritten) {}

  private static final int NAME_DIGITS = 16;

  private final Path wiki;
  private final Path location;

  public FolderIndex(Path home, Path wiki) {
    this.wiki = wiki;
    try {
      String name = Bytes.sha256(wiki.toRealPath().toString().getBytes(UTF_8), NAME_DIGITS);
      location = home.resolve("wiki").resolve(name);
    } catch (IOException e) {
      throw BadInputException.of(wiki, e);
    }
  }

  /** The folder for {@link WikiSearcher#open}. */
  public Path location() {
    return location;
  }

  /** Reads only the files that changed, and takes no lock if there are none. */
  public Update update(
      SentenceEncoder encoder, Consumer<String> warnings, WikiIndexer.Progress progress) {
    WikiFolder folder = WikiFolder.list(wiki, warnings);
    if (folder.stamps().isEmpty()) {
      warnings.accept(wiki + ": there are no Markdown pages in this folder");
    }
    try (Directory directory = FSDirectory.open(location)) {
      closeToOthers(warnings);
      if (Commits.stamps(directory).filter(folder.stamps()::equals).isPresent()
          && !Commits.showsHiddenPages(directory)) {
        return new Update(0, 0, 0);
      }
    } catch (IOException e) {
      throw BadInputException.of(location, e);
    }
    return apply(folder, folder::since, encoder, warnings, progress);
  }

  /**
   * Takes in some of a listing's changes, such as the files that a watch has seen at rest.
   *
   * @param chosen is given the stamps of the pages in the index
   */
  public Update apply(
      WikiFolder folder,
      Function<Map<String, String>, WikiFolder.Changes> chosen,
      SentenceEncoder encoder,
      Consumer<String> warnings,
      WikiIndexer.Progress progress) {
    try (WikiIndexer indexer = WikiIndexer.open(location, encoder, warnings)) {
      WikiFolder.Changes changes = chosen.apply(indexer.stamps());
      changes.deleted().forEach(indexer::delete);
      for (String path : changes.changed()) {
        folder.read(path).ifPresentOrElse(indexer::upsert, () -> indexer.delete(path));
      }
      return new Update(
          changes.changed().size(), changes.deleted().size(), indexer.commit(progress));
    }
  }

  /** The index holds the pages' text, which the wiki's own folder may keep from other accounts. */
  private void closeToOthers(Consumer<String> warnings) {
    try {
      Folders.makePrivate(location);
    } catch (BadInputException e) {
      warnings.accept(location + ": other accounts may be able to read this index");
    }
  }
}

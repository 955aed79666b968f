package org.sayso.wiki.feed;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.read.RawPage;
import org.sayso.wiki.read.WikiFolder;

/** Works out what to send so that the wiki's topic matches its folder. */
public final class PendingChanges {
  /** No file has this stamp, so a page that is given it is sent again. */
  private static final String OUT_OF_STEP = "none";

  private PendingChanges() {}

  /**
   * The stamps to compare the folder with. A page on which the topic and the index differ is sent
   * again, so an index that was lost fills up even though the job's checkpoint is past its pages.
   *
   * @param onTopic the last change for each key
   */
  public static Map<String, String> delivered(
      Collection<PageChange> onTopic, Map<String, String> indexed) {
    Map<String, String> stamps = new HashMap<>();
    indexed.keySet().forEach(path -> stamps.put(path, OUT_OF_STEP));
    for (RawPage page : onTopic.stream().flatMap(change -> change.page().stream()).toList()) {
      stamps.put(
          page.path(), page.stamp().equals(indexed.get(page.path())) ? page.stamp() : OUT_OF_STEP);
    }
    return stamps;
  }

  /** In the order to send them. A file that can't be read counts as deleted. */
  public static List<PageChange> read(
      WikiFolder folder, WikiFolder.Changes changes, Consumer<String> warnings) {
    List<String> gone = new ArrayList<>(changes.deleted());
    List<Page> pages = new ArrayList<>();
    for (String path : changes.changed()) {
      folder
          .read(path)
          .ifPresentOrElse(raw -> pages.add(Page.parse(raw, warnings)), () -> gone.add(path));
    }
    // A container would list a restricted page for as long as the job knew nothing of that page.
    pages.sort(Comparator.comparing(Page::isLive));
    return Stream.concat(
            gone.stream().map(PageChange::deletion), pages.stream().map(PageChange::of))
        .toList();
  }
}

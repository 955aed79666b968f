package org.sayso.cli.wiki;

import java.nio.file.Path;
import java.time.Duration;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Terminal;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.index.FolderIndex;
import org.sayso.wiki.read.WikiFolder;

/** A wiki's folder on this machine, with its index under the home folder. */
final class LocalWiki {
  private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(2);

  private final Terminal terminal;
  private final FolderIndex index;
  private long lastReport;

  LocalWiki(Context context, Path folder) {
    terminal = context.terminal();
    index = new FolderIndex(context.home(), folder);
  }

  Path location() {
    return index.location();
  }

  /** Brings the index up to date, and shows progress if that takes a while. */
  FolderIndex.Update update() {
    return index.update(OnnxEncoder.shared(), terminal::warn, this::report);
  }

  /** Takes in these changes alone, as another file of the listing may be half written. */
  void apply(WikiFolder listing, WikiFolder.Changes changes) {
    if (!changes.isEmpty()) {
      index.apply(listing, indexed -> changes, OnnxEncoder.shared(), terminal::warn, this::report);
    }
  }

  private void report(int pages, int of) {
    if (pages == 1 || pages == of || System.nanoTime() - lastReport > BETWEEN_REPORTS.toNanos()) {
      lastReport = System.nanoTime();
      terminal.progress("Indexed " + pages + " of " + Counts.of(of, "page") + ".");
    }
  }
}

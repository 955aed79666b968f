package org.sayso.wiki.feed;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.sayso.wiki.read.WikiFolder;

/**
 * Lists a folder again and again, on a thread of its own. Unlike the system's notifications, this
 * also works on network drives and mounts in containers, and misses nothing after a pause.
 */
public final class FolderWatch implements AutoCloseable {
  private static final Duration MIN_PAUSE = Duration.ofMillis(250);

  /** A large folder is listed less often, so that watching takes at most a fifth of a core. */
  private static final int PAUSE_PER_LISTING = 4;

  public interface Listener {
    /** Called after each listing, mostly with no changes. If it throws, it is given them again. */
    void listed(WikiFolder folder, WikiFolder.Changes changes);
  }

  private final Path root;
  private final Listener listener;
  private final Consumer<String> warnings;
  private final Map<String, String> known;
  private final Set<String> warned = new HashSet<>();
  private final CountDownLatch stop = new CountDownLatch(1);
  private final Thread thread = new Thread(this::watch, "wiki folder");
  private Map<String, String> lastListed = Map.of();

  /** {@code known} has the stamps of the pages that the listener needn't hear of. */
  public FolderWatch(
      Path root, Map<String, String> known, Listener listener, Consumer<String> warnings) {
    this.root = root;
    this.known = new HashMap<>(known);
    this.listener = listener;
    this.warnings =
        warning -> {
          if (warned.add(warning)) {
            warnings.accept(warning);
          }
        };
    thread.setDaemon(true);
    thread.start();
  }

  private void watch() {
    long pause = 0;
    try {
      while (!stop.await(pause, TimeUnit.NANOSECONDS)) {
        pause = MIN_PAUSE.toNanos();
        try {
          long start = System.nanoTime();
          WikiFolder folder = WikiFolder.list(root, warnings);
          pause = Math.max(pause, PAUSE_PER_LISTING * (System.nanoTime() - start));
          report(folder);
        } catch (RuntimeException e) {
          warnings.accept(Objects.requireNonNullElse(e.getMessage(), root + ": could not be read"));
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * A file counts once two listings agree on it. Half of a file may lack the very line that
   * restricts it, and some editors save by deleting and writing anew.
   */
  private void report(WikiFolder folder) {
    Map<String, String> before = lastListed;
    lastListed = folder.stamps();
    Predicate<String> settled = path -> Objects.equals(before.get(path), folder.stamps().get(path));
    WikiFolder.Changes all = folder.since(known);
    var changes =
        new WikiFolder.Changes(
            all.changed().stream().filter(settled).toList(),
            all.deleted().stream().filter(settled).toList());
    listener.listed(folder, changes);
    changes.changed().forEach(path -> known.put(path, folder.stamps().get(path)));
    changes.deleted().forEach(known::remove);
  }

  /** Waits for the listener to finish what it is doing. */
  @Override
  public void close() {
    stop.countDown();
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

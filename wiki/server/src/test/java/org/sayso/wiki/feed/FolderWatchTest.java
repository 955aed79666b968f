package org.sayso.wiki.feed;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.wiki.read.WikiFolder;

@Timeout(value = 1, unit = TimeUnit.MINUTES)
class FolderWatchTest {
  @TempDir Path wiki;
  private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();

  private void note(WikiFolder folder, WikiFolder.Changes changes) {
    changes.changed().forEach(path -> heard.add("changed " + path));
    changes.deleted().forEach(path -> heard.add("deleted " + path));
  }

  @Test
  void tellsOfEachNewAndDeletedPageOnce() throws Exception {
    Path kettle = Files.writeString(wiki.resolve("kettle.md"), "Descale it.");
    try (var unused = new FolderWatch(wiki, Map.of(), this::note, heard::add)) {
      assertThat(heard.take()).isEqualTo("changed kettle.md");
      Files.writeString(wiki.resolve("drill.md"), "Cordless.");
      assertThat(heard.take()).isEqualTo("changed drill.md");
      Files.delete(kettle);
      assertThat(heard.take()).isEqualTo("deleted kettle.md");
    }
    assertThat(heard).isEmpty();
  }

  @Test
  void offersChangesAgainToAListenerThatFailedAndWarnsOnce() throws Exception {
    Files.writeString(wiki.resolve("kettle.md"), "Descale it.");
    var failures = new AtomicInteger(2);
    FolderWatch.Listener flaky =
        (folder, changes) -> {
          if (!changes.changed().isEmpty() && failures.getAndDecrement() > 0) {
            throw new IllegalStateException("not now");
          }
          note(folder, changes);
        };

    try (var unused = new FolderWatch(wiki, Map.of(), flaky, heard::add)) {
      assertThat(List.of(heard.take(), heard.take()))
          .containsExactly("not now", "changed kettle.md");
    }
  }
}

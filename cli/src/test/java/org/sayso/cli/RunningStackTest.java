package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.wiki.StackWiki;

class RunningStackTest {
  @TempDir Path home;

  @Test
  void aProcessYoungerThanANoteDidNotWriteIt() throws IOException {
    new RunningStack("ingest", "cdn", "kafka", "key").announce(home);
    StackWiki.announce(home, "wiki");
    assertThat(StackWiki.address(home)).contains("wiki");
    Files.setLastModifiedTime(home.resolve("stack/wiki-server.json"), FileTime.fromMillis(0));
    assertThat(StackWiki.address(home)).isEmpty();
    assertThat(RunningStack.in(home)).isPresent();
    Files.setLastModifiedTime(home.resolve("stack/running.json"), FileTime.fromMillis(0));
    assertThat(RunningStack.in(home)).isEmpty();
  }
}

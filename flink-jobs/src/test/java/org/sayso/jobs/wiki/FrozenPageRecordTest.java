package org.sayso.jobs.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.sayso.wiki.feed.PageChange;

/** Reads a record of the wiki's topic as release 0.1.0 wrote it. Never regenerate the file. */
class FrozenPageRecordTest {
  private static final String KEY =
      "6f50b51fbee57d4fb231c04ea0c15a52ef3fcb586aee5d6148acf88d45791992";

  @Test
  void aPageRecordKeepsItsPathKindStampAndText() throws IOException {
    byte[] record = Files.readAllBytes(Path.of("src/test/resources/frozen/wiki-page-1.pb"));

    var page = PageChange.of(KEY, record).page().orElseThrow();

    assertThat(page.path()).isEqualTo("MNZDEMBTGJPWEYLUORSXE2LFOM======.md");
    assertThat(page.kind().name()).isEqualTo("SIMPLE_WIKI");
    assertThat(page.stamp()).isEqualTo("SIMPLE_WIKI 421 1798695015482096621");
    assertThat(page.text()).contains("container = \"wall_bin_c1\"", "{{.Description}}");
  }
}

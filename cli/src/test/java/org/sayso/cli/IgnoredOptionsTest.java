package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IgnoredOptionsTest {
  @TempDir Path home;

  @Test
  void anOptionWithNoEffectGetsAWarning() {
    var cli = new Cli(home);
    assertThat(cli.ok("scrape", "--screen", Cli.sample("v1/contact.xml"), "--from", "x").err())
        .contains("--from is ignored");
    assertThat(cli.ok("scrape", "--batch", "--save", home.resolve("x")).err())
        .contains("--save is ignored");
    assertThat(cli.ok("diff", "--batch", "--html").err()).contains("--html is ignored");
  }
}

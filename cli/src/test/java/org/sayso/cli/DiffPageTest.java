package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.cli.Cli.sample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffPageTest {
  @TempDir Path folder;

  @Test
  void showsWhatWasRenamedAndWhatIsNew() {
    String page =
        new Cli(folder)
            .ok("diff", sample("v1/contact.xml"), sample("v2/contact.xml"), "--html")
            .out();
    assertThat(page)
        .contains(
            "1 renamed",
            "1 new",
            "0 gone",
            "<td>renamed<td>&quot;Compose&quot;<td>&quot;New message&quot;");
  }

  @Test
  void labelsStayText() throws IOException {
    Path screen =
        Files.writeString(
            folder.resolve("<b>.xml"),
            "<hierarchy><node package='a.b' text='&lt;script&gt;x()&lt;/script&gt;' bounds='[0,0][900,900]'/></hierarchy>");
    Path page = folder.resolve("page.html");
    new Cli(folder).ok("diff", screen, sample("v2/contact.xml"), "--html", page);
    assertThat(page).content().contains("&lt;script&gt;").doesNotContain("<script", "<b>");
  }

  @Test
  void replacesItsOwnPageButNobodyElses() throws IOException {
    Path page = folder.resolve("page.html");
    Object[] diff = {"diff", sample("v1/contact.xml"), sample("v2/contact.xml"), "--html", page};
    new Cli(folder).ok(diff);
    new Cli(folder).ok(diff);
    String other = "<!doctype html>\n<html lang=\"en\">\n<title>Mine</title>";
    Files.writeString(page, other);
    assertThat(new Cli(folder).run(diff).exit()).isEqualTo(2);
    assertThat(page).hasContent(other);
  }
}

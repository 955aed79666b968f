package org.sayso.wiki.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.wiki.answer.page.FrontMatter;

class ReadingTest {
  @TempDir private Path folder;
  private final List<String> warnings = new ArrayList<>();

  private Page parse(String text) {
    return Page.parse(new RawPage("a/Note.md", FolderKind.MARKDOWN, "", text), warnings::add);
  }

  private void write(String path, byte[] bytes) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.write(folder.resolve(path), bytes);
  }

  private WikiFolder list() {
    return WikiFolder.list(folder, warnings::add);
  }

  @ParameterizedTest
  @CsvSource({
    "MyPage, my_page",
    "Wall Bin-F1, wall_bin_f1",
    "HTTPServer, http_server",
    "__a  b___, _a_b__",
    "Ｃafé!, café",
    "!?, ''",
    "Box 123E4567-E89B-12D3-A456-426614174000, box_123e4567-e89b-12d3-a456-426614174000"
  })
  void mungesAsSimpleWikiDoes(String identifier, String munged) {
    assertThat(Identifiers.munge(identifier)).isEqualTo(munged);
  }

  @Test
  void fileNamesAreBase32() {
    assertThat(Identifiers.fileName("Home")).isEqualTo("NBXW2ZI=.md");
    assertThat(Identifiers.ofFileName(Identifiers.fileName("电池_1"))).contains("电池_1");
    assertThat(
            Stream.of("README.md", "CONTENTS.md", "TODO.md")
                .flatMap(name -> Identifiers.ofFileName(name).stream()))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "+++\ncode = '0123'\nprice = 1.5\ntags = ['no', 'b']\nbought = 2024-01-02\n[a]\nb = true\n+++\nBody",
        "\n---\ncode: 0123\nprice: 1.5\ntags: [no, b]\nbought: 2024-01-02\nblank:\na:\n  b: true\n--- \nBody"
      })
  void tomlAndYamlReadAlikeAndAsWritten(String text) {
    Page page = parse(text);

    assertThat(page.frontMatter().flat())
        .isEqualTo(
            Map.of(
                "code",
                "0123",
                "price",
                "1.5",
                "tags",
                "no, b",
                "bought",
                "2024-01-02",
                "a.b",
                "true"));
    assertThat(FrontMatter.fromToml(page.frontMatter().toToml()).map(FrontMatter::values))
        .contains(page.frontMatter().values());
    assertThat(page.body()).isEqualTo("Body");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"+++\ntitle = \n+++\nBody", "---\ntitle: [\n---\nBody", "+++\ntitle = 'x'\nBody"})
  void brokenFrontMatterCostsOnlyItself(String text) {
    Page page = parse(text);

    assertThat(page.isLive()).isTrue();
    assertThat(page.body()).endsWith("Body");
    assertThat(warnings)
        .singleElement()
        .asString()
        .startsWith("a/Note.md: the front matter is not valid");
  }

  @ParameterizedTest
  @CsvSource({
    "+++, 'a = ', '[', ']'",
    "+++, 'a = ', '{a = ', '}'",
    "+++, '', 'a.', ''",
    "---, 'a: ', '[', ']'",
    "---, 'a: ', '{a: ', '}'"
  })
  void endlesslyNestedFrontMatterIsLeftOutWithAWarning(
      String fence, String start, String opening, String closing) {
    String nested =
        start + opening.repeat(20_000) + (start.isEmpty() ? "a = 1" : "1") + closing.repeat(20_000);

    assertThat(parse(fence + "\n" + nested + "\n" + fence + "\nBody").body()).isEqualTo("Body");
    assertThat(warnings).singleElement().asString().contains("the front matter is not valid");
  }

  @ParameterizedTest
  @ValueSource(strings = {"wiki.authorization: ann", "wiki.template: true"})
  void aHiddenPageWithoutItsSecretsKeepsItsKeyAndStaysHidden(String mark) {
    Page page = parse("---\nidentifier: \"Ann's\\n+++\\nsafe\"\n" + mark + "\n---\nSecret");

    assertThat(page.withoutSecrets()).doesNotContain("Secret");
    assertThat(parse(page.withoutSecrets()))
        .extracting(Page::key, Page::visibility)
        .containsExactly("ann_s_safe", page.visibility());
  }

  @Test
  void brokenFrontMatterDoesNotUnlockAPage() {
    assertThat(parse("+++\noops\n[wiki.authorization]\n+++\nSecret").visibility())
        .isEqualTo(Page.Visibility.RESTRICTED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wiki.authorization: true",
        "wiki:\n  authorization:",
        "wiki.authorization.owner: ann",
        "wiki:\n  authorization.owner: ann",
        "wiki:\n  authorization:\n    owner: ann\nwiki:\n  other: 1",
        "wiki:\n  other: 1\nWiki:\n  Authorization: true"
      })
  void aPageIsRestrictedHoweverYamlSpellsTheKey(String frontMatter) {
    assertThat(parse("---\n" + frontMatter + "\n---\nSecret").visibility())
        .isEqualTo(Page.Visibility.RESTRICTED);
  }

  @Test
  void anotherKeyOrValueOfThatNameRestrictsNothing() {
    assertThat(
            parse("---\ntitle: authorization\nauthorization: OAuth\nwiki.authorizations: 2\n---\n")
                .isLive())
        .isTrue();
  }

  @Test
  void halfAnEmojiIsLeftOutAndAWholeOneStays() {
    FrontMatter read =
        parse("---\n\"a\\ud83d\": \"b\\ud83d\"\nc: \"\\ud83d\\ude00\"\n---\n").frontMatter();

    assertThat(FrontMatter.fromToml(read.toToml()).map(FrontMatter::flat))
        .contains(Map.of("a", "b", "c", "😀"));
  }

  @Test
  void openingRuleIsNoFrontMatter() {
    assertThat(parse("---\nJust words.\n\n---\nMore").body()).contains("Just words.", "More");
    assertThat(warnings).isEmpty();
  }

  @Test
  void listsPagesButNotHiddenFoldersOrTrash() throws IOException {
    for (String path :
        List.of(
            "a.md", "b/C.MD", "b/c.png", ".trash/d.md", "__deleted__/1/e.md", "__history__/f.md")) {
      write(path, new byte[0]);
    }
    Files.createSymbolicLink(folder.resolve("b/loop"), folder);

    assertThat(list().stamps()).containsOnlyKeys("a.md", "b/C.MD");
    assertThat(warnings).isEmpty();
  }

  @Test
  void readsUtf16AndCrlfLikeACleanFile() throws IOException {
    write("a.md", "---\r\ntitle: Café\r\n---\r\n".getBytes(UTF_16));

    assertThat(list().read("a.md").map(RawPage::text)).contains("---\ntitle: Café\n---\n");
  }

  @Test
  void cutsAPageAtOneMegabyte() throws IOException {
    write("a.md", ("x" + "é".repeat(WikiFolder.MAX_PAGE_BYTES)).getBytes(UTF_8));

    assertThat(list().read("a.md").orElseThrow().text())
        .hasSize(WikiFolder.MAX_PAGE_BYTES / 2)
        .endsWith("é");
    assertThat(warnings).singleElement().asString().endsWith("a.md: cut at the limit of 1 MB");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "+++\ntitle = 'Safe'\nnote = \"\"\"\nThe code is 4711.\n\"\"\"\ntags = [\n  'a',\n]\n[wiki]\nauthorization = 'ann'\n+++\nGold",
        "---\ntitle: Safe\nnote: |\n  The code is 4711.\ntags:\n- a\nwiki:\n  authorization: ann\n---\nGold"
      })
  void aRestrictedPageShowsNothingWhereverItsWritingStops(String whole) {
    for (int written = whole.indexOf("Safe"); written <= whole.length(); written++) {
      assertThat(parse(whole.substring(0, written)).isLive()).as("after %d", written).isFalse();
    }
  }

  @Test
  void aPageThatChangedSinceItWasListedStaysOutUntilTheNextListing() throws IOException {
    Files.writeString(folder.resolve("safe.md"), "The safe is empty.");
    WikiFolder before = list();
    Files.writeString(folder.resolve("safe.md"), "The code");

    assertThat(Page.parse(before.read("safe.md").orElseThrow(), warnings::add).isLive()).isFalse();
    assertThat(list().since(before.stamps()).changed()).containsExactly("safe.md");
    assertThat(list().read("safe.md").orElseThrow().text()).isEqualTo("The code");
  }
}
